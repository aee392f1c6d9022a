use mayan_generator::RecipeError;
use mayan_solver::Stopped;

use crate::set::SetError;

/// Why there is no contest.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// Too few puzzles were found for a group. That doesn't prove that no more exist.
    #[error(
        "gave up on group {group} after finding {found} of {wanted} distinct tests with \
         n = {steps}; {advice}"
    )]
    #[non_exhaustive]
    GaveUp {
        /// The group, counted from 1.
        group: usize,
        /// The n for which it gave up.
        steps: usize,
        /// How many tests with that n it found.
        found: usize,
        /// How many it needed.
        wanted: usize,
        /// What to change in the plan.
        advice: String,
    },
    /// Two included tests, counted from 1, are the same puzzle.
    #[error("included tests {0} and {1} are the same puzzle, up to mirroring and renaming colors")]
    Duplicate(usize, usize),
    /// The included tests don't fit the plan.
    #[error("{0}")]
    Included(String),
    /// The run was cancelled, or timed out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The set can't be written.
    #[error(transparent)]
    Set(#[from] SetError),
    /// A group has an option that the algorithm lacks.
    #[error("group {group}: {error}")]
    #[non_exhaustive]
    Algorithm {
        /// The group, counted from 1.
        group: usize,
        /// Which option that is.
        error: RecipeError,
    },
    /// A group has a key of its own that algorithm 1 lacks.
    #[error("group {group}: algorithm 1 takes no {key}; algorithm 2 does")]
    #[non_exhaustive]
    Key {
        /// The group, counted from 1.
        group: usize,
        /// Which key that is.
        key: &'static str,
    },
}
