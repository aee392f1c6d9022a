use mayan_engine::kernel::{self, Grid};

use super::travel::ColumnCounts;

/// A board at rest, with its column counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<G> {
    pub(crate) grid: G,
    pub(super) counts: ColumnCounts,
}

/// These enter the CPU's features by themselves, for callers outside the hot search.
impl<G: Grid> Node<G> {
    pub(crate) fn new(grid: G) -> Self {
        let counts = grid.enter(
            #[inline(always)]
            || ColumnCounts::new(&grid),
        );
        Self { grid, counts }
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.grid.enter(
            #[inline(always)]
            || self.grid.is_empty(),
        )
    }

    pub(super) fn blocks(&self) -> u32 {
        self.grid.enter(
            #[inline(always)]
            || self.grid.occupied().count_ones(),
        )
    }

    /// The changing moves that the travel bound allows as the first of at most `moves`.
    pub(crate) fn hopeful_pairs(&self, moves: u8) -> u32 {
        let Self { grid, counts } = self;
        grid.enter(
            #[inline(always)]
            || {
                let near = grid.changing_pairs() & counts.near_enough(grid, moves - 1);
                let mut hopeful = 0;
                for pair in kernel::bits(near.into()) {
                    hopeful |= u32::from(counts.cheap_enough(grid, pair, moves - 1)) << pair;
                }
                hopeful
            },
        )
    }

    /// The node after the changing move on `pair`, and the number of waves that vanished.
    pub(crate) fn play(&self, pair: u32) -> (Self, u8) {
        self.grid.enter(
            #[inline(always)]
            || {
                let (mut counts, mut waves) = (self.counts, 0);
                counts.set_exchanged(&self.counts, &self.grid, pair);
                let grid = self.grid.moved(pair).cascade(
                    #[inline(always)]
                    |grid, vanishing| {
                        counts.remove(grid, vanishing);
                        waves += 1;
                    },
                );
                (Self { grid, counts }, waves)
            },
        )
    }
}
