//! Between Python's values and the library's. Whatever doesn't fit is a `ValueError`.

use std::fmt::Display;

use mayan_engine::{Board, Cell, Color, Direction, Move};
use pyo3::{exceptions::PyValueError, prelude::*};

/// A move as Python has it: `(x, y, g)`.
pub type Triple = (usize, usize, isize);

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

fn expected(what: &str, found: &Bound<'_, PyAny>) -> PyErr {
    value_error(format_args!(
        "expected {what}, found {:.200}",
        format!("{found:?}")
    ))
}

pub fn triple(step: Move) -> Triple {
    (step.cell().x(), step.cell().y(), step.direction().offset())
}

pub fn to_move(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    let read = || {
        let [x, y, g]: [isize; 3] = value.extract().ok()?;
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?)?;
        let directions = [Direction::Right, Direction::Left];
        let direction = directions.into_iter().find(|it| it.offset() == g)?;
        Some(Move::new(cell, direction))
    };
    let what = "a move (x, y, g), with x from 0 to 4, y from 0 to 6, and g 1 or -1";
    read().ok_or_else(|| expected(what, value))
}

pub fn to_board(value: &Bound<'_, PyAny>) -> PyResult<Board> {
    if let Ok(board) = value.cast::<crate::board::Board>() {
        return Ok(board.get().0);
    }
    let columns: [Vec<Bound<'_, PyAny>>; Board::WIDTH] =
        (value.extract()).map_err(|_| expected("five lists of colors, bottom up", value))?;
    let mut board = Board::EMPTY;
    for (x, column) in columns.iter().enumerate() {
        for number in column {
            let color = number.extract().ok().and_then(Color::new);
            let what = || format!("a color from 1 to {} in column x = {x}", Color::COUNT);
            let color = color.ok_or_else(|| expected(&what(), number))?;
            board.push(x, color).map_err(value_error)?;
        }
    }
    Ok(board)
}

/// A number of moves. The library refuses those that are out of its range.
pub fn to_steps(value: &Bound<'_, PyAny>) -> PyResult<usize> {
    let steps = value.extract::<u32>().map(|steps| steps as usize);
    steps.map_err(|_| expected("a number of moves from 1 to 30", value))
}
