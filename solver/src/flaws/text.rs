//! How a program reads a puzzle, and prints its moves.

use mayan_engine::{Answer, Board, Cell, Move, Puzzle};

use super::{ArrayBoard, Output};

/// A slip in reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// The 0 after a full column is taken for the next column, and the rest move right.
    Seven,
    /// The 0 after a full last column is stored over n.
    OverSteps,
}

impl Reading {
    /// The n and the board that a program with this `slip` reads.
    pub(super) fn read(slip: Option<Self>, puzzle: &Puzzle) -> (usize, ArrayBoard) {
        let (mut steps, mut grid) = (puzzle.steps(), ArrayBoard::from(puzzle.board()));
        match slip {
            Some(Self::Seven) => {
                for x in 1..Board::WIDTH {
                    if !grid.0[x - 1].contains(&0) {
                        grid.0[x..].rotate_right(1);
                        grid.0[x].fill(0);
                    }
                }
            }
            Some(Self::OverSteps) if !grid.0[Board::WIDTH - 1].contains(&0) => steps = 0,
            _ => {}
        }
        (steps, grid)
    }
}

/// A slip in printing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Printing {
    /// Columns and rows are counted from 1.
    FromOne,
    /// y comes before x.
    RowFirst,
    /// The last move comes first.
    Backward,
}

impl Printing {
    /// How `moves` read when a program with this `slip` has printed them.
    pub(super) fn print(slip: Option<Self>, mut moves: Vec<Move>) -> Output {
        if slip == Some(Self::Backward) {
            moves.reverse();
        }
        let shown = |mv: &Move| {
            let cell = match (slip, mv.cell().into()) {
                (Some(Self::FromOne), (x, y)) => Cell::new(x + 1, y + 1)?,
                (Some(Self::RowFirst), (x, y)) => Cell::new(y, x)?,
                _ => mv.cell(),
            };
            Some(Move::new(cell, mv.direction()))
        };
        let readable: Vec<_> = moves.iter().map_while(shown).collect();
        if readable.len() < moves.len() {
            return Output::Garbled(readable);
        }
        Output::Answer(Answer::Moves(readable))
    }
}
