use mayan_datasets::{
    io::counted,
    pages::{Frame, Picture, palette::web},
};
use mayan_engine::Color;
use pyo3::prelude::*;

use crate::convert::{Triple, to_board, to_move, triple, value_error};

/// Five columns of blocks. A board is immutable and hashable.
///
/// Make one from five lists of colors, from 1 to 10, each from the bottom up.
#[pyclass(frozen, eq, hash, module = "mayan_puzzle")]
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board(pub mayan_engine::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(columns: &Bound<'_, PyAny>) -> PyResult<Self> {
        to_board(columns).map(Self)
    }

    /// The colors in each of the five columns, from the bottom up.
    #[getter]
    pub fn columns(&self) -> [Vec<u32>; 5] {
        std::array::from_fn(|x| self.0.column(x).map(|it| it.get().into()).collect())
    }

    /// The number of blocks.
    #[getter]
    fn blocks(&self) -> usize {
        self.0.blocks()
    }

    /// Whether no block is left.
    #[getter]
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every legal move (x, y, g), in the contest's order. Swaps of equal colors are among them.
    fn moves(&self) -> Vec<Triple> {
        self.0.legal_moves().map(triple).collect()
    }

    /// The board after the move (x, y, g), once everything has vanished and landed.
    ///
    /// An illegal move raises `ValueError`.
    #[pyo3(signature = (r#move, /))]
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.play(to_move(r#move)?).map(Self).map_err(value_error)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board({:?})", self.columns())
    }

    fn __getnewargs__(&self) -> ([Vec<u32>; 5],) {
        (self.columns(),)
    }

    #[pyo3(name = "_repr_svg_")]
    fn picture(&self) -> String {
        let title = counted(self.0.blocks(), "block");
        Picture::of_frame(Frame::still(self.0, title, "")).to_string()
    }
}

/// The fill of each color's blocks, as `#rrggbb`.
#[pyfunction]
pub fn palette() -> Vec<&'static str> {
    Color::all().map(|color| web(color).0).collect()
}
