use mayan_solver::Stopped;

use crate::Limit;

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
}

/// How far the generator got. It doesn't prove that no more puzzles exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("gave up after finding {found} of {wanted} distinct puzzles with n = {steps}")]
pub struct GaveUp {
    pub(crate) steps: usize,
    pub(crate) found: u64,
    pub(crate) wanted: u64,
    pub(crate) limits: Vec<Limit>,
}

impl GaveUp {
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

    /// The parts of the recipe that could be relaxed, the likeliest first.
    pub fn limits(&self) -> &[Limit] {
        &self.limits
    }
}
