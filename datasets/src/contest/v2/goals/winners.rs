//! Goals for the other ways to win: later moves, which a program with another order takes instead,
//! and moves that only a wrong program has.

use std::cmp::Ordering;

use mayan_engine::{
    Board, Cell, Direction, Move, Puzzle, Trace,
    kernel::{self, Grid},
};
use mayan_solver::{Solver, Stopped};

use super::{Step, Turn, Weight, levels, moves::Kind, tried};
use crate::contest::v2::{changes::with_columns, rated::winning_answer};

/// Other ways to win are looked for only where that is cheap: with no more than so many moves left,
/// or one fewer on a board of more than so many blocks.
const MAX_LEFT: usize = 4;
const FEW_BLOCKS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A move of the `other` kind would win as well, so many columns further right, up to two.
    Other {
        chosen: Kind,
        other: Kind,
        columns: usize,
    },
    /// Another winning move is in a later column, and lower, level or higher.
    InRow {
        row: Ordering,
        is_last: bool,
    },
    /// Another winning move is in the next column, and so many rows lower.
    Below(u8),
    /// Another winning move leaves fewer blocks, as many, or more.
    Leaves(Ordering),
    /// Another winning move is of a lower color, of the same, or of a higher one.
    OfColor(Ordering),
    AtTurn(Turn),
    /// The very next move in order would win as well.
    Next(Kind),
    /// An earlier move would win, if it could push a block off this edge.
    OffTheEdge(Direction),
    /// The answer is `-1`, but a move from the last column to the first would win.
    AroundTheEdge,
    /// The answer has a move to spare at a point where two empty cells come before its move.
    SpareMove,
    /// The moves that are left clear the board, and exactly one more can't.
    NoMoveToSpare,
    /// The answer is `-1`, but one more move would clear the board.
    OneMoveShort,
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::OffTheEdge(_) | Self::Below(6) => Weight::Vital,
            Self::AroundTheEdge => Weight::Rare,
            Self::InRow {
                row: Ordering::Less,
                ..
            }
            | Self::Below(_)
            | Self::Leaves(Ordering::Less)
            | Self::AtTurn(_)
            | Self::Other {
                chosen: Kind::Drop(_),
                other: Kind::Swap,
                columns: 0,
            }
            | Self::Next(Kind::Drop(Direction::Left))
            | Self::SpareMove
            | Self::NoMoveToSpare
            | Self::OneMoveShort => Weight::High,
            Self::Other {
                chosen: Kind::Idle, ..
            }
            | Self::Other {
                other: Kind::Idle, ..
            }
            | Self::Other { columns: 2, .. } => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(
    step: Step,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let (board, steps) = (step.trace.before(), 1 + step.later.len());
    if !is_cheap(board, steps) {
        return Ok(());
    }
    later_winners(step, solver, meet)?;
    off_the_edge(board, steps, Some(step.trace.step()), solver, meet)?;
    let can_idle = |trace: &Trace| kernel::planes(trace.before()).idle_pairs() != 0;
    if steps <= 2 && !step.traces().any(can_idle) && !clears_exactly(solver, board, steps + 1)? {
        meet(Goal::NoMoveToSpare);
    }
    Ok(())
}

pub(super) fn of_unsolvable(
    puzzle: &Puzzle,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let (board, steps) = (puzzle.board(), puzzle.steps());
    if !is_cheap(board, steps) {
        return Ok(());
    }
    if clears_exactly(solver, board, steps + 1)? {
        meet(Goal::OneMoveShort);
    }
    let last_column_first = kernel::planes(with_columns(board, [4, 0, 1, 2, 3]));
    for y in 0..last_column_first.height(0) {
        let moved = with_columns(kernel::board(last_column_first.moved(y)), [1, 2, 3, 4, 0]);
        let rest = kernel::board(kernel::planes(moved).resolved());
        if clears_exactly(solver, rest, steps - 1)? {
            meet(Goal::AroundTheEdge);
        }
    }
    off_the_edge(board, steps, None, solver, meet)
}

fn is_cheap(board: Board, steps: usize) -> bool {
    steps + usize::from(board.blocks() > FEW_BLOCKS) <= MAX_LEFT
}

/// Goals for the later moves in order that would also win.
fn later_winners(
    step: Step,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let (trace, left) = (step.trace, step.later.len());
    let (board, mv) = (trace.before(), trace.step());
    let (chosen, cell) = (Kind::of(board, mv), mv.cell());
    if chosen == Kind::Idle
        && (0..cell.x()).any(|x| board.height(x).max(board.height(x + 1)) < Board::HEIGHT)
    {
        meet(Goal::SpareMove);
    }
    for (place, (rival, child)) in tried(board).filter(|&(rival, _)| rival > mv).enumerate() {
        let child = kernel::board(child);
        if !clears_exactly(solver, child, left)? {
            continue;
        }
        let (other, columns) = (Kind::of(board, rival), (rival.cell().x() - cell.x()).min(2));
        meet(Goal::Other {
            chosen,
            other,
            columns,
        });
        meet(Goal::AtTurn(step.turn()));
        meet(Goal::Leaves(child.blocks().cmp(&trace.after().blocks())));
        meet(Goal::OfColor(board.get(rival.cell()).cmp(&board.get(cell))));
        if columns > 0 {
            meet(Goal::InRow {
                row: rival.cell().y().cmp(&cell.y()),
                is_last: left == 0,
            });
        }
        if columns == 1 {
            let rows = cell.y().saturating_sub(rival.cell().y());
            levels(2, 2, rows).for_each(|rows| meet(Goal::Below(rows)));
        }
        if place == 0 {
            meet(Goal::Next(chosen));
        }
    }
    Ok(())
}

/// Goals for the moves that would win in so many `steps`, if a block could leave the board. Only
/// those before the `chosen` one count, if there is any.
fn off_the_edge(
    board: Board,
    steps: usize,
    chosen: Option<Move>,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let planes = kernel::planes(board);
    for (x, direction) in [(0, Direction::Left), (Board::WIDTH - 1, Direction::Right)] {
        let cells = (0..board.height(x)).filter_map(|y| Cell::new(x, y));
        let is_earlier = |&cell: &Cell| chosen.is_none_or(|mv| Move::new(cell, direction) < mv);
        for cell in cells.take_while(is_earlier) {
            let rest = planes.keep(planes.occupied() & !(1 << (8 * x + cell.y())));
            if clears_exactly(solver, kernel::board(rest.resolved()), steps - 1)? {
                meet(Goal::OffTheEdge(direction));
                break;
            }
        }
    }
    Ok(())
}

fn clears_exactly(solver: &mut Solver, board: Board, moves: usize) -> Result<bool, Stopped> {
    Ok(match Puzzle::new(moves, board) {
        Ok(rest) => winning_answer(solver, &rest)?.is_some(),
        Err(_) => board.is_empty() && moves == 0,
    })
}
