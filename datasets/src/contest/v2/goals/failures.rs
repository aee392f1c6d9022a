//! Goals for the positions that fail before a search reaches the answer. A program may take one for
//! a position of the answer or for an empty board, or may not get over it.

use mayan_engine::{
    Trace,
    kernel::{self, Grid, Planes},
};

use super::{
    Step, Weight, is_dead_end,
    moves::Kind,
    tried,
    twins::{Blind, twins},
    unrestored::{self, Lapse},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A search tries so many moves before the answer's.
    Late(u32),
    /// Before the answer's move comes one that empties the board too early, with an odd number of
    /// moves left or with an even one.
    EarlyClear { is_odd: bool },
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
            Self::Unrestored(Lapse::LastColor)
            | Self::LeftOfColor(10)
            | Self::Twin(Blind::Right(1) | Blind::Depth { had_more: true }) => Weight::Vital,
            Self::EarlyClear { .. }
            | Self::Unrestored(Lapse::AllColors | Lapse::MostColors)
            | Self::IdleAgain
            | Self::Twin(
                Blind::Depth { .. } | Blind::Top(1) | Blind::Base(_, 2) | Blind::Columns,
            ) => Weight::Rare,
            Self::Late(..=20)
            | Self::Unrestored(Lapse::SharedCopy)
            | Self::Twin(
                Blind::Colors
                | Blind::Base(..)
                | Blind::Top(2)
                | Blind::Shift
                | Blind::Separator
                | Blind::Merged(10, 1 | 2)
                | Blind::Order { of_rows: false },
            )
            | Self::LeftInColumn(0 | 4) => Weight::High,
            Self::Twin(Blind::Merged(..)) | Self::LeftInColumn(_) | Self::LeftOfColor(_) => {
                Weight::Low
            }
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
    // The positions that the search has left behind: one move off the answer, and two.
    let siblings = tried_before(trace, later.len(), meet);
    let after = kernel::planes(trace.after());
    compare(&siblings, after, meet);
    let Some(next) = later.first() else {
        return;
    };
    let (cousins, after_next) = (children(&siblings), kernel::planes(next.after()));
    compare(&cousins, after_next, meet);
    if cousins.contains(&after) && later.len() > 1 {
        meet(Goal::Twin(Blind::Depth { had_more: false }));
    }
    // A cousin is as deep as the position after the next move, and so has no more moves than that.
    for (place, ahead) in later[..later.len() - 1].iter().enumerate() {
        let ahead = kernel::planes(ahead.after());
        if siblings.contains(&ahead) || place > 0 && cousins.contains(&ahead) {
            meet(Goal::Twin(Blind::Depth { had_more: true }));
        }
    }
    let can_idle = |&it: &Planes| it.idle_pairs() != 0 && !is_dead_end(it);
    if Kind::of(next.before(), next.step()) == Kind::Idle && siblings.iter().any(can_idle) {
        meet(Goal::IdleAgain);
    }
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
