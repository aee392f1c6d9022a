use std::io;

/// Why text is not a [`Plan`](super::Plan).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The text has a mistake.
    #[error("line {line}: {reason}")]
    #[non_exhaustive]
    Mistake {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// There is more than 1 MB of it.
    #[error("a plan has at most 1 MB")]
    TooLarge,
    /// It can't be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}
