use serde::{Deserialize, Serialize};

use crate::Cell;

/// The way a block is dragged. Right sorts first, as in the contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward higher `x`; written `1`.
    Right,
    /// Toward lower `x`; written `-1`.
    Left,
}

impl Direction {
    /// The change in `x`: the contest's `g`.
    pub const fn offset(self) -> isize {
        match self {
            Self::Right => 1,
            Self::Left => -1,
        }
    }
}

/// Dragging the block in one cell to its left or right.
///
/// Moves order as in the contest (by `x`, then `y`, then right before left) and print as `x y g`.
/// Whether a move is legal is for [`Board::play`](crate::Board::play) to say.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    derive_more::Display,
)]
#[display("{} {} {}", cell.x(), cell.y(), direction.offset())]
pub struct Move {
    cell: Cell,
    direction: Direction,
}

impl Move {
    /// The move of the block in `cell`.
    pub const fn new(cell: Cell, direction: Direction) -> Self {
        Self { cell, direction }
    }

    /// Where the block starts.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The way it is dragged.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The cell it is dragged into, unless that is off the board.
    pub fn target(self) -> Option<Cell> {
        let x = self.cell.x().checked_add_signed(self.direction.offset())?;
        Cell::new(x, self.cell.y())
    }
}
