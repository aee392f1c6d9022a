//! The lower bound from travel.
//!
//! A block changes column only when it is moved. A color's *travel* is the fewest one-column
//! shifts that could clear it, going by its five column counts alone (see `build.rs`). A move
//! shifts at most two blocks, and if two, they are of different colors. So clearing a board within
//! k moves needs every travel to be at most k, and their sum at most 2k. A color with one or two
//! blocks has a travel above any k.
//!
//! A shift can be undone by a shift, so it changes a travel by -1, 0 or 1, and the table says
//! which. That is enough to test all the moves of a board at once, before any is played. Waves
//! never lower a travel, so a move that fails the test fails it after its waves too.

use mayan_engine::kernel::{self, Planes};

/// For each set of column counts: the travel, the shifts that lower it, those that raise it, 0.
static TRAVEL: &[u8; 4 << 15] = include_bytes!(concat!(env!("OUT_DIR"), "/travel.bin"));

/// Turns a set of shifts into the *sides* that they move: a byte of ones for each bit.
static SIDES: [u64; 256] = {
    let mut table = [0; 256];
    let mut shifts = 1;
    while shifts < table.len() {
        table[shifts] = table[shifts >> 1] << 8 | if shifts % 2 == 1 { 0xff } else { 0 };
        shifts += 1;
    }
    table
};

/// Lays cells out by the way a move takes them: the left cell of each pair in the low half, and
/// its right cell at the same place in the high half.
#[inline(always)]
fn sides(cells: u64) -> u64 {
    cells & 0xffff_ffff | cells >> 8 << 32
}

#[inline(always)]
fn halves(sides: u64) -> (u32, u32) {
    (sides as u32, (sides >> 32) as u32)
}

/// One block in the column of the cell at `bit`.
#[inline(always)]
fn one_block(bit: u32) -> u16 {
    1 << (3 * (bit / 8))
}

/// How many blocks of each color each column has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Census {
    /// By color, an octal digit a column. The entry of "color 0" is never read.
    counts: [u16; 16],
    /// The colors in use when the census was first taken, a bit each.
    colors: u16,
}

impl Census {
    pub(super) fn new(planes: Planes) -> Self {
        let (mut counts, mut colors) = ([0; 16], 0);
        for bit in kernel::bits(planes.occupied()) {
            let color = planes.color_at(bit);
            counts[usize::from(color)] += one_block(bit);
            colors |= 1 << color;
        }
        Self { counts, colors }
    }

    /// The census once the cells of `pair` in `planes` are exchanged.
    #[inline(always)]
    pub(super) fn exchanged(mut self, planes: Planes, pair: u32) -> Self {
        let rightward = one_block(pair + 8) - one_block(pair);
        let left = &mut self.counts[usize::from(planes.color_at(pair))];
        *left = left.wrapping_add(rightward);
        let right = &mut self.counts[usize::from(planes.color_at(pair + 8))];
        *right = right.wrapping_sub(rightward);
        self
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, planes: Planes, cells: u64) {
        for bit in kernel::bits(cells) {
            self.counts[usize::from(planes.color_at(bit))] -= one_block(bit);
        }
    }

    /// The pairs whose move leaves a board that the bound allows `moves - 1` moves to clear.
    /// Only bits of changing pairs have meaning.
    #[inline(always)]
    pub(super) fn hopeful_pairs(&self, planes: Planes, moves: u8) -> u32 {
        let planes = planes.map(sides);
        let later = i32::from(moves) - 1;
        let mut slack = 2 * later;
        let mut pairs = u32::MAX;
        let (mut all_nearer, mut all_farther) = (0, 0);
        for color in kernel::bits(self.colors.into()) {
            let counts = usize::from(self.counts[color as usize % 16]) % (1 << 15);
            let [travel, lowering, raising, _] = TRAVEL.as_chunks().0[counts];
            let blocks = planes.cells_of(color as u8);
            let nearer = blocks & SIDES[usize::from(lowering)];
            let farther = blocks & SIDES[usize::from(raising)];
            let touching = |sides| halves(sides).0 | halves(sides).1;
            pairs &= match i32::from(travel) - later {
                ..0 => u32::MAX,
                0 => !touching(farther),
                1 => touching(nearer),
                2.. => return 0,
            };
            slack -= i32::from(travel);
            all_nearer |= nearer;
            all_farther |= farther;
        }

        // The two shifts of a move may add at most `slack` to the sum.
        let (near_left, near_right) = halves(all_nearer);
        let (far_left, far_right) = halves(all_farther);
        pairs
            & match slack {
                2.. => u32::MAX,
                1 => !(far_left & far_right),
                0 => (near_left | !far_right) & (near_right | !far_left),
                -1 => near_left & !far_right | near_right & !far_left,
                -2 => near_left & near_right,
                ..-2 => 0,
            }
    }
}

/// The travel of one color, from its column counts: an octal digit a column.
pub(crate) fn travel(counts: u16) -> u8 {
    TRAVEL[4 * usize::from(counts)]
}
