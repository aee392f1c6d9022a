//! The ways in which a table of seen boards may take one position for another.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};

use super::{CONFUSED, waves::Axis};

/// Positions that differ in more cells than this are compared only by their columns.
const MAX_CHANGED: u32 = 14;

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
    /// Where the empty columns are.
    EmptyColumns,
    /// How many of those are on the left.
    Margin,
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
    /// The difference between color 10 and the end of a column.
    Separator,
    /// All but the number that the cells spell, line by line, in this base, which is too small.
    Base(Axis, u8),
    /// All but the exclusive or of the columns, each packed four bits to a cell and shifted one bit
    /// further than the one before.
    Overlap,
    /// The moves left, where there were fewer the first time, or more.
    Depth {
        had_more: bool,
    },
}

/// Each way to take `failed` for `winning`.
pub(super) fn twins(failed: Planes, winning: Planes, meet: &mut impl FnMut(Blind)) {
    let changed = failed.differences(winning);
    let has_as_many = failed.occupied().count_ones() == winning.occupied().count_ones();
    if has_as_many {
        of_columns(failed, winning, meet);
    }
    if changed.count_ones() > MAX_CHANGED {
        return;
    }
    let differs = |color| failed.cells_of(color) ^ winning.cells_of(color);
    for (axis, digits) in [(Axis::Column, changed), (Axis::Row, transposed(changed))] {
        for base in 2..=4 {
            if spell_alike(failed, winning, axis, digits, base) {
                meet(Blind::Base(axis, base));
            }
        }
    }
    let overlaid = |bit: u32| {
        u64::from(failed.color_at(bit) ^ winning.color_at(bit)) << (4 * (bit % 8) + bit / 8)
    };
    if kernel::bits(changed).fold(0, |key, bit| key ^ overlaid(bit)) == 0 {
        meet(Blind::Overlap);
    }
    if has_as_many && differs(10) != 0 && in_one_line(failed).eq(in_one_line(winning)) {
        meet(Blind::Separator);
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
        let is_alike = |cells: u64| {
            let count = |planes: Planes, color| (planes.cells_of(color) & cells).count_ones();
            let mut colors = kernel::bits(cells).map(|bit| failed.color_at(bit));
            colors.all(|color| count(failed, color) == count(winning, color))
        };
        if (0..lines).all(|at| is_alike(changed & line << (at * step))) {
            meet(Blind::Order { of_rows });
        }
    }
    for (high, low) in CONFUSED {
        if winning.cells_of(high) != 0 && is_within(differs(high) & differs(low)) {
            meet(Blind::Merged(high, low));
        }
    }
}

/// Whether the cells of both positions spell the same number in `base`, read along `axis`. They
/// differ at `digits`, a mask with a byte for each line.
fn spell_alike(one: Planes, other: Planes, axis: Axis, digits: u64, base: u8) -> bool {
    let (mut number, mut last) = (0, None);
    for digit in kernel::bits(digits) {
        let (line, along) = (digit / 8, digit % 8);
        let (bit, place) = match axis {
            Axis::Column => (digit, line * Board::HEIGHT as u32 + along),
            Axis::Row => (8 * along + line, line * Board::WIDTH as u32 + along),
        };
        // A longer shift than this makes any number but 0 too large as well.
        let shift = (place - last.replace(place).unwrap_or(place)).min(5);
        number *= i32::from(base).pow(shift);
        number += i32::from(one.color_at(bit)) - i32::from(other.color_at(bit));
        // No later digits make up for more than this.
        if number.abs() > 10 {
            return false;
        }
    }
    number == 0
}

/// The colors of `planes`, with a 10 after each column.
fn in_one_line(planes: Planes) -> impl Iterator<Item = u8> {
    (0..Board::WIDTH as u32).flat_map(move |x| {
        let cells = kernel::bits(planes.occupied() & kernel::upward(8 * x));
        cells.map(move |bit| planes.color_at(bit)).chain([10])
    })
}

/// `cells` with a byte for each row.
fn transposed(cells: u64) -> u64 {
    kernel::bits(cells).fold(0, |rows, bit| rows | 1 << (8 * (bit % 8) + bit / 8))
}

/// The ways to take one for the other, if they have the same columns.
fn of_columns(failed: Planes, winning: Planes, meet: &mut impl FnMut(Blind)) {
    if failed.tallest() != winning.tallest() {
        return;
    }
    let floors = [failed, winning].map(|planes| planes.occupied() & kernel::FLOOR);
    let floors = floors.map(|floor| floor.unbounded_shr(floor.trailing_zeros()));
    let columns = |planes: Planes| [0, 1, 2, 3, 4].map(|x| planes.column_bytes(x));
    let (failed, winning) = (columns(failed), columns(winning));
    let count = |columns: [u64; 5], column| columns.iter().filter(|&&it| it == column).count();
    if failed
        .iter()
        .any(|&it| count(failed, it) != count(winning, it))
    {
        return;
    }
    meet(Blind::Columns);
    let used = |columns: [u64; 5]| columns.into_iter().filter(|&it| it != 0);
    if !used(failed).eq(used(winning)) {
        return;
    }
    meet(Blind::EmptyColumns);
    if floors[0] == floors[1] {
        meet(Blind::Margin);
    }
}
