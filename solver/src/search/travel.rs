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

/// The table's entry for one set of column counts, a byte a field: the cheapest way under each of
/// the [`TOLLS`] sets of tolls, the travel, the shifts that lower it, and those that raise it.
///
/// Adding entries adds each field. A field can only spill into the next when its sum is beyond any
/// number of moves; the board is then hopeless, and no verdict on it is wrong.
type Entry = u128;

const TOLLS: usize = 13;

#[repr(align(16))]
struct Table([u8; 16 << 15]);

static TABLE: Table = Table(*include_bytes!(concat!(env!("OUT_DIR"), "/travel.bin")));

#[inline(always)]
fn fields(counts: u16) -> &'static [u8; 16] {
    &TABLE.0.as_chunks().0[usize::from(counts) % (1 << 15)]
}

#[inline(always)]
fn entry(counts: u16) -> Entry {
    Entry::from_le_bytes(*fields(counts))
}

/// The travel of one color, from its column counts: an octal digit a column.
pub(crate) fn travel(counts: u16) -> u8 {
    fields(counts)[TOLLS]
}

/// Whether no toll field of `sum` is above what `moves` moves can pay.
#[inline(always)]
fn affordable(sum: Entry, moves: u8) -> bool {
    const ONES: Entry = (1 << (8 * TOLLS)) / 0xff;
    let headroom = Entry::from_le_bytes([127 - 4 * moves; 16]);
    sum.wrapping_add(headroom) & ONES << 7 == 0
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
pub(super) struct Census {
    /// By color, an octal digit a column. The empty cell's "color 0" stays at zero.
    counts: [u16; 16],
    travels: [u8; 16],
    lowering: ShiftTable,
    raising: ShiftTable,
    sum: Entry,
}

impl Census {
    #[inline(always)]
    pub(super) fn new(grid: &impl Grid) -> Self {
        let mut counts = [0; 16];
        for bit in kernel::bits(grid.occupied()) {
            counts[slot(grid.color_at(bit))] += one_block(bit);
        }
        let mut census = Self::default();
        for color in Color::all().map(Color::get) {
            census.set(color, counts[slot(color)]);
        }
        census
    }

    #[inline(always)]
    fn set(&mut self, color: u8, counts: u16) {
        let slot = slot(color);
        self.sum = self
            .sum
            .wrapping_sub(entry(self.counts[slot]))
            .wrapping_add(entry(counts));
        self.counts[slot] = counts;
        [
            ..,
            self.travels[slot],
            self.lowering[slot],
            self.raising[slot],
        ] = *fields(counts);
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
        for bit in kernel::bits(cells) {
            let color = grid.color_at(bit);
            self.set(color, self.counts[slot(color)] - one_block(bit));
        }
    }

    /// Whether the tolls allow `moves` moves to clear the board.
    #[inline(always)]
    pub(super) fn allows(&self, moves: u8) -> bool {
        affordable(self.sum, moves)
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
            (usize::from(self.sum.to_le_bytes()[TOLLS]) + 2).saturating_sub(2 * usize::from(later));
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
                sum = sum
                    .wrapping_sub(entry(self.counts[slot(color)]))
                    .wrapping_add(entry(counts));
            }
            passed |= u32::from(affordable(sum, later)) << pair;
        }
        passed
    }
}
