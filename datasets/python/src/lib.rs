//! The compiled part of the Python package: `mayan_puzzle._core`.
//!
//! It only converts values, and runs the libraries without the interpreter's lock. Defaults and
//! conveniences are in `mayan_puzzle/`, and `_core.pyi` has the types.

#![cfg(feature = "python")]
#![expect(clippy::needless_pass_by_value, reason = "PyO3 gives owned arguments")]

mod board;
mod convert;
mod generate;
mod interrupt;
mod load;
mod puzzle;
mod score;
mod solve;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        board::{Board, palette},
        generate::{GaveUpError, Generator, Puzzles},
        load::load,
        puzzle::Puzzle,
        score::{score, summarize},
        solve::{figures, solve, winning_moves},
    };
}
