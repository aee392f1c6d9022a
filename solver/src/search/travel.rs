//! The lower bound from travel.
//!
//! A block changes column only when it is moved. A color's *travel* is the fewest one-column
//! shifts that could clear it, going by its five column counts alone (see `build.rs`). A move
//! shifts at most one block right and one block left, of different colors, across one boundary.
//! So to clear a board within k moves:
//!
//! 1. Every travel is at most k. A color with one or two blocks has a travel above any k.
//! 2. The travels add up to at most 2k.
//! 3. Put a *toll* on each way across each boundary, such that right and left add up to 4. No move
//!    pays more than 4, so the cheapest ways to clear each color add up to at most 4k. Uneven tolls
//!    catch colors that all need to cross the same way, and so can't share moves.
//!
//! A shift can be undone by a shift, so it changes a travel by -1, 0 or 1, and the table says
//! which. That is enough to test all the moves of a board against 1 and 2 at once; those that pass
//! are tested against 3. No move is played first: the table lets waves come free, so they lower
//! none of these figures, and a move that fails before its waves fails after them too.

use std::array;

use mayan_engine::{
    Color,
    kernel::{self, Grid, ShiftTable},
};
use wide::u8x16;

const TOLLS: usize = 13;

/// What the table says of one color's column counts: the cheapest way under each of the [`TOLLS`]
/// sets of tolls, the travel, the shifts that lower it, and those that raise it.
type Entry = [u8; 16];

#[repr(align(16))]
struct Entries([u8; 16 << 15]);

static TABLE: Entries = Entries(*include_bytes!(concat!(env!("OUT_DIR"), "/travel.bin")));

#[inline(always)]
fn entry(counts: u16) -> &'static Entry {
    &TABLE.0.as_chunks().0[usize::from(counts) % (1 << 15)]
}

/// The travel of one color, from its column counts: an octal digit a column.
pub(crate) fn travel(counts: u16) -> u8 {
    entry(counts)[TOLLS]
}

/// The entries of all colors, added up. A field that wraps only makes the bound weaker.
#[derive(Clone, Copy, Debug, Default)]
struct Sum(u8x16);

impl Sum {
    /// The sum once one color's counts have changed.
    #[inline(always)]
    fn replace(self, old: u16, new: u16) -> Self {
        Self(self.0 - u8x16::from_array(*entry(old)) + u8x16::from_array(*entry(new)))
    }

    /// Whether `moves` moves can pay each set of tolls.
    #[inline(always)]
    fn is_affordable(self, moves: u8) -> bool {
        const TOLL_FIELDS: u32 = (1 << TOLLS) - 1;
        // Bit 7 of a field is set once it is above the limit, which is at most 120.
        let over = self.0.saturating_add(u8x16::splat(127 - 4 * moves));
        over.to_bitmask() & TOLL_FIELDS == 0
    }
}

/// One block in the column of the cell at `bit`.
#[inline(always)]
fn one_block(bit: u32) -> u16 {
    1 << (3 * (bit / 8))
}

/// How many of `cells` each column has: an octal digit a column.
#[inline(always)]
pub(super) fn column_counts(cells: u64) -> u16 {
    static ONES: [u8; 256] = {
        let mut table = [0; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        table
    };
    let ones = |x: u32| u16::from(ONES[usize::from((cells >> (8 * x)) as u8)]);
    (0..5).rev().fold(0, |counts, x| 8 * counts + ones(x))
}

#[inline(always)]
fn slot(color: u8) -> usize {
    usize::from(color % 16)
}

/// How many blocks of each color each column has, and what the table says of that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColumnCounts {
    /// By color, an octal digit a column. The empty cell's "color 0" stays at zero.
    counts: [u16; 16],
    travels: [u8; 16],
    lowering: ShiftTable,
    raising: ShiftTable,
    sum: Sum,
}

impl ColumnCounts {
    #[inline(always)]
    pub(super) fn new(grid: &impl Grid) -> Self {
        let mut counts = [0; 16];
        for bit in kernel::bits(grid.occupied()) {
            counts[slot(grid.color_at(bit))] += one_block(bit);
        }
        let mut all = Self::default();
        for color in Color::all().map(Color::get) {
            all.set(color, counts[slot(color)]);
            all.sum = all.sum.replace(0, counts[slot(color)]);
        }
        all
    }

    /// Sets all but the sum.
    #[inline(always)]
    fn set(&mut self, color: u8, counts: u16) {
        let slot = slot(color);
        self.counts[slot] = counts;
        [
            ..,
            self.travels[slot],
            self.lowering[slot],
            self.raising[slot],
        ] = *entry(counts);
    }

