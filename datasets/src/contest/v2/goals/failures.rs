//! Goals for the positions that fail before a search reaches the answer. A program may take one for
//! a position of the answer or for an empty board, or may not get over it.

use mayan_engine::{
    Board, Puzzle, Trace,
    kernel::{self, Grid, Planes},
};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    Step, Weight, is_dead_end, levels,
    moves::{Kind, kind},
    tried,
    twins::{Blind, twins},
    unrestored::{self, Lapse},
    waves::Axis,
};

/// Failed positions are followed one move deeper only while there are no more than so many.
const MAX_FOLLOWED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A search tries so many moves before the answer's.
    Late(u32),
    /// Before the answer comes a move that empties the board too early, with an odd number of moves
    /// left or with an even one.
    EarlyClear { is_odd: bool },
    /// Two moves of five lead to so many positions before the answer's. The more a table of seen
    /// boards holds, the likelier it is to overflow, or to confuse two by a weak hash.
    Seen(u8),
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
    /// The answer swaps equal colors, and so has the search with as many moves left.
    IdleAgain,
    /// A search with this lapse gives up on the answer.
    Unrestored(Lapse),
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::Twin(Blind::Depth { had_more: true }) => Weight::Foremost,
            Self::Unrestored(Lapse::LastColor)
            | Self::LeftOfColor(10)
            | Self::EarlyClear { is_odd: false }
            | Self::Twin(Blind::Left(1) | Blind::Right(1) | Blind::Margin) => Weight::Vital,
            Self::EarlyClear { .. }
            | Self::Unrestored(Lapse::AllColors | Lapse::MostColors)
            | Self::IdleAgain
            | Self::Twin(
                Blind::Depth { .. }
                | Blind::Top(1)
                | Blind::Corner { .. }
                | Blind::Merged(10, 2)
                | Blind::Columns
                | Blind::EmptyColumns
                | Blind::Separator
                | Blind::Overlap
                | Blind::Base(Axis::Column, _)
                | Blind::Base(_, 2),
            ) => Weight::Rare,
            Self::Late(_)
            | Self::Seen(_)
            | Self::Unrestored(Lapse::SharedCopy)
            | Self::Twin(
                Blind::Colors
                | Blind::Base(..)
                | Blind::Top(2)
                | Blind::Merged(10, 1)
                | Blind::Order { of_rows: false },
            )
            | Self::LeftInColumn(_) => Weight::High,
            Self::Twin(Blind::Merged(..)) | Self::LeftOfColor(_) => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let Step { trace, later, .. } = step;
    for lapse in Lapse::ALL {
        if step.is_first && unrestored::gives_up(step, lapse) {
            meet(Goal::Unrestored(lapse));
        }
    }
    let failed = tried_before(trace, later.len(), meet);
    let can_idle = |&it: &Planes| it.idle_pairs() != 0 && !is_dead_end(it);
    if later.first().map(kind) == Some(Kind::Idle) && failed.iter().any(can_idle) {
        meet(Goal::IdleAgain);
    }
    let winning = later.iter().map(|trace| kernel::planes(trace.before()));
    follow(failed, &winning.collect::<Vec<_>>(), meet);
}

/// Reports the goals of a `puzzle` whose answer is `-1`.
pub(super) fn of_unsolvable(puzzle: &Puzzle, meet: &mut impl FnMut(Goal)) {
    let input = vec![kernel::planes(puzzle.board())];
    for end in explore(input, puzzle.steps(), |_, _| {}) {
        leftovers(end, meet);
    }
}

/// Goals for the positions that have `failed`, and for those that they lead to. After as many
/// moves, the answer has the first of `winning`, then the others, and then the empty board.
fn follow(failed: Vec<Planes>, winning: &[Planes], meet: &mut impl FnMut(Goal)) {
    let ends = explore(failed, winning.len(), |depth, failed| {
        for &planes in failed {
            twins(planes, winning[depth], &mut |blind| meet(Goal::Twin(blind)));
        }
        for (other, _) in (0..).zip(winning).filter(|(_, it)| failed.contains(it)) {
            let had_more = depth < other;
            meet(Goal::Twin(Blind::Depth { had_more }));
        }
        if failed.iter().any(Planes::is_empty) {
            let is_odd = (winning.len() - depth) % 2 == 1;
            meet(Goal::EarlyClear { is_odd });
        }
        if (depth, winning.len()) == (1, 4) {
            levels(40, 15, failed.len().min(100)).for_each(|it| meet(Goal::Seen(it)));
        }
    });
    for end in ends {
        leftovers(end, meet);
    }
}

/// What so many `moves` make of `positions`, or nothing if they get too many on the way. Before
/// each move, `visit` gets the number of moves so far, and the positions.
fn explore(
    mut positions: Vec<Planes>,
    moves: usize,
    mut visit: impl FnMut(usize, &[Planes]),
) -> Vec<Planes> {
    for depth in 0..moves {
        // Most programs neither remember a dead end nor go on from it.
        let mut seen = FxHashSet::with_capacity_and_hasher(positions.len(), FxBuildHasher);
        positions.retain(|&it| seen.insert(it) && !is_dead_end(it));
        visit(depth, &positions);
        if positions.len() > MAX_FOLLOWED {
            return Vec::new();
        }
        positions = children(&positions);
    }
    positions
}

/// What one move makes of `positions`.
fn children(positions: &[Planes]) -> Vec<Planes> {
    let mut children = Vec::with_capacity(positions.len() * Board::WIDTH * Board::HEIGHT);
    for planes in positions {
        let pairs = kernel::bits(planes.all_pairs().into());
        children.extend(pairs.map(|pair| planes.played(pair)));
    }
    children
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
    siblings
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
