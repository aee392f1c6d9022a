use crate::kernel::{self, Grid, Planes};

/// Three cells in a line, as a mask. Every wave is a union of triples, each of one color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triple(pub u64);

impl Triple {
    const ROW: u64 = 0x01_0101;
    const COLUMN: u64 = 0b111;

    /// The triple that goes right from the cell at `first`.
    #[inline]
    pub fn row(first: u32) -> Self {
        Self(Self::ROW << first)
    }

    /// The triple that goes up from the cell at `first`.
    #[inline]
    pub fn column(first: u32) -> Self {
        Self(Self::COLUMN << first)
    }
}

/// A wave being put back into the board that it vanished from.
#[derive(Clone, Copy, Debug)]
pub struct WaveBuilder {
    /// The board after the wave.
    after: Planes,
    /// The runs of that board, which this wave must break.
    later_runs: u64,
    /// The wave's blocks, where they stand just before they vanish.
    blocks: Planes,
    /// The cells that the board and the wave fill together.
    filled: u64,
}

impl WaveBuilder {
    /// A wave with no blocks yet, which leaves the board `after`.
    #[inline]
    pub fn new(after: Planes) -> Self {
        Self {
            after,
            later_runs: after.runs(),
            blocks: Planes::EMPTY,
            filled: after.occupied(),
        }
    }

    /// The wave's own blocks.
    #[inline]
    pub fn blocks(&self) -> Planes {
        self.blocks
    }

    /// The first cells of the row triples, and of the column triples, that can be added.
    ///
    /// Taking a wave's triples lowest first, each rests on the board or on earlier ones. So asking
    /// for support at once loses no wave.
    #[inline]
    pub fn places(&self) -> (u64, u64) {
        let own = self.blocks.occupied();
        let with_room_for = |blocks: u32| !((self.filled >> (7 - blocks) & kernel::FLOOR) * 0xff);
        let supported = (self.filled << 1 | kernel::FLOOR) & kernel::CELLS;
        let open = supported & (own | with_room_for(1));
        let rows = open & open >> 8 & open >> 16;

        // A column triple needs room for those of its cells that the wave doesn't have yet.
        let (a, b, c) = (own, own >> 1, own >> 2);
        let roomy = with_room_for(3)
            | with_room_for(2) & (a | b | c)
            | with_room_for(1) & (a & b | a & c | b & c);
        (rows, supported & roomy & (0x1f * kernel::FLOOR))
    }

    /// Adds a triple from [`places`](Self::places), unless it covers the wave's blocks of
    /// another color.
    #[inline]
    pub fn with(mut self, Triple(cells): Triple, color: u8) -> Option<Self> {
        let own = self.blocks.occupied();
        if cells & own & !self.blocks.cells_of(color) != 0 {
            return None;
        }
        for bit in kernel::bits(cells & !own) {
            self.filled |= self.filled + (1 << (bit & !7));
        }
        self.blocks = self.blocks.painted(cells, color);
        Some(self)
    }

    /// The board before the wave, if exactly the wave's blocks would vanish from it.
    #[inline]
    pub fn before(&self) -> Option<Planes> {
        let own = self.blocks.occupied();
        // A quick refusal of most draws: a run that lies below the wave stays as it is.
        let ceilings = own | !kernel::CELLS;
        let untouched = (ceilings - kernel::FLOOR) & !ceilings;
        if self.later_runs != 0 && self.later_runs & !untouched == 0 {
            return None;
        }
        let before = kernel::bits(own).fold(self.after, |planes, bit| {
            planes.inserted(bit, self.blocks.color_at(bit))
        });
        (before.runs() == own).then_some(before)
    }
}
