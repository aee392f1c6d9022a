use std::array;

use super::{FLOOR, Grid, ShiftTable, bits, upward};

/// The portable layout. Plane `k` is a mask with bit `k` of each cell's color; 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Planes([u64; 4]);

/// All ones if bit `k` of `color` is set, else zero.
#[inline(always)]
fn fill(color: u8, k: usize) -> u64 {
    u64::from(color >> k & 1).wrapping_neg()
}

/// For each byte, a word with a byte of ones for each of its bits.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < table.len() {
        table[byte] = table[byte / 2] << 8 | if byte % 2 == 1 { 0xff } else { 0 };
        byte += 1;
    }
    table
};

impl Planes {
    /// No blocks.
    pub const EMPTY: Self = Self([0; 4]);

    #[inline(always)]
    fn map(self, f: impl Fn(u64) -> u64) -> Self {
        Self([f(self.0[0]), f(self.0[1]), f(self.0[2]), f(self.0[3])])
    }

    /// The number of blocks in column `x`.
    #[inline]
    pub fn height(self, x: u32) -> u32 {
        ((self.occupied() >> (8 * x)) as u8).count_ones()
    }

    /// The number of blocks in the tallest column.
    #[inline]
    pub fn tallest(self) -> usize {
        let columns = self.occupied().to_le_bytes().into_iter();
        columns
            .fold(0, |rows, column| rows | column)
            .trailing_ones() as usize
    }

    /// The cells that hold `color`, which is not 0.
    #[inline(always)]
    pub fn cells_of(self, color: u8) -> u64 {
        let differs = |k: usize| self.0[k] ^ fill(color, k);
        !(differs(0) | differs(1) | differs(2) | differs(3))
    }

    /// Fills `cells`, which are empty or of that color already, with `color`.
    #[inline]
    #[must_use]
    pub fn painted(self, cells: u64, color: u8) -> Self {
        Self(array::from_fn(|k| self.0[k] | cells & fill(color, k)))
    }

    /// Slides a block in at `bit`, lifting those from there up. The column must have room.
    #[inline]
    #[must_use]
    pub fn inserted(self, bit: u32, color: u8) -> Self {
        let lifted = upward(bit);
        self.map(|plane| plane & !lifted | (plane & lifted) << 1)
            .painted(1 << bit, color)
    }

    /// The cells whose contents are not the same in `other`.
    #[inline]
    pub fn differences(self, other: Self) -> u64 {
        (0..self.0.len()).fold(0, |cells, k| cells | self.0[k] ^ other.0[k])
    }

    /// Exchanges left and right.
    #[inline]
    #[must_use]
    pub fn mirrored(self) -> Self {
        self.map(|plane| plane.swap_bytes() >> 24)
    }

    /// The colors of column `x`, a byte a cell, bottom first.
    #[inline]
    pub fn column_bytes(self, x: u32) -> u64 {
        let bytes = |k: usize| {
            SPREAD[usize::from((self.0[k] >> (8 * x)) as u8)] & 0x0101_0101_0101_0101 << k
        };
        bytes(0) | bytes(1) | bytes(2) | bytes(3)
    }
}

impl Grid for Planes {
    #[inline(always)]
    fn enter<R>(&self, f: impl FnOnce() -> R) -> R {
        f()
    }

    #[inline(always)]
    fn occupied(&self) -> u64 {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    #[inline(always)]
    fn color_at(&self, bit: u32) -> u8 {
        let [a, b, c, d] = self.map(|plane| plane >> bit & 1).0;
        (a | b << 1 | c << 2 | d << 3) as u8
    }

    #[inline(always)]
    fn cells_of(&self, color: u8) -> u64 {
        Self::cells_of(*self, color)
    }

    #[inline(always)]
    fn matches<const OFFSET: u32>(&self) -> u64 {
        self.occupied() & !self.map(|plane| plane ^ plane >> OFFSET).occupied()
    }

    #[inline(always)]
    fn shifting<const N: usize>(&self, tables: [ShiftTable; N]) -> [[u32; 2]; N] {
        // Left cells of pairs in the low half, right cells in the high half: a byte a shift.
        let sides = self.map(|plane| plane & 0xffff_ffff | plane >> 8 << 32);
        let mut found = [0; N];
        let mut rest = sides.occupied();
        while let Some(bit) = bits(rest).next() {
            let color = sides.color_at(bit);
            let blocks = sides.cells_of(color);
            for (found, table) in found.iter_mut().zip(&tables) {
                *found |= blocks & SPREAD[usize::from(table[usize::from(color)])];
            }
            rest &= !blocks;
        }
        found.map(|sides| [sides as u32, (sides >> 32) as u32])
    }

    #[inline(always)]
    fn packed(&self) -> [u64; 3] {
        let [a, b, c, d] = self.0;
        [a | d << 40, b | d >> 24 << 40, c]
    }

    #[inline(always)]
    fn swapped(&self, pair: u32) -> Self {
        self.map(|plane| {
            let change = (plane ^ plane >> 8) & 1 << pair;
            plane ^ change ^ change << 8
        })
    }

    #[inline(always)]
    fn keep(&self, mut kept: u64) -> Self {
        let mut planes = self.map(|plane| plane & kept);
        loop {
            // Adding 1 to a column clears exactly the blocks below its lowest gap.
            let floating = kept & (kept + FLOOR);
            if floating == 0 {
                return planes;
            }
            let lower = |mask: u64| mask & !floating | (mask & floating) >> 1;
            (planes, kept) = (planes.map(lower), lower(kept));
        }
    }
}
