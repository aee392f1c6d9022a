//! Contests: plans, and the choice of tests that catch wrong programs.

mod limits;
mod subtask;

pub use limits::{Io, LimitError, Limits};
pub use subtask::{Scoring, Subtask};
