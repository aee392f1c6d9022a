use super::{CELLS, Cpu, upward};

/// Blocks as four masks: plane `k` holds bit `k` of each cell's color, and 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Planes(pub [u64; 4]);

/// All ones if bit `k` of `color` is set, else zero.
#[inline(always)]
fn fill(color: u8, k: usize) -> u64 {
    u64::from(color >> k & 1).wrapping_neg()
}

impl Planes {
    /// No blocks.
    pub const EMPTY: Self = Self([0; 4]);

    /// Applies `f` to each plane.
    #[inline(always)]
    #[must_use]
    pub fn map(self, f: impl Fn(u64) -> u64) -> Self {
        Self([f(self.0[0]), f(self.0[1]), f(self.0[2]), f(self.0[3])])
    }

    /// The cells that hold a block.
    #[inline(always)]
    pub fn occupied(self) -> u64 {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    /// Whether there is no block.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.occupied() == 0
    }

    /// The number of blocks in column `x`.
    #[inline(always)]
    pub fn height(self, x: u32) -> u32 {
        ((self.occupied() >> (8 * x)) as u8).count_ones()
    }

    /// The color in the cell at `bit`, or 0.
    #[inline(always)]
    pub fn color_at(self, bit: u32) -> u8 {
        let [a, b, c, d] = self.map(|plane| plane >> bit & 1).0;
        (a | b << 1 | c << 2 | d << 3) as u8
    }

    /// The cells that hold `color`, which is not 0.
    #[inline(always)]
    pub fn cells_of(self, color: u8) -> u64 {
        let differs = |k: usize| self.0[k] ^ fill(color, k);
        !(differs(0) | differs(1) | differs(2) | differs(3))
    }

    /// Fills `cells`, which are empty or of that color already, with `color`.
    #[inline(always)]
    #[must_use]
    pub fn painted(self, cells: u64, color: u8) -> Self {
        Self(std::array::from_fn(|k| self.0[k] | cells & fill(color, k)))
    }

    /// Slides a block in at `bit`, lifting those from there up. The column must have room.
    #[inline]
    #[must_use]
    pub fn inserted(self, bit: u32, color: u8) -> Self {
        let lifted = upward(bit);
        self.map(|plane| plane & !lifted | (plane & lifted) << 1)
            .painted(1 << bit, color)
    }

    /// Exchanges left and right.
    #[inline]
    #[must_use]
    pub fn mirrored(self) -> Self {
        self.map(|plane| plane.swap_bytes() >> 24)
    }

    /// The cells whose content is not that of the cell `offset` bits higher.
    #[inline(always)]
    fn differs(self, offset: u32) -> u64 {
        self.map(|plane| plane ^ plane >> offset).occupied()
    }

    /// The blocks whose color is that of the cell `offset` bits higher.
    #[inline(always)]
    fn matches(self, offset: u32) -> u64 {
        self.occupied() & !self.differs(offset)
    }

    /// The blocks in a row or column run of three or more.
    #[inline(always)]
    pub fn runs(self) -> u64 {
        let (above, right) = (self.matches(1), self.matches(8));
        let (columns, rows) = (above & above >> 1, right & right >> 8);
        columns | columns << 1 | columns << 2 | rows | rows << 8 | rows << 16
    }

    /// The pairs whose cells differ: the moves that change the board.
    #[inline(always)]
    pub fn changing_pairs(self) -> u32 {
        self.differs(8) as u32
    }

    /// The pairs of two blocks of one color.
    #[inline(always)]
    pub fn idle_pairs(self) -> u32 {
        self.matches(8) as u32
    }

    /// The pairs of a block and an empty cell.
    #[inline(always)]
    pub fn drop_pairs(self) -> u32 {
        (self.occupied() ^ self.occupied() >> 8) as u32
    }

    /// The pairs whose swap makes a run. Only bits of two unlike blocks, on a board without a
    /// run, have meaning.
    ///
    /// A new run holds one of the two blocks and not the other, so it goes on from that block's
    /// new cell sideways (away from the pair), upward, downward, or both up and down.
    #[inline(always)]
    pub fn clearing_swaps(self) -> u32 {
        let (above, right, two_right) = (self.matches(1), self.matches(8), self.matches(16));
        let (rising, falling) = (self.matches(9), self.matches(7));
        let vertical =
            |up: u64, down: u64, column: u64| up & down | up & column >> 1 | down & column << 2;
        let rightward = two_right & right >> 16 | vertical(rising, falling, above >> 8);
        let leftward = two_right << 8 & right << 16 | vertical(falling >> 1, rising << 1, above);
        (rightward | leftward) as u32
    }

    /// Exchanges the two cells of `pair`. Nothing falls yet.
    #[inline(always)]
    #[must_use]
    pub fn swapped(self, pair: u32) -> Self {
        self.map(|plane| {
            let change = (plane ^ plane >> 8) & 1 << pair;
            plane ^ change ^ change << 8
        })
    }

    /// Lets every block fall.
    #[inline(always)]
    #[must_use]
    pub fn landed(self, cpu: impl Cpu) -> Self {
        cpu.keep(self, self.occupied())
    }

    /// Clears runs and lets blocks fall until none is left, showing each wave (the blocks, and
    /// the mask of those about to vanish) to `on_wave`. The blocks must have landed.
    #[inline(always)]
    #[must_use]
    pub fn cascade(mut self, cpu: impl Cpu, mut on_wave: impl FnMut(Self, u64)) -> Self {
        debug_assert_eq!(self.occupied() & !CELLS, 0);
        loop {
            let runs = self.runs();
            if runs == 0 {
                return self;
            }
            on_wave(self, runs);
            self = cpu.keep(self, self.occupied() & !runs);
        }
    }

    /// The end of the [cascade](Self::cascade).
    #[inline(always)]
    #[must_use]
    pub fn resolved(self, cpu: impl Cpu) -> Self {
        self.cascade(cpu, |_, _| ())
    }

    /// Plays the move that exchanges `pair`, to its end.
    #[inline(always)]
    #[must_use]
    pub fn played(self, cpu: impl Cpu, pair: u32) -> Self {
        self.swapped(pair).landed(cpu).resolved(cpu)
    }
}
