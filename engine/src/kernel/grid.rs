/// For each color, a set of *shifts*: bit `x` is a block going right from column `x`, and bit
/// `4 + x` one going left into column `x`. Entry 0, of the empty cell, must be 0.
pub type ShiftTable = [u8; 16];

/// Blocks on a board, in a layout that suits some CPU. The rules are written once, here, over the
/// few operations that each layout supplies.
pub trait Grid: Copy + Send + Sync + 'static {
    /// Calls `f` in a function compiled for the CPU features that this layout needs.
    ///
    /// Only code that is inlined into that function is fast. So mark `f` and what it calls
    /// `#[inline(always)]`, and enter again at each recursive call.
    fn enter<R>(&self, f: impl FnOnce() -> R) -> R;

    /// Hints that `value` will soon be read.
    #[inline(always)]
    fn prefetch<T>(&self, _value: &T) {}

    /// The cells that hold a block.
    fn occupied(&self) -> u64;

    /// The color in the cell at `bit`, or 0.
    fn color_at(&self, bit: u32) -> u8;

    /// The cells that hold `color`, which is not 0.
    fn cells_of(&self, color: u8) -> u64;

    /// The colors in the left and the right cell of `pair`.
    #[inline(always)]
    fn colors_of(&self, pair: u32) -> [u8; 2] {
        [self.color_at(pair), self.color_at(pair + 8)]
    }

    /// The blocks whose color is that of the cell `OFFSET` bits higher: 1, 7, 8, 9 or 16.
    fn matches<const OFFSET: u32>(&self) -> u64;

    /// For each table, the pairs whose move is one of its shifts for the left block, and those
    /// where it is for the right block.
    fn shifting<const N: usize>(&self, tables: [ShiftTable; N]) -> [[u32; 2]; N];

    /// The whole board, in words that are all zero only for the empty one. The top byte of the
    /// last is always zero.
    fn packed(&self) -> [u64; 3];

    /// The bits of `cells` at the blocks of `occupied`, side by side from bit 0 up. The blocks must
    /// have landed, and `cells` must be among them.
    #[inline(always)]
    fn compressed(&self, cells: u64, occupied: u64) -> u64 {
        let column = |mask: u64, x: u32| mask >> (8 * x) & 0xff;
        (0..5).rev().fold(0, |bits, x| {
            bits << column(occupied, x).trailing_ones() | column(cells, x)
        })
    }

    /// Exchanges the two cells of `pair`. Nothing falls yet.
    #[must_use]
    fn swapped(&self, pair: u32) -> Self;

    /// Removes all blocks but those in `kept`, and lets these fall.
    #[must_use]
    fn keep(&self, kept: u64) -> Self;

    /// Whether there is no block.
    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.occupied() == 0
    }

    /// The blocks in a row or column run of three or more.
    #[inline(always)]
    fn runs(&self) -> u64 {
        let (above, right) = (self.matches::<1>(), self.matches::<8>());
        let (columns, rows) = (above & above >> 1, right & right >> 8);
        columns | columns << 1 | columns << 2 | rows | rows << 8 | rows << 16
    }

    /// The pairs that hold a block: every move there is.
    #[inline(always)]
    fn all_pairs(&self) -> u32 {
        (self.occupied() | self.occupied() >> 8) as u32
    }

    /// The pairs of two blocks of one color.
    #[inline(always)]
    fn idle_pairs(&self) -> u32 {
        self.matches::<8>() as u32
    }

    /// The pairs whose cells differ: the moves that change the board.
    #[inline(always)]
    fn changing_pairs(&self) -> u32 {
        self.all_pairs() & !self.idle_pairs()
    }

    /// The pairs of a block and an empty cell.
    #[inline(always)]
    fn drop_pairs(&self) -> u32 {
        (self.occupied() ^ self.occupied() >> 8) as u32
    }

    /// The pairs of two unlike blocks.
    #[inline(always)]
    fn swap_pairs(&self) -> u32 {
        self.changing_pairs() & !self.drop_pairs()
    }

    /// The pairs of two unlike blocks whose swap makes no run, on a board without one.
    ///
    /// A new run holds one of the two blocks and not the other, so it goes on from that block's
    /// new cell sideways (away from the pair), upward, downward, or both up and down.
    #[inline(always)]
    fn quiet_swaps(&self) -> u32 {
        let (above, right) = (self.matches::<1>(), self.matches::<8>());
        let (rising, falling) = (self.matches::<9>(), self.matches::<7>());
        let two_right = self.matches::<16>();
        let vertical =
            |up: u64, down: u64, column: u64| up & down | up & column >> 1 | down & column << 2;
        let rightward = two_right & right >> 16 | vertical(rising, falling, above >> 8);
        let leftward = two_right << 8 & right << 16 | vertical(falling >> 1, rising << 1, above);
        self.swap_pairs() & !(rightward | leftward) as u32
    }

    /// Exchanges the two cells of `pair`, and lets every block land. Nothing vanishes yet.
    #[inline(always)]
    #[must_use]
    fn moved(&self, pair: u32) -> Self {
        let dropped = u64::from(self.drop_pairs() & 1 << pair);
        self.swapped(pair)
            .keep(self.occupied() ^ dropped ^ dropped << 8)
    }

    /// Clears runs and lets blocks fall until none is left, showing each wave (the blocks, and
    /// the mask of those about to vanish) to `on_wave`. The blocks must have landed.
    #[inline(always)]
    #[must_use]
    fn cascade(mut self, mut on_wave: impl FnMut(&Self, u64)) -> Self {
        loop {
            let runs = self.runs();
            if runs == 0 {
                return self;
            }
            on_wave(&self, runs);
            self = self.keep(self.occupied() & !runs);
        }
    }

    /// The end of the [cascade](Self::cascade).
    #[inline(always)]
    #[must_use]
    fn resolved(self) -> Self {
        self.cascade(|_, _| ())
    }

    /// Plays the move that exchanges `pair`, to its end.
    #[inline(always)]
    #[must_use]
    fn played(&self, pair: u32) -> Self {
        self.moved(pair).resolved()
    }
}
