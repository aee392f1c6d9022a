//! Goals for the input, which a program may misread, or may reject before any search.

use mayan_engine::{
    Board, Color, Puzzle,
    kernel::{self, Grid, Planes},
};

use super::{CONFUSED, Step, Weight, levels, tried};
use crate::contest::v2::changes::with_color_replaced;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// This column is full.
    Full(usize),
    /// This column is empty.
    Empty(usize),
    /// A full column comes before an empty one.
    FullThenEmpty,
    /// Color 10 is at the bottom, or at the top, of a column.
    Ten { at_top: bool },
    /// A line before the last has so many characters, which takes several blocks of color 10.
    LongLine(u8),
    /// Color 10 has four blocks or five, so that one run can leave too few.
    SpareTens,
    /// The answer fails if the first of these colors is read as the second.
    Merged(u8, u8),
    /// Some color has only one block or two.
    DeadEnd,
    /// So it has, and a move clears blocks all the same.
    DeadEndWithRun,
    /// The only block is at the left edge. A program that pushes it off wins with its first push,
    /// before any block is left lying beyond the edge.
    LoneAtEdge,
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::LoneAtEdge => Weight::Vital,
            Self::Merged(10, 1) | Self::LongLine(19) | Self::SpareTens | Self::DeadEnd => {
                Weight::Rare
            }
            Self::Full(0 | 4)
            | Self::Empty(0)
            | Self::Ten { at_top: true }
            | Self::Merged(..)
            | Self::LongLine(_) => Weight::High,
            Self::Empty(4) | Self::Ten { .. } | Self::DeadEndWithRun => Weight::Middle,
            _ => Weight::Low,
        }
    }
}

/// Reports the goals of the board on which `first` is played.
pub(super) fn find(first: Step, meet: &mut impl FnMut(Goal)) {
    let board = first.trace.before();
    for x in 0..Board::WIDTH {
        match board.height(x) {
            0 if x > 0 && board.height(x - 1) == Board::HEIGHT => {
                meet(Goal::Empty(x));
                meet(Goal::FullThenEmpty);
            }
            0 => meet(Goal::Empty(x)),
            Board::HEIGHT => meet(Goal::Full(x)),
            _ => {}
        }
        let tens = board.column(x).filter(|color| color.get() == 10).count();
        if x + 1 < Board::WIDTH {
            levels(16, 1, 2 * board.height(x) + tens + 1).for_each(|it| meet(Goal::LongLine(it)));
        }
        for (at_top, end) in [
            (false, board.column(x).next()),
            (true, board.column(x).last()),
        ] {
            if end == Color::new(10) {
                meet(Goal::Ten { at_top });
            }
        }
    }
    let planes = kernel::planes(board);
    if matches!(planes.cells_of(10).count_ones(), 4 | 5) {
        meet(Goal::SpareTens);
    }
    for (high, low) in CONFUSED {
        let misread = || kernel::planes(with_color_replaced(board, high, low));
        if planes.cells_of(high) != 0 && !first.empties(misread(), Planes::resolved) {
            meet(Goal::Merged(high, low));
        }
    }
}

/// Reports the goals of a `puzzle` whose board is a dead end.
pub(super) fn of_dead_end(puzzle: &Puzzle, meet: &mut impl FnMut(Goal)) {
    let board = puzzle.board();
    meet(Goal::DeadEnd);
    if (puzzle.steps(), board.blocks(), board.height(0)) == (1, 1, 1) {
        meet(Goal::LoneAtEdge);
    }
    if tried(board).any(|(_, after)| kernel::board(after).blocks() < board.blocks()) {
        meet(Goal::DeadEndWithRun);
    }
}
