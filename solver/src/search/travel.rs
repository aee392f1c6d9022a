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
        }
        all
    }

    #[inline(always)]
    fn set(&mut self, color: u8, counts: u16) {
        let slot = slot(color);
        self.sum = self.sum.replace(self.counts[slot], counts);
        self.counts[slot] = counts;
        [
            ..,
            self.travels[slot],
            self.lowering[slot],
            self.raising[slot],
        ] = *entry(counts);
    }

    /// The two colors of a changing pair, each with its counts after the move.
    #[inline(always)]
    fn shifted(&self, grid: &impl Grid, pair: u32) -> [(u8, u16); 2] {
        let rightward = 7 * one_block(pair);
        let [left, right] = grid.colors_of(pair);
        let by = |color: u8| if color == 0 { 0 } else { rightward };
        [
            (left, self.counts[slot(left)] + by(left)),
            (right, self.counts[slot(right)] - by(right)),
        ]
    }

    /// Exchanges the unlike cells of `pair` in `grid`.
    #[inline(always)]
    pub(super) fn exchange(&mut self, grid: &impl Grid, pair: u32) {
        let [left, right] = self.shifted(grid, pair);
        self.set(left.0, left.1);
        self.set(right.0, right.1);
    }

    /// Takes away the blocks of `grid` in `cells`.
    #[inline(always)]
    pub(super) fn remove(&mut self, grid: &impl Grid, cells: u64) {
        // A wave is mostly of one color, so look the table up only when the color changes.
        let mut color = grid.color_at(cells.trailing_zeros());
        let mut gone = 0;
        for bit in kernel::bits(cells) {
            if grid.color_at(bit) != color {
                self.set(color, self.counts[slot(color)] - gone);
                (color, gone) = (grid.color_at(bit), 0);
            }
            gone += one_block(bit);
        }
        self.set(color, self.counts[slot(color)] - gone);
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

    /// Those of the changing `pairs` after whose move the tolls allow `later` moves.
    #[inline(always)]
    pub(super) fn cheap_enough(&self, grid: &impl Grid, pairs: u32, later: u8) -> u32 {
        let mut passed = 0;
        for pair in kernel::bits(pairs.into()) {
            let mut sum = self.sum;
            for (color, counts) in self.shifted(grid, pair) {
                sum = sum.replace(self.counts[slot(color)], counts);
            }
            passed |= u32::from(sum.is_affordable(later)) << pair;
        }
        passed
    }
}
