use mayan_engine::kernel::{Cpu, Planes};

use super::travel::Census;

/// A board at rest, with its census.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) planes: Planes,
    census: Census,
}

impl Node {
    pub(crate) fn new(planes: Planes) -> Self {
        Self {
            planes,
            census: Census::new(planes),
        }
    }

    /// The changing moves that the travel bound allows as the first of at most `moves`.
    #[inline(always)]
    pub(crate) fn hopeful_pairs(&self, moves: u8) -> u32 {
        self.planes.changing_pairs() & self.census.hopeful_pairs(self.planes, moves)
    }

    /// The node after the move on `pair`, and the number of waves that vanished.
    #[inline(always)]
    pub(crate) fn play(&self, cpu: impl Cpu, pair: u32) -> (Self, u8) {
        let mut census = self.census.exchanged(self.planes, pair);
        let mut waves = 0;
        let planes = self.planes.swapped(pair).landed(cpu).cascade(
            cpu,
            #[inline(always)]
            |planes, vanishing| {
                census.remove(planes, vanishing);
                waves += 1;
            },
        );
        (Self { planes, census }, waves)
    }

    /// [`play`](Self::play), for a swap that is known to clear nothing.
    #[inline(always)]
    pub(crate) fn swap_quietly(&self, pair: u32) -> Self {
        Self {
            planes: self.planes.swapped(pair),
            census: self.census.exchanged(self.planes, pair),
        }
    }
}
