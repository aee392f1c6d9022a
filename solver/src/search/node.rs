use mayan_engine::kernel::Grid;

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

    /// The changing moves that the travel bound allows as the first of at most `moves`.
    pub(crate) fn hopeful_pairs(&self, moves: u8) -> u32 {
        self.grid.enter(
            #[inline(always)]
            || self.hopeful(u32::MAX, moves),
        )
    }

    /// The node after the changing move on `pair`, and the number of waves that vanished.
    pub(crate) fn play(&self, pair: u32) -> (Self, u8) {
        self.grid.enter(
            #[inline(always)]
            || {
                let mut child = *self;
                let waves = child.advance(self, pair);
                (child, waves)
            },
        )
    }
}

impl<G: Grid> Node<G> {
    /// [`hopeful_pairs`](Self::hopeful_pairs), among `pairs`.
    #[inline(always)]
    pub(super) fn hopeful(&self, pairs: u32, moves: u8) -> u32 {
        let Self { grid, counts } = self;
        let near = pairs & grid.changing_pairs() & counts.near_enough(grid, moves - 1);
        counts.cheap_enough(grid, near, moves - 1)
    }

    /// Turns this copy of `parent` into its child by `pair`, and returns the number of waves.
    #[inline(always)]
    pub(super) fn advance(&mut self, parent: &Self, pair: u32) -> u8 {
        let mut waves = 0;
        self.counts.exchange(&parent.grid, pair);
        self.grid = parent.grid.moved(pair).cascade(
            #[inline(always)]
            |grid, vanishing| {
                self.counts.remove(grid, vanishing);
                waves += 1;
            },
        );
        waves
    }
}
