//! The hot search: can a board be cleared within so many moves?
//!
//! It goes depth first, a [`Batch`] of boards at a time. A shortest solution never swaps equal
//! colors, so only changing moves are tried. Every prune skips only moves that can't begin a
//! solution within the moves left, so each failure is a fact about the board alone, fit for the
//! table.

use mayan_engine::kernel::Grid;

use super::{
    Node, Search,
    batch::{BATCH, Batch, below},
    key::ColorCodes,
    known::{AnyBoard, Keys, Lookups},
};
use crate::Stopped;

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
        if cleared || moves == 0 || !node.counts.allows(moves) {
            return Ok(cleared);
        }
        let spare = self.batches.take().and_then(|any| any.downcast().ok());
        let mut batches: Box<Vec<Batch<G>>> = spare.unwrap_or_default();
        let found = match ColorCodes::new(node) {
            Some(codes) => self.deepen(&codes, &mut batches, node, moves),
            None => self.deepen(&AnyBoard, &mut batches, node, moves),
        };
        *self.batches = Some(batches);
        found
    }

    fn deepen<G: Grid>(
        &mut self,
        keys: &impl Keys,
        batches: &mut Vec<Batch<G>>,
        root: &Node<G>,
        moves: u8,
    ) -> Result<bool, Stopped> {
        for limit in (2 - moves % 2..=moves).step_by(2) {
            if root.counts.allows(limit) {
                let depths = batches.len().max(usize::from(limit) + 1);
                batches.resize_with(depths, || Batch::new(root));
                batches[0].start(root);
                self.round_start = self.nodes;
                if self.descend(keys, batches, limit)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// How many boards to put in the next batch. The work on those after a solution is lost, so
    /// batches start small, and grow with the work that the round has taken.
    #[inline(always)]
    fn batch_size(&self) -> usize {
        (8 + (self.nodes - self.round_start) / 8).min(BATCH as u64) as usize
    }

    /// An open board of the first batch that `moves` moves can clear, if there is one. The other
    /// batches are for the boards after each move.
    #[inline(always)]
    fn descend<G: Grid>(
        &mut self,
        keys: &impl Keys,
        batches: &mut [Batch<G>],
        moves: u8,
    ) -> Result<Option<usize>, Stopped> {
        let (batch, deeper) = batches.split_first_mut().expect("a batch for each depth");
        self.visit_many(batch.open.count_ones())?;
        let cpu = batch.nodes[0].grid;
        if moves == 1 {
            return Ok(cpu.enter(
                #[inline(always)]
                move || batch.cleared_at_once(&mut deeper[0]),
            ));
        }
        cpu.enter(
            #[inline(always)]
            move || self.expand(keys, batch, deeper, moves),
        )
    }

    #[inline(always)]
    fn expand<G: Grid>(
        &mut self,
        keys: &impl Keys,
        batch: &mut Batch<G>,
        deeper: &mut [Batch<G>],
        moves: u8,
    ) -> Result<Option<usize>, Stopped> {
        let mut lookups = Lookups::new();
        if let Some(board) = lookups.sift(&mut self.known, keys, batch, moves) {
            return Ok(Some(board));
        }
        let mut buffer = [0; BATCH];
        let mut untried = batch.moves(&mut buffer, moves - 1);
        while !untried.is_empty() {
            let size = self.batch_size();
            let found = match deeper[0].fill(batch, &mut untried, size, moves - 1) {
                None => self.descend(keys, deeper, moves - 1)?,
                empty => empty,
            };
            if let Some(child) = found {
                // The boards before the first one with a child in this batch have all failed.
                let (failed, board) = (below(deeper[0].parent(0)), deeper[0].parent(child));
                lookups.store_failures(&mut self.known, batch.open & failed, moves);
                lookups.store_success(&mut self.known, board, moves);
                return Ok(Some(board));
            }
        }
        lookups.store_failures(&mut self.known, batch.open, moves);
        Ok(None)
    }
}
