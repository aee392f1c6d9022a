//! Contests: plans, and the choice of tests that catch wrong programs.
//!
//! A [`Plan`] says what the tests are like. A [`Setter`] then picks, among many puzzles that fit
//! it, those on which the known mistakes of real programs show. Algorithm 2 also aims at unknown ones.
//!
//! ```
//! use mayan_datasets::contest::{Plan, Setter};
//! use mayan_generator::{Algorithm, Seed};
//!
//! let plan: Plan = "[[group]]\ncount = 2\nscore = 100\nsteps = 2\nbottom_row = true".parse()?;
//! let setter = Setter::new(Seed::new("demo"), plan).with_algorithm(Algorithm::V2);
//! let contest = setter.build()?;
//! for (puzzle, answer) in contest.tests() {
//!     assert!(puzzle.board().is_bottom_row());
//!     assert_eq!(answer.moves().len(), 2);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
#[doc(hidden)]
pub mod coverage;
mod error;
mod known;
mod preset;
#[doc(hidden)]
pub mod probes;
mod setter;
#[doc(hidden)]
pub mod shrink;
mod split_mix;
mod v1;
mod v2;

pub use error::ContestError;
pub use preset::Preset;
pub use setter::{Contest, Setter};

pub use crate::{
    manifest::ContestOrigin,
    plan::{Group, Io, LimitError, Limits, Plan, PlanError, Scoring, Subtask},
};
