//! Answers and shortest solutions.
//!
//! Nearly all the time goes into one question, "can this board be cleared within k moves?"
//! ([`within`]). Everything else walks down the few boards for which the reply is yes.

mod answer;
mod batch;
mod commute;
mod key;
mod known;
mod move_list;
mod node;
mod table;
#[cfg(test)]
mod tests;
mod travel;
mod within;

use std::{any::Any, panic::AssertUnwindSafe};

pub(crate) use key::Key;
use known::Known;
use mayan_engine::{Puzzle, kernel::Grid};
pub(crate) use node::Node;
pub(crate) use table::Table;
pub(crate) use travel::travel;

use crate::{Control, Stopped};

/// What a search keeps from one question to the next.
#[derive(Debug)]
pub(crate) struct Search {
    pub(crate) control: Control,
    known: Known,
    /// The batches of the last search, in whichever layout it used, so that the next needn't make any.
    batches: AssertUnwindSafe<Option<Box<dyn Any + Send + Sync>>>,
    memory: usize,
    nodes: u64,
    /// The count of nodes when the current round of deepening began.
    round_start: u64,
}

impl Search {
    /// Nodes between two looks at the control: about a millisecond.
    const POLL_NODES: u64 = 1 << 12;

    pub(crate) fn new(memory: usize) -> Self {
        Self {
            control: Control::new(),
            known: Known::new(Self::known_share(memory)),
            batches: AssertUnwindSafe(None),
            memory,
            nodes: 0,
            round_start: 0,
        }
    }

    pub(crate) fn set_memory(&mut self, memory: usize) {
        self.known = Known::new(Self::known_share(memory));
        self.memory = memory;
    }

    fn known_share(memory: usize) -> usize {
        memory / 4 * 3
    }

    /// A table for the length of one question. Only one may live at a time.
    pub(crate) fn memo<V: Copy + Default>(&self) -> Table<V> {
        Table::new(self.memory - Self::known_share(self.memory))
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Starts a question about `puzzle`.
    pub(crate) fn begin(&mut self, puzzle: &Puzzle) -> Result<(), Stopped> {
        // Deep searches of small boards keep meeting the same positions, so these go on filling
        // their table. Others share next to nothing, and are quickest in a table that fits them.
        self.known.any.age();
        if puzzle.steps() < 8 || puzzle.board().blocks() > 12 {
            self.known.small.age();
        }
        self.control.check()
    }

    /// Counts a node.
    #[inline(always)]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        self.visit_many(1)
    }

    /// Counts up to [`POLL_NODES`](Self::POLL_NODES) nodes.
    #[inline(always)]
    fn visit_many(&mut self, nodes: u32) -> Result<(), Stopped> {
        self.nodes += u64::from(nodes);
        if self.nodes % Self::POLL_NODES < nodes.into() {
            self.poll()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn poll(&self) -> Result<(), Stopped> {
        self.control.add_nodes(Self::POLL_NODES);
        self.control.check()
    }

    /// The length of the shortest solution, if it is at most `limit`.
    pub(crate) fn distance<G: Grid>(
        &mut self,
        node: &Node<G>,
        limit: u8,
    ) -> Result<Option<u8>, Stopped> {
        for moves in 1..=limit {
            if self.clears_within(node, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }
}
