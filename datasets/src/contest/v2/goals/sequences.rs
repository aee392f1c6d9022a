//! Goals for moves that follow one another. A program may skip a move because of the one before it.

use std::cmp::Ordering;

use mayan_engine::Direction;

use super::{
    Step, Weight, levels,
    moves::{Kind, clears, kind, pair, target},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A move is so many columns from the one before, up to two, and each clears or not.
    Across {
        columns: isize,
        clears: [bool; 2],
    },
    /// A move is so many columns left of the one before, which cleared or not.
    Backward {
        columns: u8,
        cleared: bool,
    },
    /// A move is on the same columns as the one before: lower, level or higher. That one was of
    /// this kind, and cleared or not.
    SameColumns(Ordering, Kind, bool),
    /// A move of the second kind comes straight after one of the first.
    Follows(Kind, Kind),
    /// A move starts at the cell to which the one before it went, and goes on or back.
    SameBlock {
        back: bool,
    },
    /// A move starts at the same cell as the one before, and goes the other way.
    SameCell,
    /// A move is the same as the next one, or as a later one.
    Repeats {
        at_once: bool,
    },
    /// Some moves, and no idle swap, lead back to a position that the answer has had.
    Returns,
    QuietInARow(u8),
    ClearingInARow(u8),
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        use Kind::{Drop, Idle, Swap};
        match self {
            Self::Follows(Idle, Idle) | Self::SameBlock { back: true } => Weight::Vital,
            Self::Backward {
                columns: 3,
                cleared: true,
            }
            | Self::Returns => Weight::Rare,
            Self::Backward { .. }
            | Self::SameColumns(Ordering::Less | Ordering::Equal, Swap, false)
            | Self::Follows(Drop(Direction::Left), Drop(Direction::Left))
            | Self::SameCell
            | Self::Repeats { at_once: true }
            | Self::QuietInARow(_) => Weight::High,
            Self::Follows(..)
            | Self::Across { columns: 0.., .. }
            | Self::SameColumns(_, Drop(_), _)
            | Self::ClearingInARow(_) => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let Step { trace, later, .. } = step;
    let Some(next) = later.first() else {
        return;
    };
    let streak = 1 + later
        .iter()
        .take_while(|it| clears(it) == clears(trace))
        .count();
    let in_a_row = if clears(trace) {
        Goal::ClearingInARow
    } else {
        Goal::QuietInARow
    };
    levels(2, 1, streak).for_each(|moves| meet(in_a_row(moves)));
    meet(Goal::Follows(kind(trace), kind(next)));
    if kind(trace) == Kind::Idle || kind(next) == Kind::Idle {
        return;
    }
    let (mv, here, there) = (trace.step(), pair(trace.step()), pair(next.step()));
    meet(
        match (there.x().cast_signed() - here.x().cast_signed()).clamp(-2, 2) {
            0 => Goal::SameColumns(there.y().cmp(&here.y()), kind(trace), clears(trace)),
            columns => Goal::Across {
                columns,
                clears: [clears(trace), clears(next)],
            },
        },
    );
    let back = mv.cell().x().saturating_sub(next.step().cell().x());
    levels(2, 1, back.min(3)).for_each(|columns| {
        meet(Goal::Backward {
            columns,
            cleared: clears(trace),
        });
    });
    if next.step().cell() == target(mv) {
        meet(Goal::SameBlock {
            back: mv.direction() != next.step().direction(),
        });
    }
    if next.step().cell() == mv.cell() && next.step() != mv {
        meet(Goal::SameCell);
    }
    if let Some(place) = later.iter().position(|it| it.step() == mv) {
        meet(Goal::Repeats {
            at_once: place == 0,
        });
    }
    if later.iter().any(|it| it.after() == trace.before()) {
        meet(Goal::Returns);
    }
}
