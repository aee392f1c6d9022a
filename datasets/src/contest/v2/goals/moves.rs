//! Goals for the answer's moves. A program that skips some class of moves, or some region of the
//! board, fails a test whose answer has one.

use std::cmp::Ordering;

use mayan_engine::{
    Board, Cell, Direction, Move, Trace,
    kernel::{self, Grid},
};

use super::{
    Step, Turn, Weight, levels,
    traits::{Trait, traits},
    wave_planes,
    waves::{Axis, runs_along},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Kind {
    Swap,
    /// A swap of equal colors.
    Idle,
    Drop(Direction),
}

impl Kind {
    pub(super) fn of(board: Board, mv: Move) -> Self {
        match board.get(target(mv)) {
            None => Self::Drop(mv.direction()),
            other if other == board.get(mv.cell()) => Self::Idle,
            Some(_) => Self::Swap,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    InColumn(Kind, usize),
    /// A move of this kind, or any that changes the board, is in this row.
    InRow(Option<Kind>, usize),
    DropFromRow(usize),
    /// A swap of equal colors is not in the bottom row.
    IdleAboveFloor,
    /// A move in this direction has a corner of the board. This is the left one of its two cells.
    InCorner(Direction, (usize, usize)),
    /// A move starts in the upper half of the last column, and so has one of the highest numbers.
    FromFarEnd,
    /// The first move is of this kind.
    Opens(Kind),
    /// The first move is that of the first cell.
    FromOrigin,
    /// No move comes after the first one in order.
    LastInOrder,
    /// The board is its own mirror image, and the move is not in its left half.
    Symmetric,
    /// A move starts at a cell in which the input had no block.
    FromNewCell,
    /// A move starts in a column that was empty in the input.
    FromNewColumn,
    /// A run along this axis has a cell in which the input had no block.
    RunInNewCell(Axis),
    /// A move starts to the left, or to the right, of all the columns that the input used.
    FromNewEdge {
        is_right: bool,
    },
    AtTurn {
        kind: Kind,
        turn: Turn,
        clears: bool,
    },
    /// A move at this turn is in this column or further right.
    FarRight(Turn, u8),
    /// A move at this turn is in this row or higher.
    HighUp(Turn, u8),
    /// A move of this kind sets off more than one wave.
    Cascades(Kind),
    /// So many moves go left.
    ToTheLeft(u8),
    /// A move of this kind, or a drop either way, has this trait.
    With(Option<Kind>, Trait),
    /// The last move has this trait.
    LastWith(Trait),
    /// A drop in this direction makes no run until the block has landed, and the answer needs it.
    Lands(Direction),
    /// The same for a drop either way, whose run has no block in the column that it left.
    LandsApart,
    /// A block drops from the top row to the floor, and the answer needs the run that it makes.
    FullDrop,
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        use Direction::{Left, Right};
        use Kind::{Drop, Idle, Swap};
        use Trait::{
            Aimless, Alone, Buried, ClearsAbove, ClearsOtherColors, ClearsOthers, EarlyRun, Falls,
            FillsColumn, Free, HighColor, LateRun, Level, OntoBlock, OntoFloor, Paired,
            PairedAgain, RunWithout, Stacked, Strangers, Touching, Unstacks, Walks,
        };
        match self {
            Self::LastWith(ClearsOthers { landed: true })
            | Self::Symmetric
            | Self::FullDrop
            | Self::InCorner(Left, (3, 6))
            | Self::IdleAboveFloor => Weight::Vital,
            Self::With(Some(Drop(Left)), PairedAgain | Stacked { above: false } | Free)
            | Self::Opens(Drop(Left))
            | Self::With(None, FillsColumn | EarlyRun { .. } | RunWithout)
            | Self::Lands(Left)
            | Self::LandsApart
            | Self::FromOrigin
            | Self::InCorner(Left, (0, 0))
            | Self::InCorner(Right, (3, 6))
            | Self::FromFarEnd
            | Self::AtTurn { kind: Idle, .. } => Weight::Rare,
            Self::InRow(None, _)
            | Self::InRow(Some(Swap), 0 | 6)
            | Self::InRow(Some(Drop(Left)), 0)
            | Self::InColumn(Swap | Drop(Right), 0 | 3)
            | Self::InColumn(Drop(Left), 1 | 4)
            | Self::DropFromRow(6)
            | Self::InCorner(Right, (0, 0))
            | Self::Opens(_)
            | Self::FarRight(_, ..=3)
            | Self::HighUp(_, ..=4)
            | Self::Cascades(_)
            | Self::ToTheLeft(..=3)
            | Self::AtTurn {
                turn: Turn::Last, ..
            }
            | Self::LastInOrder
            | Self::FromNewCell
            | Self::FromNewColumn
            | Self::FromNewEdge { .. }
            | Self::RunInNewCell(_)
            | Self::With(
                None,
                Buried
                | Walks
                | Falls(_)
                | ClearsOthers { .. }
                | ClearsAbove
                | Stacked { above: false },
            )
            | Self::With(None | Some(Swap), HighColor(_))
            | Self::With(Some(Swap), Aimless | Unstacks | Touching(Ordering::Less))
            | Self::With(Some(Drop(Left)), Paired)
            | Self::With(
                Some(Drop(_)),
                Buried
                | OntoFloor
                | OntoBlock { is_alike: true }
                | FillsColumn
                | Falls(1 | 2)
                | Level
                | Free,
            )
            | Self::LastWith(
                Falls(1)
                | OntoBlock { .. }
                | OntoFloor
                | Strangers
                | Alone
                | LateRun { .. }
                | ClearsOtherColors,
            ) => Weight::High,
            Self::InRow(Some(Drop(_)), 1..=5)
            | Self::InRow(Some(Idle), _)
            | Self::InColumn(Idle, _)
            | Self::With(Some(Drop(_) | Idle), _) => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let Step { trace, later, .. } = step;
    let (kind, (x, y)) = (kind(trace), trace.step().cell().into());
    meet(Goal::InColumn(kind, x));
    meet(Goal::InRow(Some(kind), y));
    if kind != Kind::Idle {
        meet(Goal::InRow(None, y));
    } else if y > 0 {
        meet(Goal::IdleAboveFloor);
    }
    meet(Goal::AtTurn {
        kind,
        turn: step.turn(),
        clears: clears(trace),
    });
    levels(3, 1, x).for_each(|x| meet(Goal::FarRight(step.turn(), x)));
    levels(3, 1, y).for_each(|y| meet(Goal::HighUp(step.turn(), y)));
    if trace.waves().len() > 1 {
        meet(Goal::Cascades(kind));
    }
    let goes_left = |it: &&Trace| it.step().direction() == Direction::Left;
    levels(2, 1, step.traces().filter(goes_left).count()).for_each(|it| meet(Goal::ToTheLeft(it)));
    if let cell @ (0 | 3, 0 | 6) = pair(trace.step()).into() {
        meet(Goal::InCorner(trace.step().direction(), cell));
    }
    if x + 1 == Board::WIDTH && y > Board::HEIGHT / 2 {
        meet(Goal::FromFarEnd);
    }
    traits(step, &mut |it| {
        meet(Goal::With(Some(kind), it));
        if let Kind::Drop(_) = kind {
            meet(Goal::With(None, it));
        }
        if later.is_empty() {
            meet(Goal::LastWith(it));
        }
        match it {
            Trait::LateRun { in_air: true } if step.needs_wave(0) => {
                meet(Goal::Lands(trace.step().direction()));
                let run = trace.waves()[0].vanishing();
                if run.iter().all(|cell| cell.x() != x) {
                    meet(Goal::LandsApart);
                }
            }
            Trait::Falls(6) if step.needs_wave(0) => meet(Goal::FullDrop),
            _ => {}
        }
    });
    if x >= 2 && trace.before() == trace.before().mirrored() {
        meet(Goal::Symmetric);
    }
    if let Kind::Drop(_) = kind {
        meet(Goal::DropFromRow(y));
    }
    if step.is_first {
        of_input(trace, later, meet);
    }
}

fn of_input(first: &Trace, later: &[Trace], meet: &mut impl FnMut(Goal)) {
    let input = first.before();
    meet(Goal::Opens(kind(first)));
    if Cell::new(0, 0) == Some(first.step().cell()) {
        meet(Goal::FromOrigin);
    }
    let planes = kernel::planes(input);
    if kernel::moves(&planes, planes.all_pairs()).all(|(mv, _)| mv <= first.step()) {
        meet(Goal::LastInOrder);
    }
    let new_cells = !planes.occupied();
    for wave in [first].into_iter().chain(later).flat_map(wave_planes) {
        for axis in [Axis::Column, Axis::Row] {
            if runs_along(wave, axis) & new_cells != 0 {
                meet(Goal::RunInNewCell(axis));
            }
        }
    }
    for from in later.iter().map(|trace| trace.step().cell()) {
        if input.get(from).is_none() {
            meet(Goal::FromNewCell);
        }
        if input.height(from.x()) == 0 {
            meet(Goal::FromNewColumn);
        }
        for (is_right, mut columns) in [(false, 0..from.x() + 1), (true, from.x()..Board::WIDTH)] {
            if columns.all(|x| input.height(x) == 0) {
                meet(Goal::FromNewEdge { is_right });
            }
        }
    }
}

pub(super) fn kind(trace: &Trace) -> Kind {
    Kind::of(trace.before(), trace.step())
}

pub(super) fn clears(trace: &Trace) -> bool {
    !trace.waves().is_empty()
}

pub(super) fn target(mv: Move) -> Cell {
    mv.target().expect("a legal move")
}

/// The left one of the two cells of `mv`.
pub(in super::super) fn pair(mv: Move) -> Cell {
    mv.cell().min(target(mv))
}
