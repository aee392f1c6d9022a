//! Hill climbing by small changes.
//!
//! With few moves, it explores crowded boards of two colors, whose cascades a walk can't build. With
//! more, a board is too slow to solve for that, so it keeps to changes that leave the answer a
//! solution, such as one more wave.

use mayan_engine::{Board, Move};
use mayan_solver::{Solver, Stopped};

use super::{
    Attempt, Test,
    changes::changed,
    rated::{Rated, Scope},
    slot::SHALLOW,
};
use crate::contest::boards::{scattered, without_gaps};

/// Up to this n, a climb also tries boards that its answer doesn't clear: one in so many of those.
pub(super) const QUICK: usize = 3;
const BROKEN_SOLUTION_ODDS: usize = 4;
/// How many boards a climb may solve, for each n from 1, and in the bottom row.
const MAX_SOLVES: [usize; SHALLOW] = [400, 1000, 200, 30, 30];
const MAX_SOLVES_IN_BOTTOM_ROW: usize = 8;
/// How many it may draw for each of those.
const DRAWS_PER_SOLVE: usize = 50;

impl Attempt {
    /// Keeps every change that is no worse. It starts from the old test, or from the best of some
    /// random boards.
    pub(super) fn climb(&mut self, solver: &mut Solver) -> Result<Option<Test>, Stopped> {
        let (is_quick, is_row) = (self.slot.steps <= QUICK, self.slot.ceiling() == 1);
        let budget = if is_row {
            MAX_SOLVES_IN_BOTTOM_ROW
        } else {
            MAX_SOLVES[self.slot.steps - 1]
        };
        let random_boards = match self.rng.below(2) {
            _ if is_row => budget,
            0 if is_quick && self.slot.colors().0 <= 2 => budget / 2,
            _ => 0,
        };
        let mut best = (random_boards == 0).then(|| self.old.clone());
        let mut tried = 0;
        for _ in 0..DRAWS_PER_SOLVE * budget {
            let board = match &best {
                _ if tried == budget => break,
                Some(best) if tried >= random_boards => self.neighbor(best),
                _ => Some(self.random_board()),
            };
            let Some(puzzle) = board.and_then(|board| self.slot.puzzle(without_gaps(board))) else {
                continue;
            };
            tried += 1;
            let scope = Scope {
                is_whole: true,
                variants: &self.gap.variants,
                end: None,
            };
            if let Some(test) = self.slot.test(solver, puzzle)?
                && let new = Rated::within(solver, test, scope)?
                && (best.as_ref()).is_none_or(|best| self.gap.score(&new) >= self.gap.score(best))
                && self.slot.figures_fit(solver, &puzzle)?
            {
                best = Some(new);
            }
        }
        let best = best.filter(|best| self.gap.score(best) >= self.gap.score(&self.old));
        Ok(best.map(|best| best.test))
    }

    fn neighbor(&mut self, of: &Rated) -> Option<Board> {
        let (is_quick, rng) = (self.slot.steps <= QUICK, &mut self.rng);
        let board = changed(rng, of.board(), if is_quick { 2 } else { 11 })?;
        let is_tried = is_solution(board, of.test.1.moves())
            || is_quick && rng.below(BROKEN_SOLUTION_ODDS) == 0;
        is_tried.then_some(board)
    }

    /// A board of two colors, more often tall than low. The bottom row has room for only one.
    fn random_board(&mut self) -> Board {
        let (ceiling, rng) = (self.slot.ceiling(), &mut self.rng);
        if ceiling == 1 {
            return scattered(rng, 1, 0, 1);
        }
        let floor = rng.between(0, ceiling).max(rng.between(0, ceiling));
        scattered(rng, 2, floor, ceiling)
    }
}

/// Whether `moves` are legal on `board`, and clear it.
fn is_solution(board: Board, moves: &[Move]) -> bool {
    let end = moves.iter().try_fold(board, |board, &mv| board.play(mv));
    end.is_ok_and(|end| end.is_empty())
}
