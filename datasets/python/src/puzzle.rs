use mayan_datasets::{
    pages::{Frame, Picture},
    score::prompt,
};
use mayan_engine::PuzzleId;
use pyo3::prelude::*;

use crate::{
    board::Board,
    convert::{to_board, to_steps, value_error},
};

/// A board to clear in exactly `steps` moves. A puzzle is immutable and hashable.
///
/// Its `str` is the contest's text, and in a notebook it draws itself.
#[pyclass(frozen, eq, hash, module = "mayan_puzzle")]
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub mayan_engine::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(steps: &Bound<'_, PyAny>, columns: &Bound<'_, PyAny>) -> PyResult<Self> {
        let puzzle = mayan_engine::Puzzle::new(to_steps(steps)?, to_board(columns)?);
        puzzle.map(Self).map_err(value_error)
    }

    /// Reads the contest's text: n, then five columns that each end with 0.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(value_error)
    }

    /// The name that the puzzle shares with its mirror images and recolorings.
    #[getter]
    fn id(&self) -> String {
        PuzzleId::of(&self.0).to_string()
    }

    /// The number of moves: the contest's n.
    #[getter]
    fn steps(&self) -> usize {
        self.0.steps()
    }

    /// The starting board.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board())
    }

    /// The text that poses the puzzle to a model, in "en" or "zh". It never changes.
    #[pyo3(signature = (lang = "en"))]
    fn prompt(&self, lang: &str) -> PyResult<String> {
        let language = lang.parse();
        let language = language.map_err(|error| value_error(format_args!("lang: {error}")))?;
        Ok(prompt(&self.0, language))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Puzzle({}, {:?})", self.steps(), self.board().columns())
    }

    fn __getnewargs__(&self) -> (usize, [Vec<u32>; 5]) {
        (self.steps(), self.board().columns())
    }

    #[pyo3(name = "_repr_svg_")]
    fn picture(&self) -> String {
        Picture::of_frame(Frame::start(&self.0)).to_string()
    }
}
