//! Every shortest solution of a puzzle, one at a time.

use std::collections::HashMap;

use mayan_engine::{
    Answer, Move,
    kernel::{self, Grid},
};

use crate::{
    Stopped,
    search::{Node, Search},
};

/// The shortest solutions of a puzzle, from the smallest up.
///
/// There are as many as [`Figures::solutions`](crate::Figures::solutions) says: each swap is written
/// in one way only, as a move to the right. They may be billions, so this holds only the boards
/// that they pass through, and iterating needs no more search.
#[derive(Clone, Debug, Default)]
pub struct ShortestSolutions {
    /// For each board, its winning moves and the boards that they lead to. The empty one has none.
    boards: Vec<Vec<(Move, usize)>>,
    /// The next solution: its boards, each with the place of its move among the winning ones.
    path: Vec<(usize, usize)>,
}

impl ShortestSolutions {
    pub(crate) fn find<G: Grid>(
        search: &mut Search,
        root: &Node<G>,
        steps: u8,
    ) -> Result<Self, Stopped> {
        let mut all = Self::default();
        if let Some(moves) = search.distance(root, steps)? {
            let root = all.add(search, &mut HashMap::new(), root, moves)?;
            all.descend(root);
        }
        Ok(all)
    }

    /// Adds `node`, which needs exactly `moves` moves, and returns its place in `boards`.
    fn add<G: Grid>(
        &mut self,
        search: &mut Search,
        places: &mut HashMap<[u64; 3], usize>,
        node: &Node<G>,
        moves: u8,
    ) -> Result<usize, Stopped> {
        let key = node.grid.packed();
        if let Some(&place) = places.get(&key) {
            return Ok(place);
        }
        search.visit()?;
        let mut winning = Vec::new();
        if moves > 0 {
            for (step, pair) in kernel::moves(&node.grid, node.hopeful_pairs(moves)) {
                let (child, _) = node.play(pair);
                if search.clears_within(&child, moves - 1)? {
                    winning.push((step, self.add(search, places, &child, moves - 1)?));
                }
            }
        }
        places.insert(key, self.boards.len());
        self.boards.push(winning);
        Ok(self.boards.len() - 1)
    }

    /// Completes the path with the smallest solution of `board`.
    fn descend(&mut self, mut board: usize) {
        while let Some(&(_, next)) = self.boards[board].first() {
            self.path.push((board, 0));
            board = next;
        }
    }
}

impl Iterator for ShortestSolutions {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        self.path.first()?;
        let steps = self
            .path
            .iter()
            .map(|&(board, at)| self.boards[board][at].0);
        let solution = Answer::Moves(steps.collect());
        while let Some((board, at)) = self.path.pop() {
            if let Some(&(_, next)) = self.boards[board].get(at + 1) {
                self.path.push((board, at + 1));
                self.descend(next);
                break;
            }
        }
        Some(solution)
    }
}
