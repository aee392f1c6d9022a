//! What can be said of one move by itself.

use std::cmp::Ordering;

use mayan_engine::{
    Board, Cell, Color,
    kernel::{self, Grid, Planes},
};

use super::{
    Step, levels,
    moves::{clears, target},
    waves::{Axis, runs_along},
};

/// Something about a move that a program may take for a reason to skip it, or may get wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Trait {
    /// The block has another on it.
    Buried,
    OnTop,
    /// The block is the only one of its column.
    Lone,
    /// The block is the only one of its column, goes to an empty one, and clears nothing.
    Walks,
    /// The block has one of its color above it, or below it.
    Stacked {
        above: bool,
    },
    /// The block has one of its color on the side that it moves away from.
    Paired,
    /// So has one that goes left, and an earlier move swaps equal colors as well.
    PairedAgain,
    /// Both blocks of a swap stand on one of their own color.
    Unstacks,
    /// Neither block of a swap has its color in the column that it enters.
    Strangers,
    /// No other block of its color is around the cell that the block enters.
    Alone,
    /// A color that needs four bits is in this role.
    HighColor(Role),
    FromFullColumn,
    FillsColumn,
    OntoFloor,
    /// The block lands on one of its own color, or of another.
    OntoBlock {
        is_alike: bool,
    },
    /// The block falls so many cells.
    Falls(u8),
    /// The cells on both sides of the block are empty.
    Free,
    /// Runs that would spoil the answer appear before the block has landed, or before those
    /// above its old cell have.
    EarlyRun {
        in_air: bool,
    },
    /// So they do while the block is off the board.
    RunWithout,
    /// The move clears blocks, but there is no run until the block has landed, or until those above
    /// its old cell have.
    LateRun {
        in_air: bool,
    },
    /// The first wave has neither the block's color nor that of the block that takes its cell.
    ClearsOtherColors,
    /// A column run of the first wave reaches above the height that its column had.
    ClearsAbove,
    /// The block doesn't fall.
    Level,
    /// The first wave has blocks in the block's old column, and in its new one.
    Clears {
        old: bool,
        new: bool,
    },
    /// The first wave has neither the cell that the block left, nor the one where it entered the
    /// next column, or where it landed.
    ClearsOthers {
        landed: bool,
    },
    /// It clears nothing, and neither block comes next to one of its color, even at a corner.
    Aimless,
    /// It clears nothing, and leaves fewer, as many or more equal blocks touching.
    Touching(Ordering),
}

/// The part that a block has in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Role {
    Dragged,
    /// It is swapped with the dragged one, or that lands on it.
    Met,
}

pub(super) fn traits(step: Step, has: &mut impl FnMut(Trait)) {
    let trace = step.trace;
    let (board, from, to) = (trace.before(), trace.step().cell(), target(trace.step()));
    let (height, landing) = (board.height(from.x()), board.height(to.x()).min(to.y()));
    let has_own_color =
        |y| Cell::new(from.x(), y).is_some_and(|it| board.get(it) == board.get(from));
    let is_open = |x| Cell::new(x, from.y()).is_some_and(|it| board.get(it).is_none());
    let is_drop = board.get(to).is_none();
    let is_alike = board.column(to.x()).last() == board.get(from);
    let facts = [
        (Trait::Buried, from.y() + 1 < height),
        (Trait::OnTop, from.y() + 1 == height),
        (Trait::Lone, height == 1),
        (Trait::Walks, height == 1 && is_drop && !clears(trace)),
        (Trait::Stacked { above: true }, has_own_color(from.y() + 1)),
        (
            Trait::Stacked { above: false },
            has_own_color(from.y().wrapping_sub(1)),
        ),
        (Trait::FromFullColumn, height == Board::HEIGHT),
        (Trait::FillsColumn, is_drop && landing + 1 == Board::HEIGHT),
        (Trait::OntoFloor, is_drop && landing == 0),
        (Trait::OntoBlock { is_alike }, is_drop && landing > 0),
        (
            Trait::Free,
            is_open(from.x().wrapping_sub(1)) && is_open(from.x() + 1),
        ),
        (Trait::Level, is_drop && landing == to.y()),
    ];
    facts
        .into_iter()
        .filter(|fact| fact.1)
        .for_each(|fact| has(fact.0));
    colors_around(board, from, to, has);
    levels(1, 1, to.y() - landing).for_each(|cells| has(Trait::Falls(cells)));
    if is_drop {
        early_runs(step, landing, has);
    }

    let Some(wave) = trace.waves().first() else {
        if !is_drop && [from, to].iter().all(|&cell| is_apart(trace.after(), cell)) {
            has(Trait::Aimless);
        }
        return has(Trait::Touching(
            touching(trace.after()).cmp(&touching(board)),
        ));
    };
    if runs_along(kernel::planes(wave.board()), Axis::Column) & !kernel::planes(board).occupied()
        != 0
    {
        has(Trait::ClearsAbove);
    }
    let cells = || wave.vanishing().iter();
    let moved = [board.get(from), wave.board().get(from)];
    if cells().all(|cell| !moved.contains(&wave.board().get(cell))) {
        has(Trait::ClearsOtherColors);
    }
    let [old, new] = [from, to].map(|side| cells().any(|cell| cell.x() == side.x()));
    has(Trait::Clears { old, new });
    for (landed, y) in [(false, to.y()), (true, landing)] {
        if !cells().any(|cell| cell == from || (cell.x(), cell.y()) == (to.x(), y)) {
            has(Trait::ClearsOthers { landed });
        }
    }
}

