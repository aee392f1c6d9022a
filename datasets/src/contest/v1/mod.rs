//! Algorithm 1's choice of tests.
//!
//! Frozen. It asks the solver and the models of flaws only for facts about puzzles, and every
//! budget is a number of candidates.
//!
//! Each group is split into *lanes*, one for each n. A lane starts with candidates from the
//! generator, and a [`Cover`] picks among them. While some flaw isn't caught often enough, each
//! round adds candidates that are aimed at it, by [hill climbing](climb).

pub(super) mod aim;
mod climb;
mod cover;
pub(super) mod dice;
mod lane;
mod sieve;

use std::collections::HashSet;

use cover::Cover;
use lane::Lane;
use mayan_engine::{Answer, Puzzle};
use mayan_generator::{GenerateError, Generator, Recipe, Seed};
use mayan_solver::{
    Kind, Solver, Stopped,
    flaws::{Flaw, Variant},
};

use super::{ContestError, Plan, Setter};

/// How many tests a round tries to improve.
const AIMED_TESTS: usize = 8;

type Test = (Puzzle, Answer);
type Tests = Vec<Test>;
/// A set of [`variants`], a bit each.
type Variants = u64;

/// The variants that this algorithm knows.
pub(super) fn variants() -> &'static [Variant] {
    &Variant::ALL[..54]
}

/// The places in [`variants`] of those in `set`.
fn members(mut set: Variants) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

/// The variants that a test exposes.
fn exposed(solver: &mut Solver, (puzzle, answer): &Test) -> Result<Variants, Stopped> {
    let bits = variants().iter().enumerate();
    bits.map(|(bit, way)| Ok(Variants::from(way.is_exposed(solver, puzzle, answer)?) << bit))
        .sum()
}

/// The plan's tests, and the samples.
pub(super) fn choose(setter: &Setter) -> Result<(Tests, Tests), ContestError> {
    // The bottom row has too few boards to keep clear of the included ones.
    let avoided = (setter.included.iter()).filter(|puzzle| !puzzle.board().is_bottom_row());
    let mut taken: HashSet<_> = avoided.map(Puzzle::canonical).collect();
    let mut lanes = Lane::all(setter);
    let mut cover = Cover::new(needs(&setter.plan));
    for (index, lane) in lanes.iter_mut().enumerate() {
        for candidate in lane.stock(&mut taken)? {
            cover.add(index, candidate, &lane.candidates[candidate]);
        }
    }
    let patience = patience(&lanes);
    let (mut least, mut deadline) = (usize::MAX, 0);
    for round in 0.. {
        cover.improve(&lanes, &mut taken);
        if cover.shortfall() < least {
            (least, deadline) = (cover.shortfall(), round + patience);
        }
        if least == 0 || round == deadline {
            break;
        }
        let mut room = AIMED_TESTS;
        for (index, lane) in lanes.iter_mut().enumerate() {
            if lane.can_aim() {
                let goals: Vec<_> = cover.goals(index, &lane.candidates).take(room).collect();
                room -= goals.len();
                lane.aim_at(goals, round)?;
            }
        }
    }
    let best = cover
        .best()
        .map(|(lane, pick)| &lanes[lane].candidates[pick]);
    let tests: Tests = best.map(|candidate| candidate.test.clone()).collect();
    taken.extend(tests.iter().map(|(puzzle, _)| puzzle.canonical()));
    Ok((tests, sample(setter, &taken)?))
}

/// How many rounds in a row may bring the tests no nearer to catching everything. With fewer than
/// six tests to aim, that is seldom within reach.
fn patience(lanes: &[Lane]) -> u64 {
    let able = lanes.iter().filter(|lane| lane.can_aim());
    match able.map(|lane| lane.wanted).sum() {
        0..6_usize => 4,
        _ => 50,
    }
}

/// How many tests should expose each variant. What the plan plainly rules out is not waited for.
fn needs(plan: &Plan) -> Vec<usize> {
    let tests_with = |wanted: &dyn Fn(&Recipe) -> bool| -> usize {
        let groups = plan.groups().iter().filter(|group| wanted(group.recipe()));
        groups.map(super::Group::count).sum()
    };
    let need = |flaw: Flaw| {
        let able = match flaw {
            _ if flaw.needs_loose_puzzle() => tests_with(&|recipe| recipe.kind() == Kind::Loose),
            Flaw::NoMinusOne => tests_with(&|recipe| recipe.kind() == Kind::Unsolvable),
            Flaw::NineColors => {
                tests_with(&|recipe| recipe.colors().is_some_and(|c| c.contains(10)))
            }
            _ => tests_with(&|recipe| recipe.kind() != Kind::Unsolvable),
        };
        able.min(1 + usize::from(flaw.is_common()))
    };
    variants().iter().map(|way| need(way.flaw())).collect()
}

/// One small puzzle that is no test, and has no higher n than they do.
fn sample(setter: &Setter, taken: &HashSet<Puzzle>) -> Result<Tests, Stopped> {
    let groups = setter.plan.groups().iter();
    let deepest = groups.map(|group| group.recipe().steps().range().take(group.count()));
    let steps = deepest.flatten().max().unwrap_or(1).min(3);
    let recipe = Recipe::builder().steps(steps).blocks(9..=14).colors(3..=4);
    let recipe = recipe.build().expect("such puzzles exist");
    for generated in generator(setter, "sample", recipe).puzzles(taken.len() as u64 + 1) {
        match generated {
            Ok(found) if !taken.contains(&found.puzzle().canonical()) => {
                return Ok(vec![(*found.puzzle(), found.answer().clone())]);
            }
            Err(GenerateError::Stopped(stopped)) => return Err(stopped),
            _ => {}
        }
    }
    Ok(Vec::new())
}

/// A seed for one `part` of the contest, so that no two parts, and no plain set, share puzzles.
fn seed(setter: &Setter, part: &str) -> Seed {
    Seed::new(format!("contest\n{part}\n{}", setter.seed))
}

fn generator(setter: &Setter, part: &str, recipe: Recipe) -> Generator {
    Generator::new(seed(setter, part), recipe)
        .with_algorithm(setter.algorithm)
        .with_pool(setter.pool.clone())
}
