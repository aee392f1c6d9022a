//! The hot search: can a board be cleared within so many moves?
//!
//! A shortest solution never swaps equal colors, so only changing moves are tried. A move is
//! *refuted* once it is known not to begin a solution within the moves left, and every prune here
//! skips only refuted moves. So each failure is a fact about the board alone, fit for the table.

use mayan_engine::kernel::{self, Grid};

use super::{Key, Node, Search};
use crate::Stopped;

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
    ///
    /// The search deepens two moves at a time. That finds a short solution without wandering off
    /// to the full depth first, and the shallower rounds cost little. It also means that *no board
    /// searched with k moves left can be cleared in k - 2*, or the round before would have won.
    pub(crate) fn clears_within<G: Grid>(
        &mut self,
        node: &Node<G>,
        moves: u8,
    ) -> Result<bool, Stopped> {
        let cleared = node.is_cleared();
        if cleared || moves == 0 {
            return Ok(cleared);
        }
        for limit in (2 - moves % 2..=moves).step_by(2) {
            if node.counts.allows(limit) && self.descend(node, limit, 0)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn descend<G: Grid>(
        &mut self,
        node: &Node<G>,
        moves: u8,
        refuted: u32,
    ) -> Result<bool, Stopped> {
        self.visit()?;
        if moves == 1 {
            return Ok(node.grid.enter(
                #[inline(always)]
                move || clears_at_once(node, refuted),
            ));
        }
        node.grid.enter(
            #[inline(always)]
            move || self.expand(node, moves, refuted),
        )
    }

    /// Searches a board that is not empty, skipping the pairs in `refuted`.
    #[inline(always)]
    fn expand<G: Grid>(
        &mut self,
        node: &Node<G>,
        moves: u8,
        refuted: u32,
    ) -> Result<bool, Stopped> {
        let key = Key::new(&node.grid, 0);
        let mut known = self.known.get(key).unwrap_or_default();
        if moves <= known.above || moves >= known.at_most {
            return Ok(moves >= known.at_most);
        }

        let mut untried = node.hopeful(!refuted, moves);
        if moves > 2 && self.known.is_large() {
            for pair in kernel::bits(untried.into()) {
                self.known.prefetch(&node.grid.played(pair));
            }
        }
        let quiet_swaps = node.grid.quiet_swaps();
        for pair in kernel::bits(untried.into()) {
            untried &= untried - 1;
            let mut child = *node;
            // Let s be a swap that clears nothing here, and t a move that clears nothing here and
            // displaces neither block of s. Then s, t and t, s lead to one board: the same blocks
            // go to the same cells before anything vanishes. So if s is refuted here, it is
            // refuted after t. It must be quiet *here*: that it was at the board where it was
            // first refuted is not enough.
            let commuting =
                |displaced: u64| quiet_swaps & !untried & !(displaced | displaced >> 8) as u32;
            let inherited = if quiet_swaps >> pair & 1 == 1 {
                child.counts.exchange(&node.grid, pair);
                child.grid = node.grid.swapped(pair);
                // Swapping back would reach this board with two moves fewer, which is too few.
                commuting(0x0101 << pair) | 1 << pair
            } else if child.advance(node, pair) == 0 {
                commuting((kernel::upward(pair) * 0x0101) & node.grid.occupied())
            } else if child.counts.allows(moves - 1) {
                0
            } else {
                continue;
            };
            if child.grid.is_empty() || self.descend(&child, moves - 1, inherited)? {
                known.at_most = moves;
                self.known.insert(key, known);
                return Ok(true);
            }
        }
        known.above = moves;
        self.known.insert(key, known);
        Ok(false)
    }
}

/// Whether one move can clear the board. That move must make a run.
#[inline(always)]
fn clears_at_once<G: Grid>(Node { grid, counts }: &Node<G>, refuted: u32) -> bool {
    let pairs =
        grid.changing_pairs() & !grid.quiet_swaps() & !refuted & counts.near_enough(grid, 0);
    for pair in kernel::bits(pairs.into()) {
        if grid.played(pair).is_empty() {
            return true;
        }
    }
    false
}
