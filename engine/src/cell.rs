use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, kernel};

/// A place on the board: `x` counts columns from the left, and `y` rows from the bottom.
///
/// Cells order by `x`, then `y`, and serialize as `[x, y]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
#[derive(derive_more::Display, derive_more::Debug)]
#[display("({}, {})", self.x(), self.y())]
#[debug("{self}")]
pub struct Cell(u8);

impl Cell {
    /// The cell at `(x, y)`, if that is on the board.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Option<Self> {
        if x < Board::WIDTH && y < Board::HEIGHT {
            Some(Self((8 * x + y) as u8))
        } else {
            None
        }
    }

    /// The column, from 0 to 4.
    #[inline]
    pub const fn x(self) -> usize {
        self.0 as usize / 8
    }

    /// The row, from 0 to 6.
    #[inline]
    pub const fn y(self) -> usize {
        self.0 as usize % 8
    }

    /// Every cell, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        CellSet(kernel::CELLS).iter()
    }

    /// The cell's bit in a plane.
    pub(crate) const fn bit(self) -> u32 {
        self.0 as u32
    }
}

impl From<Cell> for (usize, usize) {
    #[inline]
    fn from(cell: Cell) -> Self {
        (cell.x(), cell.y())
    }
}

impl TryFrom<(usize, usize)> for Cell {
    type Error = CellError;

    fn try_from((x, y): (usize, usize)) -> Result<Self, CellError> {
        Self::new(x, y).ok_or(CellError { x, y })
    }
}

/// Coordinates that are not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("({x}, {y}) is outside the board")]
pub struct CellError {
    x: usize,
    y: usize,
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("{{{self}}}")]
pub struct CellSet(pub(crate) u64);

impl CellSet {
    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// How many cells the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, in order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        kernel::bits(self.0).map(|bit| Cell(bit as u8))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | 1 << cell.0))
    }
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<_> = self.iter().map(|cell| cell.to_string()).collect();
        f.write_str(&cells.join(", "))
    }
}
