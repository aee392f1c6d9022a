//! Goals for the ways in which blocks fall after a wave.

use std::iter;

use mayan_engine::{
    Board, Trace,
    kernel::{self, Grid, Planes},
};

use super::{Step, Weight, levels, wave_planes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// Blocks fall in this column.
    InColumn(u32),
    /// A block falls from the top row of this column.
    FromTop(u32),
    /// A block falls from the top row by one cell, and the next wave has no run without it, or the
    /// next move drags it.
    FromTopAndNeeded,
    /// A block falls so many cells.
    Cells(u8),
    /// So many blocks of a column fall.
    Blocks(u8),
    /// So many gaps in one column have blocks above them.
    Gaps(u8),
    /// From this move on, cells change so many times: a log for taking moves back must hold them.
    Changes(u8),
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::Changes(120) | Self::FromTopAndNeeded => Weight::Rare,
            Self::Changes(..=160)
            | Self::InColumn(_)
            | Self::Cells(..=5)
            | Self::Blocks(..=4)
            | Self::Gaps(2) => Weight::High,
            Self::FromTop(1..=3) => Weight::Low,
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let changes = step.traces().flat_map(wave_planes).map(changes);
    levels(80, 20, changes.sum::<usize>().min(240)).for_each(|it| meet(Goal::Changes(it)));
    wave_planes(step.trace).for_each(|planes| of_wave(planes, meet));
    if top_makes_only_run(step.trace) || top_is_dragged_next(step) {
        meet(Goal::FromTopAndNeeded);
    }
}

/// Whether some wave of `trace` has no run without the blocks that have just left the top row.
fn top_makes_only_run(trace: &Trace) -> bool {
    // The move itself lets the top block fall, unless that is the one which is dragged.
    let is_dragged = trace.step().cell().y() + 1 == Board::HEIGHT;
    let earlier = iter::once(kernel::planes(trace.before())).chain(wave_planes(trace));
    let mut falls = earlier
        .zip(wave_planes(trace))
        .skip(usize::from(is_dragged));
    falls.any(|(earlier, wave)| {
        let fallen = lowered_tops(earlier, wave);
        fallen != 0 && wave.keep(wave.occupied() & !fallen).runs() == 0
    })
}

/// Whether the next move drags a block that has left the top row after the last wave of `step`.
fn top_is_dragged_next(step: Step) -> bool {
    let (Some(wave), Some(next)) = (wave_planes(step.trace).last(), step.later.first()) else {
        return false;
    };
    let (x, y) = next.step().cell().into();
    lowered_tops(wave, kernel::planes(next.before())) >> (8 * x + y) & 1 == 1
}

/// The top blocks of the columns that were full `before`, and are one block short `after`.
fn lowered_tops(before: Planes, after: Planes) -> u64 {
    let (top_row, blocks) = (!kernel::rows(Board::HEIGHT - 1), after.occupied());
    (before.occupied() & top_row) >> 1 & blocks & !(blocks >> 1)
}

/// Reports the goals of the fall after the wave that is about to vanish from `planes`.
pub(super) fn of_wave(planes: Planes, meet: &mut impl FnMut(Goal)) {
    let (falling, gone) = (falling(planes), planes.runs());
    for x in 0..Board::WIDTH as u32 {
        let [falling, gone] = [falling, gone].map(|cells| (cells >> (8 * x)) as u8);
        let Some(highest) = falling.checked_ilog2() else {
            continue;
        };
        meet(Goal::InColumn(x));
        if highest as usize + 1 == Board::HEIGHT {
            meet(Goal::FromTop(x));
        }
        let [cells, blocks, gaps] = [gone & ((1 << highest) - 1), falling, falling & gone << 1]
            .map(|cells| cells.count_ones() as usize);
        levels(1, 1, cells).for_each(|cells| meet(Goal::Cells(cells)));
        levels(2, 1, blocks).for_each(|blocks| meet(Goal::Blocks(blocks)));
        levels(2, 1, gaps).for_each(|gaps| meet(Goal::Gaps(gaps)));
    }
}

/// How often cells change in the wave on `planes`: once for a block that vanishes, and twice for
/// one that falls.
fn changes(planes: Planes) -> usize {
    (planes.runs().count_ones() + 2 * falling(planes).count_ones()) as usize
}

/// The blocks of `planes` that fall when its runs vanish.
fn falling(planes: Planes) -> u64 {
    let gone = planes.runs();
    let above = kernel::bits(gone).fold(0, |cells, bit| cells | kernel::upward(bit));
    planes.occupied() & above & !gone
}
