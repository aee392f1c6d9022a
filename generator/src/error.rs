use mayan_solver::Stopped;

use crate::{Algorithm, Limit, RecipeError};

/// Why there are fewer puzzles than were asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Too many candidates in a row brought nothing new.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// The run was cancelled, or timed out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The recipe has an option that the algorithm lacks.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The system refused the memory for a census.
    #[error("the system has too little memory to count the boards that this recipe needs")]
    OutOfMemory,
}

/// What is known of how many distinct puzzles of one n meet a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supply {
    /// More may exist than were found.
    Unknown,
    /// The boards are few enough to count, and exactly so many exist.
    Exactly(u64),
    /// No puzzle is known to need [so many moves](crate::Generator::DEEPEST_KNOWN), and none is
    /// ruled out.
    NoneKnown,
}

/// How far the generator got. Only its [supply](Self::supply) says whether more puzzles exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up after finding {found} of {wanted} distinct puzzles with n = {steps}")]
pub struct GaveUp {
    pub(crate) algorithm: Algorithm,
    pub(crate) steps: usize,
    pub(crate) found: u64,
    pub(crate) wanted: u64,
    pub(crate) limits: Vec<Limit>,
    pub(crate) supply: Supply,
}

impl GaveUp {
    /// The algorithm that gave up.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The n for which it gave up.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many puzzles with that n it found.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// How many puzzles with that n it needed.
    pub fn wanted(&self) -> u64 {
        self.wanted
    }

    /// What is known of how many exist.
    pub fn supply(&self) -> Supply {
        self.supply
    }

    /// The parts of the recipe that could be relaxed, the likeliest first.
    pub fn limits(&self) -> &[Limit] {
        &self.limits
    }
}
