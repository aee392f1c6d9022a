//! Goals for what a search meets besides the answer: other winning moves, which a program with
//! another order takes instead, and failed positions, which it may take for one of the answer's or
//! for an empty board.

use std::cmp::Ordering;

use mayan_engine::{
    Answer, Board, Cell, Direction, Move, Puzzle, Trace,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Solver, Stopped};

use super::{
    Step, Turn, Weight, levels,
    moves::Kind,
    twins::{Blind, is_dead_end, twins},
    unrestored,
};

/// Other winning moves are looked for with no more than so many moves left, where that is cheap.
const MAX_LEFT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A move of the `other` kind would win as well, so many columns further right, up to two.
    Winner {
        chosen: Kind,
        other: Kind,
        columns: usize,
    },
    /// Another winning move is in a later column, and lower, level or higher.
    WinnerRow {
        row: Ordering,
        is_last: bool,
    },
    /// Another winning move is in the next column, and so many rows lower.
    WinnerBelow(u8),
    /// Another winning move leaves fewer blocks, as many, or more.
    WinnerLeaves(Ordering),
    /// Another winning move is of a lower color, of the same, or of a higher one.
    WinnerColor(Ordering),
    WinnerAt(Turn),
    /// The very next move in order would win as well.
    NextWins(Kind),
    /// An earlier move would win, if it could push a block off this edge.
    OffTheEdge(Direction),
    /// A search tries so many moves before the answer's.
    Late(u32),
    /// Before the answer's move comes one that empties the board too early, with an odd number of
    /// moves left or with an even one.
    EarlyClear {
        is_odd: bool,
    },
    /// The answer has a move to spare at a point where two empty cells come before its move.
    SpareMove,
    /// A position that has failed looks like one of the answer's.
    Twin(Blind),
    /// Before the answer comes a last move that leaves only so many blocks.
    LeftOver(u32),
    /// Before the answer comes a last move that leaves blocks only in this column.
    LeftInColumn(u32),
    /// Before the answer comes a last move that leaves only this color.
    LeftOfColor(u8),
    /// A move to the left comes straight after one of the same block that leaves a color with too
    /// few blocks.
    AfterDeadEnd,
    /// A search that doesn't restore its counts gives up on the answer.
    Unrestored,
    /// The answer is `-1`, but one more move would clear the board.
    OneMoveShort,
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::EarlyClear { .. }
            | Self::Unrestored
            | Self::Twin(Blind::Depth { .. } | Blind::Right(1) | Blind::Top(1)) => Weight::Rare,
            Self::WinnerRow {
                row: Ordering::Less,
                ..
            }
            | Self::WinnerBelow(..=4)
            | Self::LeftOfColor(10)
            | Self::WinnerLeaves(Ordering::Less)
            | Self::WinnerAt(_)
            | Self::NextWins(Kind::Drop(Direction::Left))
            | Self::OffTheEdge(_)
            | Self::Late(..=20)
            | Self::SpareMove
            | Self::AfterDeadEnd
            | Self::OneMoveShort
            | Self::Twin(
                Blind::Colors
                | Blind::Top(2)
                | Blind::Columns
                | Blind::Shift
                | Blind::Left(1)
                | Blind::Corner { is_last: false }
                | Blind::Merged(10, 1)
                | Blind::Order { of_rows: false },
            )
            | Self::LeftInColumn(0 | 4) => Weight::High,
            Self::Winner {
                chosen: Kind::Idle, ..
            }
            | Self::Winner {
                other: Kind::Idle, ..
            }
            | Self::Winner { columns: 2, .. }
            | Self::Twin(Blind::Merged(..))
            | Self::LeftInColumn(_)
            | Self::LeftOfColor(_) => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(
    step: Step,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let Step { trace, later, .. } = step;
    if later.len() < MAX_LEFT {
        winners(step, solver, meet)?;
        off_the_edge(step, solver, meet)?;
    }
    if step.is_first && unrestored::gives_up(step) {
        meet(Goal::Unrestored);
    }
    // The positions that the search has left behind: one move off the answer, and two.
    let siblings = tried_before(trace, later.len(), meet);
    let after = kernel::planes(trace.after());
    compare(&siblings, after, meet);
    if let Some(next) = later.first() {
        let (cousins, after_next) = (children(&siblings), kernel::planes(next.after()));
        compare(&cousins, after_next, meet);
        if cousins.contains(&after) && later.len() > 1 {
            meet(Goal::Twin(Blind::Depth { had_more: false }));
        }
        if siblings.contains(&after_next) && later.len() > 1 {
            meet(Goal::Twin(Blind::Depth { had_more: true }));
        }
    }
    Ok(())
}

