//! The first test of each slot, and the sample, from the generator.

use std::collections::HashSet;

use mayan_engine::Puzzle;
use mayan_generator::{Algorithm, GenerateError, Generator, Recipe, Supply};
use mayan_solver::{Solver, Stopped};

use super::{
    Test, seed,
    slot::{SHALLOW, Slot},
};
use crate::{
    contest::{ContestError, Setter, split_mix::SplitMix},
    plan::Group,
};

/// How many boards in a row may be rejected, for each unit of a group's effort: up to n = 5, and
/// above that, where one `search_cost` may take a second.
const SHALLOW_REJECTIONS: u64 = 600;
const DEEP_REJECTIONS: u64 = 100;

/// The slots of every group, and a test for each that isn't `taken`. It is then.
pub(super) fn tests(
    setter: &Setter,
    taken: &mut HashSet<Puzzle>,
) -> Result<(Vec<Slot>, Vec<Test>), ContestError> {
    let (mut slots, mut tests) = (Vec::new(), Vec::new());
    for (number, group) in (1..).zip(setter.plan.groups()) {
        let dealt = deal(
            group,
            &mut SplitMix::new(&seed(setter, "kinds"), number as u64, 0),
        );
        for alike in dealt.chunk_by(|one, next| one.steps == next.steps) {
            tests.extend(fill(setter, number, alike, taken)?);
        }
        slots.extend(dealt);
    }
    Ok((slots, tests))
}

/// The slots of `group`. It takes each n in turn, and its tests come in the order of their n. The
/// kinds have their shares, to within one test, in a random order.
fn deal(group: &Group, rng: &mut SplitMix) -> Vec<Slot> {
    let (recipe, count) = (group.recipe(), group.count());
    let mut kinds = recipe.kinds().apportioned(count);
    let mut steps: Vec<_> = recipe.steps().range().cycle().take(count).collect();
    steps.sort_unstable();
    let slot = |(turn, steps)| Slot {
        group: group.clone(),
        turn,
        steps,
        kind: kinds.swap_remove(rng.below(kinds.len())),
    };
    (0..).zip(steps).map(slot).collect()
}

/// A test for each of `slots`, which are of one n, and of the group with this `number`.
fn fill(
    setter: &Setter,
    number: usize,
    slots: &[Slot],
    taken: &mut HashSet<Puzzle>,
) -> Result<Vec<Test>, ContestError> {
    let Slot { group, steps, .. } = &slots[0];
    let recipe = group.recipe().to_builder().steps(*steps).build();
    let recipe = recipe.expect("what holds for the lowest n holds for all");
    let part = format!("group {number}, n = {steps}");
    let mut supply = generator(setter, &part, recipe)
        .with_effort(group.effort)
        .puzzles(u64::MAX);
    let per_effort = if *steps <= SHALLOW {
        SHALLOW_REJECTIONS
    } else {
        DEEP_REJECTIONS
    };

    let mut solver = setter.pool.solver();
    let mut tests = vec![None; slots.len()];
    let mut rejected = 0;
    let advice = loop {
        if tests.iter().all(Option::is_some) {
            return Ok(tests.into_iter().flatten().collect());
        } else if rejected == per_effort * u64::from(group.effort) {
            let advice = match group.search_cost() {
                _ if group.minus_one() => {
                    "few loose puzzles have the answer -1, so lower its steps, relax its options, \
                     or raise its effort"
                }
                Some(_) => "widen its search_cost, change its blocks, or raise its effort",
                None => "ask for fewer than ten colors",
            };
            break advice.to_owned();
        }
        let generated = match supply.next().expect("the count is endless") {
            Ok(generated) => generated,
            Err(GenerateError::Stopped(stopped)) => return Err(stopped.into()),
            Err(error) => break advice(group, &error),
        };
        let is_open =
            |&place: &usize| tests[place].is_none() && slots[place].kind == generated.kind();
        let Some(place) = (0..slots.len()).find(is_open) else {
            continue;
        };
        let canonical = generated.puzzle().canonical();
        if !taken.contains(&canonical) {
            tests[place] = either_way(&mut solver, &slots[place], generated.puzzle())?;
        }
        if tests[place].is_some() {
            taken.insert(canonical);
            rejected = 0;
        } else if group.search_cost().is_some() || group.skips_color() || group.minus_one() {
            rejected += 1;
        }
    };
    Err(ContestError::GaveUp {
        group: number,
        steps: *steps,
        found: tests.iter().flatten().count(),
        wanted: slots.len(),
        advice,
    })
}

/// The test of `puzzle` or of its mirror image, if one fits `slot`.
fn either_way(solver: &mut Solver, slot: &Slot, puzzle: &Puzzle) -> Result<Option<Test>, Stopped> {
    for board in [puzzle.board(), puzzle.board().mirrored()] {
        if let Some(puzzle) = slot.puzzle(board)
            && let Some(test) = slot.test(solver, puzzle)?
            && slot.figures_fit(solver, &puzzle)?
        {
            return Ok(Some(test));
        }
    }
    Ok(None)
}

/// What to change in `group`, for which the generator has no more puzzles.
fn advice(group: &Group, error: &GenerateError) -> String {
    let GenerateError::GaveUp(gave_up) = error else {
        return error.to_string();
    };
    let advice = match gave_up.supply() {
        _ if group.recipe().bottom_row() => "there are no more in the bottom row",
        Supply::Exactly(_) => "no more exist, so relax its options",
        Supply::NoneKnown => "no board is known to need so many moves",
        _ => "relax its options, or raise its effort",
    };
    advice.to_owned()
}

/// One small puzzle that is not `taken`, and whose n is no higher than that of the tests or than 3.
pub(super) fn sample(
    setter: &Setter,
    slots: &[Slot],
    taken: &HashSet<Puzzle>,
) -> Result<Test, Stopped> {
    let steps = slots
        .iter()
        .fold(1, |most, slot| slot.steps.min(3).max(most));
    let recipe = Recipe::builder().steps(steps).blocks(9..=14).colors(3..=4);
    let recipe = recipe.build().expect("such puzzles exist");
    for generated in generator(setter, "sample", recipe).puzzles(u64::MAX) {
        match generated {
            Ok(it) if taken.contains(&it.puzzle().canonical()) => {}
            Ok(it) => return Ok((*it.puzzle(), it.answer().clone())),
            Err(GenerateError::Stopped(stopped)) => return Err(stopped),
            Err(_) => break,
        }
    }
    unreachable!("there are far more such puzzles than a contest has tests")
}

fn generator(setter: &Setter, part: &str, recipe: Recipe) -> Generator {
    let generator = Generator::new(seed(setter, part), recipe);
    generator
        .with_algorithm(Algorithm::V2)
        .with_pool(setter.pool.clone())
}
