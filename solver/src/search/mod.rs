//! Answers and shortest solutions.
//!
//! Nearly all the time goes into one question, "can this board be cleared within k moves?"
//! ([`within`]). Everything else walks down the few boards for which the reply is yes.

mod answer;
mod node;
mod table;
mod travel;
mod within;

use mayan_engine::{Puzzle, kernel::Grid};
pub(crate) use node::Node;
pub(crate) use table::{Key, Table};
pub(crate) use travel::travel;

use crate::{Control, Stopped};

/// What a search keeps from one question to the next.
#[derive(Debug)]
pub(crate) struct Search {
    pub(crate) control: Control,
    known: Table<within::Known>,
    memory: usize,
    nodes: u64,
}

impl Search {
    /// Nodes between two looks at the control: about a millisecond.
    const POLL_NODES: u64 = 1 << 12;

    pub(crate) fn new(memory: usize) -> Self {
        Self {
            control: Control::new(),
            known: Table::new(Self::known_share(memory)),
            memory,
            nodes: 0,
        }
    }

    pub(crate) fn set_memory(&mut self, memory: usize) {
        self.known = Table::new(Self::known_share(memory));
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
        // the table. Others share next to nothing, and are quickest in a table that fits them.
        if puzzle.steps() < 8 || puzzle.board().blocks() > 12 {
            self.known.age();
        }
        self.control.check()
    }

    /// Counts a node.
    #[inline(always)]
    pub(crate) fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::POLL_NODES) {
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
