//! Algorithm 1's choice of tests.
//!
//! Frozen. It asks the solver and the models of flaws only for facts about puzzles, and every
//! budget is a number of candidates.
//!
//! The tests of one group that have one n form a [`Bucket`]. Each starts with candidates from the
//! generator, and a [`Cover`] picks among them. While some flaw isn't caught often enough, each
//! round adds candidates that are made to catch it, by [hill climbing](climb).

mod bucket;
mod climb;
mod cover;
mod requirements;
mod variants;

use std::collections::HashSet;

use bucket::Bucket;
use cover::Cover;
use mayan_engine::{Answer, Puzzle};
use mayan_generator::{Algorithm, GenerateError, Generator, Recipe, Seed};
use mayan_solver::Stopped;
pub(super) use variants::{VARIANTS, variants};

use super::{ContestError, Setter};

/// How many tests a round tries to improve.
const CLIMBS_PER_ROUND: usize = 8;
/// How many rounds in a row may bring the tests no nearer to catching everything.
const MAX_IDLE_ROUNDS: u64 = 50;
/// With fewer tests to improve than this, catching everything is seldom possible, so give up soon.
const FEW_TESTS: usize = 6;
const MAX_IDLE_ROUNDS_FOR_FEW: u64 = 4;

type Test = (Puzzle, Answer);
type Tests = Vec<Test>;

/// The plan's tests, and the samples.
pub(super) fn choose(setter: &Setter) -> Result<(Tests, Tests), ContestError> {
    let mut taken = setter.avoided();
    let mut buckets = Bucket::all(setter);
    let mut cover = Cover::new(&setter.plan);
    for (index, bucket) in buckets.iter_mut().enumerate() {
        for candidate in bucket.fill(&mut taken)? {
            cover.add(index, candidate, &bucket.candidates[candidate]);
        }
    }
    let able = buckets.iter().filter(|bucket| bucket.can_climb());
    let idle_rounds = match able.map(|bucket| bucket.wanted).sum() {
        0..FEW_TESTS => MAX_IDLE_ROUNDS_FOR_FEW,
        _ => MAX_IDLE_ROUNDS,
    };
    let (mut least, mut deadline) = (usize::MAX, 0);
    for round in 0.. {
        cover.improve(&buckets, &mut taken);
        if cover.shortfall < least {
            (least, deadline) = (cover.shortfall, round + idle_rounds);
        }
        if least == 0 || round == deadline {
            break;
        }
        let mut climbs_left = CLIMBS_PER_ROUND;
        for (index, bucket) in buckets.iter_mut().enumerate() {
            if bucket.can_climb() {
                let gaps: Vec<_> = cover.gaps(index, bucket).take(climbs_left).collect();
                climbs_left -= gaps.len();
                bucket.climb(&gaps, round)?;
            }
        }
    }
    let tests = cover.best_tests(&buckets);
    taken.extend(tests.iter().map(|(puzzle, _)| puzzle.canonical()));
    Ok((tests, sample(setter, &taken)?))
}

/// One small puzzle that is not among the tests, and whose n is no higher than theirs or than 3.
fn sample(setter: &Setter, taken: &HashSet<Puzzle>) -> Result<Tests, Stopped> {
    let groups = setter.plan.groups().iter();
    let deepest = groups.map(|group| group.recipe().steps().range().take(group.count()));
    let steps = deepest.flatten().max().unwrap_or(1).min(3);
    let recipe = Recipe::builder().steps(steps).blocks(9..=14).colors(3..=4);
    let recipe = recipe.build().expect("such puzzles exist");
    let found = generated(setter, "sample", recipe, 1, taken.len() as u64 + 1);
    let unused = found.filter(|test| !matches!(test, Ok((p, _)) if taken.contains(&p.canonical())));
    unused.take(1).collect()
}

/// A seed for one `part` of the contest, so that no two parts, and no plain set, share puzzles.
fn seed(setter: &Setter, part: &str) -> Seed {
    Seed::new(format!("contest\n{part}\n{}", setter.seed))
}

/// `count` puzzles from the seed of `part`, or as many as the generator finds.
fn generated(
    setter: &Setter,
    part: &str,
    recipe: Recipe,
    effort: u32,
    count: u64,
) -> impl Iterator<Item = Result<Test, Stopped>> + use<> {
    let generator = Generator::new(seed(setter, part), recipe)
        .with_algorithm(Algorithm::V1)
        .with_effort(effort)
        .with_pool(setter.pool.clone());
    generator.puzzles(count).map_while(|found| match found {
        Ok(found) => Some(Ok((*found.puzzle(), found.answer().clone()))),
        Err(GenerateError::Stopped(stopped)) => Some(Err(stopped)),
        Err(_) => None,
    })
}
