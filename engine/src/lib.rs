//! The Mayan puzzle (NOIP 2011): clear a 5×7 match-three board in exactly n sideways moves.
//!
//! This crate holds the rules and the contest's text format. It opens no files and does no search.
//!
//! ```
//! use mayan_engine::{Answer, Puzzle};
//!
//! let puzzle: Puzzle = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n".parse()?;
//! let answer: Answer = "2 1 1\n3 1 1\n3 0 1\n".parse()?;
//!
//! let mut board = puzzle.board();
//! for &step in answer.moves() {
//!     board = board.play(step)?;
//! }
//! assert!(board.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod board;
mod canonical;
mod cell;
mod color;
mod id;
#[doc(hidden)]
pub mod kernel;
mod moves;
mod play;
mod puzzle;
mod string_form;
pub mod text;
mod trace;

pub use answer::Answer;
pub use board::{Board, BoardError};
pub use cell::{Cell, CellError, CellSet};
pub use color::{Color, ColorError};
#[doc(hidden)]
pub use id::fingerprint;
pub use id::{IdError, PuzzleId};
pub use moves::{Direction, Move};
pub use play::PlayError;
pub use puzzle::{Puzzle, PuzzleError};
pub use trace::{Trace, Wave};
