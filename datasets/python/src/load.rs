use std::path::PathBuf;

use mayan_datasets::{input::Input, score::in_split};
use pyo3::prelude::*;

use crate::{convert::value_error, puzzle::Puzzle};

/// How many puzzles are read between two looks for a signal.
const BATCH: usize = 1000;

/// The puzzles at `path`, and a warning for whatever that leaves out.
#[pyfunction]
pub fn load(
    py: Python<'_>,
    path: PathBuf,
    split: Option<&str>,
) -> PyResult<(Vec<Puzzle>, Vec<String>)> {
    let input = py.detach(|| Input::open(path)).map_err(value_error)?;
    let warnings = input.warnings();
    let mut read = in_split(input, split).map(|entry| entry.map(|it| Puzzle(*it.puzzle())));
    let mut puzzles = Vec::new();
    loop {
        let batch: Result<Vec<_>, _> = py.detach(|| read.by_ref().take(BATCH).collect());
        match batch.map_err(value_error)? {
            batch if batch.is_empty() => return Ok((puzzles, warnings)),
            batch => puzzles.extend(batch),
        }
        py.check_signals()?;
    }
}
