use super::Class;
use crate::Stopped;

const MEGABYTE: u64 = 1 << 20;

/// Why there is no [`Census`](super::Census).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The class needs more memory than it may have. No work was done.
    #[error(
        "the class {class} needs {} MB, and the limit is {} MB",
        needed.div_ceil(MEGABYTE.into()),
        limit / MEGABYTE
    )]
    #[non_exhaustive]
    TooLarge {
        /// The class that was asked for.
        class: Class,
        /// The bytes that it needs, with the smaller classes that it leads to.
        needed: u128,
        /// The pool's memory, or [`Census::MAX_MEMORY`](super::Census::MAX_MEMORY) if that is less.
        limit: u64,
    },
    /// The system refused memory that the pool allows.
    #[error("the system has too little memory for the census")]
    OutOfMemory,
    /// The pool's control stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A board that a [`Census`](super::Census) knows nothing of: it has a run, or is of a class that
/// was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is not among those that the census counted")]
#[non_exhaustive]
pub struct NotCounted;
