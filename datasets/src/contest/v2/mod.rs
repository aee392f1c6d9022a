//! Algorithm 2's choice of tests.
//!
//! Each test has a [`Slot`], which the generator [fills](fill). Between them, the tests should meet
//! many [goals]: to expose each known variant of a flaw, and to use every part of the rules and the
//! board. In each round, a [`Cover`] tells some tests what is theirs to keep and to gain, and each
//! tries for a better one, by a reverse [`walk`] or by a [`climb`].
//!
//! It asks the solver and the models of flaws only for facts about puzzles, and every budget is a
//! number of boards.

mod cascades;
mod changes;
mod climb;
mod cover;
mod fill;
mod gap;
mod goals;
mod rated;
mod slot;
mod walk;

use std::{collections::HashSet, sync::LazyLock};

use cover::Cover;
use gap::Gap;
use mayan_engine::{Answer, Puzzle};
use mayan_generator::Seed;
use mayan_solver::{Solver, Stopped};
use rated::Rated;
use slot::Slot;

use super::{ContestError, Setter, known::KnownVariant, split_mix::SplitMix, v1};

/// How many tests are improved. A plan with more meets enough goals by chance.
const MAX_IMPROVED: usize = 10;
/// How many rounds there are, and how many at most while some variant is still missed.
const ROUNDS: u64 = 120;
const MAX_ROUNDS: u64 = 500;
/// With fewer tests to improve than this, catching everything is seldom possible, so it ends soon.
const FEW_TESTS: usize = 8;
const ROUNDS_FOR_FEW: u64 = 40;

type Test = (Puzzle, Answer);

/// The variants that the tests are chosen to expose: algorithm 1's, and more.
pub(super) fn variants() -> &'static [KnownVariant] {
    static ALL: LazyLock<Vec<KnownVariant>> = LazyLock::new(|| {
        let lists = [v1::VARIANTS, include_str!("variants.txt")];
        lists.into_iter().flat_map(KnownVariant::list).collect()
    });
    &ALL
}

/// The plan's tests, and the samples.
pub(super) fn choose(setter: &Setter) -> Result<(Vec<Test>, Vec<Test>), ContestError> {
    let mut taken = setter.avoided();
    let (slots, tests) = fill::tests(setter, &mut taken)?;
    let tests = improve(setter, &slots, tests, taken.clone())?;
    taken.extend(tests.iter().map(|(puzzle, _)| puzzle.canonical()));
    let sample = fill::sample(setter, &slots, &taken)?;
    Ok((tests, vec![sample]))
}

/// The best tests that the rounds lead to. `taken` has the canonical forms of `tests`, and of any
/// to avoid.
fn improve(
    setter: &Setter,
    slots: &[Slot],
    tests: Vec<Test>,
    mut taken: HashSet<Puzzle>,
) -> Result<Vec<Test>, Stopped> {
    let rated = setter.pool.map(tests.into_iter(), Rated::new);
    let mut cover = Cover::new(&setter.plan, rated.collect::<Result<_, _>>()?);
    let mut places: Vec<_> = (0..slots.len())
        .filter(|&place| slots[place].can_improve())
        .collect();
    // The first test of every group comes before the second of any.
    places.sort_by_key(|&place| slots[place].turn);
    places.truncate(MAX_IMPROVED);
    let last = if places.len() < FEW_TESTS {
        ROUNDS_FOR_FEW
    } else {
        MAX_ROUNDS
    };

    let seed = seed(setter, "rounds");
    for round in 0..last {
        if round >= ROUNDS && cover.has_caught_all() {
            break;
        }
        let gaps = cover.gaps(&places, &mut SplitMix::new(&seed, round, 0));
        let attempt = |((number, &place), gap): ((_, &usize), _)| Attempt {
            slot: slots[place].clone(),
            old: cover.test(place).clone(),
            gap,
            rng: SplitMix::new(&seed, round, number),
        };
        let attempts: Vec<_> = (1..).zip(&places).zip(gaps).map(attempt).collect();
        let found = setter
            .pool
            .map(attempts.into_iter(), |solver, it| it.run(solver));
        for (&place, new) in places.iter().zip(found) {
            if let Some(new) = new? {
                cover.offer(place, new, &mut taken);
            }
        }
        cover.end_round();
    }
    Ok(cover.into_best())
}

/// One try for a better test than `old`.
struct Attempt {
    slot: Slot,
    old: Rated,
    gap: Gap,
    rng: SplitMix,
}

impl Attempt {
    /// Another test that is worth as much or more, if one is found.
    fn run(mut self, solver: &mut Solver) -> Result<Option<Rated>, Stopped> {
        // A walk places moves well. A climb finds long cascades, where it can solve many boards.
        let climbs_in_four = match self.slot.steps {
            _ if self.slot.group.recipe().bottom_row() => 4,
            ..=climb::QUICK => 3,
            _ => 1,
        };
        let found = if self.rng.below(4) < climbs_in_four {
            self.climb(solver)?
        } else {
            self.walk(solver)?
        };
        let new = found.filter(|new| *new != self.old.test);
        new.map(|new| Rated::new(solver, new)).transpose()
    }
}

/// A seed for one `part` of the contest, so that no two parts, and no plain set, share puzzles.
fn seed(setter: &Setter, part: &str) -> Seed {
    Seed::new(format!("contest 2\n{part}\n{}", setter.seed))
}
