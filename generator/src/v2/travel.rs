//! How far a board's blocks are from the columns in which they could vanish.
//!
//! The solver has a bound of the same idea, which stays free to change. This one only steers.

use std::{collections::VecDeque, sync::LazyLock};

use mayan_engine::{Board, Color, kernel::Planes};

/// The counts of one color in each column, as an index: an octal digit a column.
type Counts = usize;

const ALL_COUNTS: usize = 1 << (3 * Board::WIDTH);

/// For each color, the fewest shifts of one block by one column after which the counts in its
/// columns are those of some runs. This is the sum over all colors. A color of one or two blocks
/// counts as 255.
pub(super) fn travel(planes: Planes) -> usize {
    static TABLE: LazyLock<Vec<u8>> = LazyLock::new(table);
    let cells = Color::all().map(|color| planes.cells_of(color.get()));
    cells.map(|cells| usize::from(TABLE[counts(cells)])).sum()
}

fn counts(cells: u64) -> Counts {
    const BYTES: u64 = u64::MAX / 0xff;
    let twos = cells - (cells >> 1 & (0x55 * BYTES));
    let fours = (twos & (0x33 * BYTES)) + (twos >> 2 & (0x33 * BYTES));
    let columns = (fours + (fours >> 4)).to_le_bytes();
    (0..Board::WIDTH).fold(0, |all, x| all | usize::from(columns[x] & 7) << (3 * x))
}

fn one_block(x: usize) -> Counts {
    1 << (3 * x)
}

/// `a + b`, unless a column would overflow.
fn sum(a: Counts, b: Counts) -> Option<Counts> {
    ((a ^ b ^ (a + b)) & 0o111_110 == 0).then_some(a + b)
}

/// Rows and columns of three to five blocks, and the crosses of one with the other.
fn runs() -> Vec<Counts> {
    let mut runs = Vec::new();
    for length in 3..=5 {
        runs.extend((0..Board::WIDTH).map(|x| length * one_block(x)));
        for row in (0..=Board::WIDTH - length).map(|first| first..first + length) {
            let counts = row.clone().map(one_block).sum();
            runs.push(counts);
            runs.extend(row.flat_map(|x| (2..=4).map(move |more| counts + more * one_block(x))));
        }
    }
    runs
}

fn table() -> Vec<u8> {
    let (runs, mut travels) = (runs(), vec![None; ALL_COUNTS]);
    let mut queue = VecDeque::new();
    travels[0] = Some(0);
    for counts in 0..ALL_COUNTS {
        if travels[counts].is_some() {
            queue.push_back((counts, 0));
            for more in runs.iter().filter_map(|&run| sum(counts, run)) {
                travels[more] = Some(0);
            }
        }
    }
    while let Some((counts, travel)) = queue.pop_front() {
        for (from, to) in (1..Board::WIDTH).flat_map(|x| [(x - 1, x), (x, x - 1)]) {
            if counts & (7 * one_block(from)) != 0
                && let Some(shifted) = sum(counts - one_block(from), one_block(to))
                && travels[shifted].is_none()
            {
                travels[shifted] = Some(travel + 1);
                queue.push_back((shifted, travel + 1));
            }
        }
    }
    travels
        .into_iter()
        .map(|travel| travel.unwrap_or(u8::MAX))
        .collect()
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, kernel};

    #[test]
    fn travel_adds_up_the_shifts_of_each_color() {
        let of = |columns: [&[u8]; 5]| {
            super::travel(kernel::planes(Board::from_columns(columns).unwrap()))
        };
        assert_eq!(of([&[], &[1], &[1], &[1, 1, 1], &[]]), 0);
        assert_eq!(of([&[1], &[], &[1], &[], &[1]]), 2);
        assert_eq!(of([&[1, 1], &[], &[], &[], &[1, 1]]), 4);
        assert_eq!(of([&[1, 2, 2], &[], &[1], &[], &[1, 2]]), 2 + 3);
    }
}