/// The traits for the colors that a move takes from one cell to the next, and leaves and meets.
fn colors_around(board: Board, from: Cell, to: Cell, has: &mut impl FnMut(Trait)) {
    let (dragged, other) = (board.get(from), board.get(to));
    let color_at = |x, y| Cell::new(x, y).and_then(|cell| board.get(cell));
    if color_at((2 * from.x()).wrapping_sub(to.x()), from.y()) == dragged {
        has(Trait::Paired);
        let first_pair = kernel::planes(board).idle_pairs().trailing_zeros() as usize;
        if to < from && first_pair < 8 * from.x() + from.y() {
            has(Trait::PairedAgain);
        }
    }
    if dragged.is_some_and(|color| neighbors(board, to, color).all(|cell| cell == from)) {
        has(Trait::Alone);
    }
    let met = other.or(board.column(to.x()).last());
    for (role, color) in [(Role::Dragged, dragged), (Role::Met, met)] {
        if color.is_some_and(|color| color.get() >= 8) {
            has(Trait::HighColor(role));
        }
    }
    if other.is_none() {
        return;
    }
    let below = |cell: Cell| color_at(cell.x(), cell.y().wrapping_sub(1));
    if (below(from), below(to)) == (dragged, other) {
        has(Trait::Unstacks);
    }
    let lacks = |cell: Cell, color| board.column(cell.x()).all(|it| Some(it) != color);
    if lacks(to, dragged) && lacks(from, other) {
        has(Trait::Strangers);
    }
}

/// The traits of a drop to the row `landing`, while only one of its two columns has come to rest.
fn early_runs(step: Step, landing: usize, has: &mut impl FnMut(Trait)) {
    let trace = step.trace;
    let (planes, from) = (kernel::planes(trace.before()), trace.step().cell());
    let bit = |x: usize, y: usize| (8 * x + y) as u32;
    let (source, x) = (bit(from.x(), from.y()), target(trace.step()).x());
    let (color, others) = (planes.color_at(source), planes.occupied() & !(1 << source));
    let in_air = planes.keep(others).painted(1 << bit(x, from.y()), color);
    let hanging = kernel::bits(others).fold(Planes::EMPTY, |copy, bit| {
        copy.painted(1 << bit, planes.color_at(bit))
    });
    let landed = hanging.painted(1 << bit(x, landing), color);
    for (in_air, midway) in [(true, in_air), (false, landed)] {
        if midway.runs() == 0 && clears(trace) {
            has(Trait::LateRun { in_air });
        }
        let outcome = midway.keep(midway.occupied() & !midway.runs()).resolved();
        if step.fails_after(outcome) {
            has(Trait::EarlyRun { in_air });
        }
    }
    let lifted = planes.keep(others);
    let without = lifted.keep(lifted.occupied() & !lifted.runs());
    let top = bit(x, without.height(x as u32) as usize);
    if step.fails_after(without.inserted(top, color).resolved()) {
        has(Trait::RunWithout);
    }
}

/// Whether none of the eight cells around `cell` has its color.
fn is_apart(board: Board, cell: Cell) -> bool {
    (board.get(cell)).is_some_and(|color| neighbors(board, cell, color).next().is_none())
}

/// Those of the eight cells around `cell` that have `color`.
fn neighbors(board: Board, cell: Cell, color: Color) -> impl Iterator<Item = Cell> {
    let is_near = move |it: &Cell| it.x().abs_diff(cell.x()).max(it.y().abs_diff(cell.y())) == 1;
    board.cells_of(color).iter().filter(is_near)
}

/// How many pairs of equal blocks touch.
fn touching(board: Board) -> u32 {
    let planes = kernel::planes(board);
    planes.matches::<1>().count_ones() + planes.matches::<8>().count_ones()
}
