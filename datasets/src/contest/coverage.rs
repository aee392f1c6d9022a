//! Which known flaws some tests catch. Not a stable API.

use mayan_engine::{Answer, Puzzle};
use mayan_solver::{
    Stopped,
    flaws::{Flaw, Variant},
};

use crate::set::Run;

/// For each test, whether it catches each of [`Variant::ALL`], if that can be told.
#[derive(Debug)]
pub struct Coverage(Vec<Vec<Option<bool>>>);

/// How many of some variants are caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caught {
    All,
    Some,
    /// None is known to be, and a model was too slow to tell.
    Unknown,
    None,
}

impl Coverage {
    /// Runs every model on each of `tests`.
    pub fn new(tests: &[(Puzzle, Answer)], run: &mut Run) -> Result<Self, Stopped> {
        let mut catches = Vec::new();
        for of_test in (run.pool).map(Vec::from(tests).into_iter(), |solver, (puzzle, answer)| {
            let is_caught = |variant: &Variant| variant.is_caught(solver, &puzzle, &answer);
            Variant::ALL.iter().map(is_caught).collect::<Result<_, _>>()
        }) {
            catches.push(of_test?);
            run.progress(catches.len() as u64, tests.len() as u64);
        }
        Ok(Self(catches))
    }

    /// The flaws that have a variant which fewer than `wanted` tests are known to catch.
    pub fn short_of(&self, wanted: impl Fn(Flaw) -> usize) -> Vec<Flaw> {
        let is_short =
            |flaw: &Flaw| self.fewest_tests(&flaw.variants().collect::<Vec<_>>()) < wanted(*flaw);
        Flaw::ALL.iter().copied().filter(is_short).collect()
    }

    /// How many tests catch the one of `variants` that is caught least.
    pub fn fewest_tests(&self, variants: &[&Variant]) -> usize {
        let count = |at: usize| self.0.iter().filter(|test| test[at] == Some(true)).count();
        places(variants).map(count).min().unwrap_or(0)
    }

    /// Which of `variants` the test at this place catches.
    pub fn by_test(&self, test: usize, variants: &[&Variant]) -> Caught {
        caught(&self.0[test..=test], variants)
    }

    /// Which of `variants` the tests catch between them.
    pub fn by_all(&self, variants: &[&Variant]) -> Caught {
        caught(&self.0, variants)
    }
}

fn caught(tests: &[Vec<Option<bool>>], variants: &[&Variant]) -> Caught {
    let has = |place: usize, state| tests.iter().any(|test| test[place] == state);
    match places(variants).filter(|&at| has(at, Some(true))).count() {
        0 if places(variants).any(|at| has(at, None)) => Caught::Unknown,
        0 => Caught::None,
        count if count == variants.len() => Caught::All,
        _ => Caught::Some,
    }
}

/// Where `variants` are in [`Variant::ALL`].
fn places(variants: &[&Variant]) -> impl Iterator<Item = usize> {
    (0..Variant::ALL.len()).filter(|&place| variants.contains(&&Variant::ALL[place]))
}
