//! The hot search: can a board be cleared within so many moves?
//!
//! A shortest solution never swaps equal colors, so only changing moves are tried. A move is
//! *refuted* once it is known not to begin a solution within the moves left, and every prune here
//! skips only refuted moves. So each failure is a fact about the board alone, fit for the table.

use mayan_engine::kernel::{self, Cpu, Planes, Task};

use super::{Key, Node, Search};
use crate::Stopped;

/// Deepening finds a short solution without wandering off to the full depth first. It goes in
/// strides, so that the shallower rounds cost next to nothing.
const STRIDE: u8 = 3;

/// What is known of the length of a board's shortest solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Known {
    above: u8,
    at_most: u8,
}

impl Default for Known {
    fn default() -> Self {
        Self {
            above: 0,
            at_most: u8::MAX,
        }
    }
}

impl Search {
    /// Whether at most `moves` moves can clear the board.
    pub(crate) fn clears_within(&mut self, node: &Node, moves: u8) -> Result<bool, Stopped> {
        struct Within<'a>(&'a mut Search, &'a Node, u8);

        impl Task for Within<'_> {
            type Output = Result<bool, Stopped>;

            fn run(self, cpu: impl Cpu) -> Self::Output {
                let Self(search, node, moves) = self;
                for limit in ((moves - 1) % STRIDE + 1..=moves).step_by(STRIDE.into()) {
                    if search.descend(cpu, node, limit, 0)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }

        if node.planes.is_empty() || moves == 0 {
            return Ok(node.planes.is_empty());
        }
        self.backend.run(Within(self, node, moves))
    }

    #[inline(always)]
    fn descend(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: u8,
        refuted: u32,
    ) -> Result<bool, Stopped> {
        cpu.enter(
            #[inline(always)]
            || self.expand(cpu, node, moves, refuted),
        )
    }

    /// Searches a board that is not empty, skipping the pairs in `refuted`.
    #[inline(always)]
    fn expand(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        moves: u8,
        mut refuted: u32,
    ) -> Result<bool, Stopped> {
        self.visit()?;
        if moves == 1 {
            return Ok(clears_at_once(cpu, node, refuted));
        }
        let key = Key::new(node.planes, 0);
        let mut known = self.known.get(key).unwrap_or_default();
        if moves <= known.above || moves >= known.at_most {
            return Ok(moves >= known.at_most);
        }

        let quiet_swaps = !may_clear(node.planes);
        for pair in kernel::bits((node.hopeful_pairs(moves) & !refuted).into()) {
            // Let s and t be swaps that clear nothing here and share no cell. Then s, t and t, s
            // lead to one board: the same cells are exchanged before anything vanishes. So if s
            // is refuted here, it is refuted after t. It must be quiet *here*: that it was at the
            // board where it was first refuted is not enough.
            let (child, inherited) = if quiet_swaps >> pair & 1 == 1 {
                let overlapping = (0x01_0101_u64 << pair >> 8) as u32;
                (
                    node.swap_quietly(pair),
                    refuted & quiet_swaps & !overlapping,
                )
            } else {
                (node.play(cpu, pair).0, 0)
            };
            if child.planes.is_empty() || self.descend(cpu, &child, moves - 1, inherited)? {
                known.at_most = moves;
                self.known.insert(key, known);
                return Ok(true);
            }
            refuted |= 1 << pair;
        }
        known.above = moves;
        self.known.insert(key, known);
        Ok(false)
    }
}

/// Whether one move can clear the board. That move must make a run.
#[inline(always)]
fn clears_at_once(cpu: impl Cpu, node: &Node, refuted: u32) -> bool {
    let pairs = node.hopeful_pairs(1) & may_clear(node.planes) & !refuted;
    for pair in kernel::bits(pairs.into()) {
        if node.planes.played(cpu, pair).is_empty() {
            return true;
        }
    }
    false
}

/// The changing pairs but for the swaps that make no run.
#[inline(always)]
fn may_clear(planes: Planes) -> u32 {
    planes.clearing_swaps() | planes.drop_pairs()
}