    /// The two colors of a changing pair, each with its counts after the move, and the sum then.
    #[inline(always)]
    fn shifted(&self, grid: &impl Grid, pair: u32) -> ([(u8, u16); 2], Sum) {
        let rightward = 7 * one_block(pair);
        let [left, right] = grid.colors_of(pair);
        let by = |color: u8| if color == 0 { 0 } else { rightward };
        let old = [self.counts[slot(left)], self.counts[slot(right)]];
        let new = [old[0] + by(left), old[1] - by(right)];
        let sum = self.sum.replace(old[0], new[0]).replace(old[1], new[1]);
        ([(left, new[0]), (right, new[1])], sum)
    }

    /// Becomes `from`, the counts of `grid`, with the unlike cells of `pair` exchanged.
    #[inline(always)]
    pub(super) fn set_exchanged(&mut self, from: &Self, grid: &impl Grid, pair: u32) {
        let (shifted, sum) = from.shifted(grid, pair);
        *self = *from;
        for (color, counts) in shifted {
            self.set(color, counts);
        }
        self.sum = sum;
    }

    /// Takes away the blocks of `grid` in `cells`.
    #[inline(always)]
    pub(super) fn remove(&mut self, grid: &impl Grid, mut cells: u64) {
        while cells != 0 {
            let color = grid.color_at(cells.trailing_zeros());
            let gone = cells & grid.cells_of(color);
            let old = self.counts[slot(color)];
            let new = old - column_counts(gone);
            self.set(color, new);
            self.sum = self.sum.replace(old, new);
            cells ^= gone;
        }
    }

    /// Whether `color` has any blocks.
    pub(super) fn has(&self, color: u8) -> bool {
        self.counts[slot(color)] != 0
    }

    /// Whether the tolls allow `moves` moves to clear the board.
    #[inline(always)]
    pub(super) fn allows(&self, moves: u8) -> bool {
        self.sum.is_affordable(moves)
    }

    /// The pairs after whose move conditions 1 and 2 allow `later` moves to clear the board. Only
    /// bits of changing pairs have meaning.
    #[inline(always)]
    pub(super) fn near_enough(&self, grid: &impl Grid, later: u8) -> u32 {
        let from = |travel: u8, shifts: &ShiftTable| -> ShiftTable {
            array::from_fn(|color| {
                shifts[color]
                    & if self.travels[color] >= travel {
                        0xff
                    } else {
                        0
                    }
            })
        };
        let [near, far, owed, barred] = grid.shifting([
            self.lowering,
            self.raising,
            from(later + 1, &self.lowering),
            from(later, &self.raising),
        ]);

        // The two shifts must take off all that single travels are over...
        let excess: u32 = (self.travels.iter())
            .map(|travel| u32::from(travel.saturating_sub(later)))
            .sum();
        let by_excess = [u32::MAX, owed[0] | owed[1], owed[0] & owed[1], 0];
        // ...and may add no more than 2, 1, 0, -1 or -2 to their sum.
        let over =
            (usize::from(self.sum.0.as_array()[TOLLS]) + 2).saturating_sub(2 * usize::from(later));
        let by_sum = [
            u32::MAX,
            !(far[0] & far[1]),
            (near[0] | !far[1]) & (near[1] | !far[0]),
            near[0] & !far[1] | near[1] & !far[0],
            near[0] & near[1],
            0,
        ];
        by_excess[excess.min(3) as usize] & by_sum[over.min(5)] & !(barred[0] | barred[1])
    }

    /// [`near_enough`](Self::near_enough) for the last move, after which every travel must be 0.
    /// So neither of its shifts may raise a travel, and as many as the travels add up to must
    /// lower one.
    #[inline(always)]
    pub(super) fn finishing(&self, grid: &impl Grid) -> u32 {
        let [near, far] = grid.shifting([self.lowering, self.raising]);
        let total = self.sum.0.as_array()[TOLLS];
        let by_total = [u32::MAX, near[0] | near[1], near[0] & near[1], 0];
        by_total[usize::from(total.min(3))] & !(far[0] | far[1])
    }

    /// Whether the tolls allow `later` moves after the changing move on `pair`.
    #[inline(always)]
    pub(super) fn cheap_enough(&self, grid: &impl Grid, pair: u32, later: u8) -> bool {
        self.shifted(grid, pair).1.is_affordable(later)
    }
}
