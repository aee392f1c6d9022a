//! Contests: plans, and the choice of tests that catch wrong programs.
//!
//! A [`Plan`] says what the tests are like. A [`Setter`] then picks, among many puzzles that fit
//! it, those on which the known mistakes of real programs show.
//!
//! ```
//! use mayan_datasets::contest::{Plan, Setter};
//! use mayan_generator::Seed;
//!
//! let plan: Plan = "[[group]]\ncount = 2\nscore = 100\nsteps = 2\nbottom_row = true".parse()?;
//! let contest = Setter::new(Seed::new("demo"), plan).build()?;
//! for (puzzle, answer) in contest.tests() {
//!     assert!(puzzle.board().is_bottom_row());
//!     assert_eq!(answer.moves().len(), 2);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod group;
mod limits;
mod origin;
mod plan;
mod preset;
#[doc(hidden)]
pub mod probes;
mod setter;
mod subtask;
mod v1;

pub use error::{ContestError, PlanError};
pub use group::Group;
pub use limits::{Io, LimitError, Limits};
pub use origin::ContestOrigin;
pub use plan::Plan;
pub use preset::Preset;
pub use setter::{Contest, Setter};
pub use subtask::{Scoring, Subtask};
