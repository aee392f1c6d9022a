use mayan_engine::Answer;
use mayan_solver::{Figure, Value};
use pyo3::{
    prelude::*,
    types::{PyDict, PyFloat, PyInt},
};

use crate::{
    board::Board,
    convert::{Triple, to_steps, triple, value_error},
    interrupt::ask,
    puzzle::Puzzle,
};

/// The smallest sequence of exactly n moves (x, y, g) that clears the board, or None.
#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Option<Vec<Triple>>> {
    Ok(match ask(py, |solver| solver.answer(&puzzle.0))? {
        Answer::Moves(moves) => Some(moves.into_iter().map(triple).collect()),
        Answer::Impossible => None,
    })
}

/// The first moves of all the ways to clear `board` in exactly `moves_left` moves.
///
/// They are in the contest's order. Swaps of equal colors are among them, and so are both ways to
/// write a swap.
#[pyfunction]
pub fn winning_moves(board: &Board, moves_left: &Bound<'_, PyAny>) -> PyResult<Vec<Triple>> {
    let steps = to_steps(moves_left)?;
    if steps == 0 || board.0.is_empty() {
        return Ok(Vec::new());
    }
    let puzzle = mayan_engine::Puzzle::new(steps, board.0).map_err(value_error)?;
    let moves = ask(moves_left.py(), |solver| solver.winning_moves(&puzzle))?;
    Ok(moves.into_iter().map(triple).collect())
}

/// The kind and every figure but `search_cost`, by name.
#[pyfunction]
pub fn figures<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyDict>> {
    let figures = ask(py, |solver| solver.figures(&puzzle.0))?;
    let by_name = PyDict::new(py);
    by_name.set_item("kind", figures.kind().name())?;
    for figure in Figure::ALL.iter().filter(|&&it| it != Figure::SearchCost) {
        let value = figure.read(&puzzle.0, &figures, None);
        // Through the text, so that each is the number that the command line prints.
        let text = value.to_string().into_pyobject(py)?.into_any();
        let value = match value {
            Value::Absent => None,
            Value::Count(_) => Some(py.get_type::<PyInt>().call1((text,))?),
            Value::Bits(_) | Value::Chance(_) => Some(py.get_type::<PyFloat>().call1((text,))?),
            _ => Some(text),
        };
        by_name.set_item(figure.name(), value)?;
    }
    Ok(by_name)
}
