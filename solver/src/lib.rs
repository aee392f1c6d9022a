//! Exact facts about Mayan puzzles: answers, shortest solutions, difficulty and verdicts.
//!
//! ```
//! use mayan_engine::Puzzle;
//! use mayan_solver::{Kind, Solver};
//!
//! let puzzle: Puzzle = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n".parse()?;
//! let mut solver = Solver::new();
//! assert_eq!(solver.answer(&puzzle)?.to_string(), "2 1 1\n3 1 1\n3 0 1\n");
//! assert_eq!(solver.kind(&puzzle)?, Kind::Tight);
//! assert_eq!(solver.figures(&puzzle)?.min_moves(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Pool`] solves many puzzles on many threads, and a [`Control`] stops either. A [`Census`]
//! solves every board with given color counts at once.

mod census;
mod check;
mod control;
mod figures;
#[doc(hidden)]
pub mod flaws;
mod kind;
mod names;
mod pool;
#[doc(hidden)]
pub mod reference;
mod search;
mod solutions;
mod solver;

pub use census::{Census, CensusError, Class, ClassError, NotCounted};
pub use check::{Judgement, Verdict, check};
pub use control::{Control, Stopped};
#[doc(hidden)]
pub use figures::Player;
pub use figures::{Bits, BitsError, Chance, Count, Figure, Figures, Tier, Value};
pub use kind::Kind;
pub use names::NameError;
pub use pool::{Pool, Results};
pub use solutions::ShortestSolutions;
pub use solver::Solver;

/// The first release's path to [`flaws`] and [`mod@reference`].
#[doc(hidden)]
pub mod plain {
    pub use crate::{
        flaws::*,
        reference::{ArrayBoard as Grid, Reference, Solutions},
    };
}