pub(super) fn of_unsolvable(
    puzzle: &Puzzle,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    if puzzle.steps() <= MAX_LEFT && clears_exactly(solver, puzzle.board(), puzzle.steps() + 1)? {
        meet(Goal::OneMoveShort);
    }
    Ok(())
}

/// Goals for positions that have `failed`, where the answer has `winning` after as many moves.
fn compare(failed: &[Planes], winning: Planes, meet: &mut impl FnMut(Goal)) {
    for &failed in failed {
        if winning.is_empty() {
            leftovers(failed, meet);
        } else {
            twins(failed, winning, &mut |blind| meet(Goal::Twin(blind)));
        }
    }
}

/// The moves of a plain search on `board`, in order, each with the position that it leads to.
pub(super) fn tried(board: Board) -> impl Iterator<Item = (Move, Planes)> {
    let planes = kernel::planes(board);
    kernel::moves(&planes, planes.all_pairs()).map(move |(mv, pair)| (mv, planes.played(pair)))
}

fn children(positions: &[Planes]) -> Vec<Planes> {
    let all = positions
        .iter()
        .flat_map(|&planes| tried(kernel::board(planes)));
    all.map(|(_, child)| child).collect()
}

/// The positions after the moves that come before that of `trace`, which has `left` after it.
fn tried_before(trace: &Trace, left: usize, meet: &mut impl FnMut(Goal)) -> Vec<Planes> {
    let earlier = tried(trace.before()).take_while(|&(mv, _)| mv != trace.step());
    let (moves, siblings): (Vec<_>, Vec<_>) = earlier.unzip();
    if left > 0
        && moves.last().map(|mv| mv.cell()) == Some(trace.step().cell())
        && siblings.last().copied().is_some_and(is_dead_end)
    {
        meet(Goal::AfterDeadEnd);
    }
    for place in [16, 20, 24]
        .into_iter()
        .filter(|&place| siblings.len() >= place as usize)
    {
        meet(Goal::Late(place));
    }
    if left > 0 && siblings.iter().any(Planes::is_empty) {
        meet(Goal::EarlyClear {
            is_odd: left % 2 == 1,
        });
    }
    siblings
}

/// Goals for the later moves in order that would also win.
fn winners(step: Step, solver: &mut Solver, meet: &mut impl FnMut(Goal)) -> Result<(), Stopped> {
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
        meet(Goal::Winner {
            chosen,
            other,
            columns,
        });
        meet(Goal::WinnerAt(step.turn()));
        meet(Goal::WinnerLeaves(
            child.blocks().cmp(&trace.after().blocks()),
        ));
        meet(Goal::WinnerColor(
            board.get(rival.cell()).cmp(&board.get(cell)),
        ));
        if columns > 0 {
            meet(Goal::WinnerRow {
                row: rival.cell().y().cmp(&cell.y()),
                is_last: left == 0,
            });
        }
        if columns == 1 {
            let rows = cell.y().saturating_sub(rival.cell().y());
            levels(2, 2, rows).for_each(|rows| meet(Goal::WinnerBelow(rows)));
        }
        if place == 0 {
            meet(Goal::NextWins(chosen));
        }
    }
    Ok(())
}

/// Goals for the earlier moves in order that would win, if a block could leave the board.
fn off_the_edge(
    step: Step,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    let planes = kernel::planes(step.trace.before());
    for (x, direction) in [(0, Direction::Left), (Board::WIDTH - 1, Direction::Right)] {
        let cells = (0..step.trace.before().height(x)).filter_map(|y| Cell::new(x, y));
        for cell in cells.take_while(|&cell| Move::new(cell, direction) < step.trace.step()) {
            let rest = planes
                .keep(planes.occupied() & !(1 << (8 * x + cell.y())))
                .resolved();
            if clears_exactly(solver, kernel::board(rest), step.later.len())? {
                meet(Goal::OffTheEdge(direction));
                break;
            }
        }
    }
    Ok(())
}

fn clears_exactly(solver: &mut Solver, board: Board, moves: usize) -> Result<bool, Stopped> {
    Ok(match Puzzle::new(moves, board) {
        Ok(rest) => solver.is_solvable(&rest)? && solver.answer(&rest)? != Answer::Impossible,
        Err(_) => board.is_empty() && moves == 0,
    })
}

fn leftovers(end: Planes, meet: &mut impl FnMut(Goal)) {
    let cells = end.occupied();
    let Some(first) = kernel::bits(cells).next() else {
        return;
    };
    if let blocks @ ..=3 = cells.count_ones() {
        meet(Goal::LeftOver(blocks));
    }
    if cells == cells & kernel::upward(first) {
        meet(Goal::LeftInColumn(first / 8));
    }
    if cells == end.cells_of(end.color_at(first)) {
        meet(Goal::LeftOfColor(end.color_at(first)));
    }
}
