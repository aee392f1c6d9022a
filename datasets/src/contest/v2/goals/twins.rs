//! The ways in which a table of seen boards may take one position for another.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};

use super::{CONFUSED, is_dead_end};

/// What a program may leave out when it compares two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Blind {
    /// So many columns on the left.
    Left(u32),
    /// So many columns on the right.
    Right(u32),
    /// So many rows at the top.
    Top(usize),
    Floor,
    /// The order of the columns.
    Columns,
    /// How far the blocks are from the left edge.
    Shift,
    /// The lowest three cells of the first column, or the highest three of the last, which a key
    /// loses when it overflows.
    Corner {
        is_last: bool,
    },
    /// All but the heights.
    Colors,
    /// All but the colors that each row, or each column, has.
    Order {
        of_rows: bool,
    },
    /// The difference between these colors.
    Merged(u8, u8),
    /// All but the number that the cells spell, column by column, in this base, which is too small.
    Base(u8),
    /// The moves left, where there were fewer the first time, or more.
    Depth {
        had_more: bool,
    },
}

/// Each way to take `failed` for `winning`.
pub(super) fn twins(failed: Planes, winning: Planes, meet: &mut impl FnMut(Blind)) {
    let differs = |color| failed.cells_of(color) ^ winning.cells_of(color);
    let changed = failed.differences(winning);
    let is_near = changed.count_ones() <= 14;
    // A search gives up on a dead end before it remembers the position.
    if !is_near || is_dead_end(failed) {
        return;
    }
    for base in [2, 3] {
        let number = |planes: Planes| {
            let digit = |bit: u32| {
                u64::from(planes.color_at(bit)) * u64::from(base).pow(34 - (bit - bit / 8))
            };
            kernel::bits(changed).map(digit).sum::<u64>()
        };
        if changed != 0 && number(failed) == number(winning) {
            meet(Blind::Base(base));
        }
    }
    let columns = |planes: Planes| [0, 1, 2, 3, 4].map(|x| planes.column_bytes(x));
    let sorted = |planes| {
        let mut columns = columns(planes);
        columns.sort_unstable();
        columns
    };
    if sorted(failed) == sorted(winning) {
        meet(Blind::Columns);
        let from_first = |planes| columns(planes).into_iter().skip_while(|&it| it == 0);
        if from_first(failed)
            .zip(from_first(winning))
            .all(|(one, other)| one == other)
        {
            meet(Blind::Shift);
        }
    }
    let is_within = |cells: u64| changed & !cells == 0;
    for columns in 1..=3 {
        let left = (1 << (8 * columns)) - 1;
        let top = !kernel::rows(Board::HEIGHT - columns as usize);
        let regions = [
            (Blind::Left(columns), left),
            (
                Blind::Right(columns),
                left << (8 * (Board::WIDTH as u32 - columns)),
            ),
            (Blind::Top(columns as usize), top),
        ];
        regions
            .into_iter()
            .filter(|it| is_within(it.1))
            .for_each(|it| meet(it.0));
    }
    for (blind, cells) in [
        (Blind::Floor, kernel::FLOOR),
        (Blind::Corner { is_last: false }, 0b111),
        (Blind::Corner { is_last: true }, 0b111_0000 << 32),
    ] {
        if is_within(cells) {
            meet(blind);
        }
    }
    if failed.occupied() != winning.occupied() {
        return;
    }
    meet(Blind::Colors);
    for (of_rows, line, step, lines) in [
        (true, kernel::FLOOR, 1, Board::HEIGHT),
        (false, 0x7f, 8, Board::WIDTH),
    ] {
        let counts = |planes: Planes| {
            let colors = (1..=10).map(move |color| planes.cells_of(color));
            colors.flat_map(move |cells| {
                (0..lines).map(move |at| (cells & line << (at * step)).count_ones())
            })
        };
        if counts(failed).eq(counts(winning)) {
            meet(Blind::Order { of_rows });
        }
    }
    for (high, low) in CONFUSED {
        if is_within(differs(high) & differs(low)) {
            meet(Blind::Merged(high, low));
        }
    }
}
