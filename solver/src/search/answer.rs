//! The smallest sequence of exactly so many moves.

use mayan_engine::{
    Answer, Move,
    kernel::{self, Grid},
};

use super::{Key, Node, Search, Table};
use crate::Stopped;

impl Search {
    pub(crate) fn answer<G: Grid>(&mut self, root: &Node<G>, moves: u8) -> Result<Answer, Stopped> {
        let mut walk = AnswerSearch {
            dead_ends: self.memo(),
            search: self,
            moves: Vec::with_capacity(moves.into()),
        };
        Ok(if walk.extend(root, moves)? {
            Answer::Moves(walk.moves)
        } else {
            Answer::Impossible
        })
    }
}

/// A depth-first walk in the contest's order, so the first solution is the smallest.
struct AnswerSearch<'a> {
    search: &'a mut Search,
    moves: Vec<Move>,
    /// Boards that can't be cleared in exactly as many moves as their tag, though fewer may do.
    dead_ends: Table<()>,
}

impl AnswerSearch<'_> {
    fn extend<G: Grid>(&mut self, node: &Node<G>, moves: u8) -> Result<bool, Stopped> {
        node.grid.enter(
            #[inline(always)]
            || self.try_moves(node, moves),
        )
    }

    #[inline(always)]
    fn try_moves<G: Grid>(&mut self, node: &Node<G>, moves: u8) -> Result<bool, Stopped> {
        if node.grid.is_empty() || moves == 0 {
            return Ok(node.grid.is_empty() && moves == 0);
        }
        self.search.visit()?;
        let key = Key::new(&node.grid, moves);
        if self.dead_ends.get(key).is_some() {
            return Ok(false);
        }

        // All swaps of equal colors lead to the same board, so only the first can be in the
        // smallest solution. Likewise a left move onto a block has a twin that sorts earlier.
        let idle = node.grid.idle_pairs();
        let pairs = node.hopeful_pairs(moves) | idle & idle.wrapping_neg();
        for (step, pair) in kernel::moves(&node.grid, pairs) {
            let child = if idle >> pair & 1 == 1 {
                *node
            } else {
                node.play(pair).0
            };
            // A solution of exactly so many moves is one within so many.
            if self.search.clears_within(&child, moves - 1)? {
                self.moves.push(step);
                if self.extend(&child, moves - 1)? {
                    return Ok(true);
                }
                self.moves.pop();
            }
        }
        self.dead_ends.insert(key, ());
        Ok(false)
    }
}
