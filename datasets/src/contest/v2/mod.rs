//! Algorithm 2's choice of tests.
//!
//! Each test has a [`Slot`](slot::Slot), which the generator [fills](fill). Between them, the tests
//! should meet many [goals]: to expose each known variant of a flaw, and to use every part of the
//! rules and the board. In each of many [`rounds`], a [`cover`] tells some tests what is theirs to
//! keep and to gain, and each makes an [`attempt`] at a better one, by a reverse [`walk`] or by a
//! [`climb`]. A walk may start from an end in the [`archive`], which begins with the
//! [`known_ends`], and stops now and then to [`polish`] the last few moves. The last rounds also
//! [`repaint`] the tests.
//!
//! It asks the solver and the models of flaws only for facts about puzzles, and every budget is a
//! number of boards.

mod archive;
mod attempt;
mod cascades;
mod changes;
mod climb;
mod cost;
mod cover;
mod fill;
mod gap;
mod goals;
mod guess;
mod known_ends;
mod polish;
mod rated;
mod repaint;
mod rounds;
mod slot;
mod stock;
mod walk;

use std::sync::LazyLock;

use mayan_engine::{Answer, Puzzle};
use mayan_generator::Seed;

use super::{ContestError, Setter, known::KnownVariant, v1};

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
    let tests = rounds::improve(setter, &slots, tests, taken.clone())?;
    taken.extend(tests.iter().map(|(puzzle, _)| puzzle.canonical()));
    let sample = fill::sample(setter, &slots, &taken)?;
    Ok((tests, vec![sample]))
}

/// A seed for one `part` of the contest, so that no two parts, and no plain set, share puzzles.
fn seed(setter: &Setter, part: &str) -> Seed {
    Seed::new(format!("contest 2\n{part}\n{}", setter.seed))
}
