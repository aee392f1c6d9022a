//! Hill climbing by small changes.
//!
//! With few moves, it explores crowded boards of two colors, whose cascades a walk can't build. With
//! more, a large board is too slow to solve for that, so it keeps to changes that leave the answer
//! a solution, such as one more wave.

use mayan_engine::{Board, Trace};
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    attempt::Attempt,
    changes::{changed, renamed},
    cost,
    rated::{Rated, Scope, solution, traces},
    slot::SHALLOW,
};
use crate::contest::boards::{scattered, without_gaps};

/// Up to this n, or up to so many blocks, a climb also tries boards that its answer doesn't clear:
/// one in so many of those.
const QUICK: usize = 3;
const FEW_BLOCKS: usize = 16;
const BROKEN_SOLUTION_ODDS: usize = 4;
/// How many boards a climb may solve: for each n from 1, at the least with few blocks, in the
/// bottom row, and for a loose `-1`, which few changes keep.
const MAX_SOLVES: [usize; SHALLOW] = [150, 150, 60, 10, 4];
const SOLVES_WITH_FEW_BLOCKS: usize = 30;
const MAX_SOLVES_IN_BOTTOM_ROW: usize = 8;
const MAX_SOLVES_FOR_MINUS_ONE: usize = 600;
/// From so many colors on, it matters which blocks have the highest. One climb in so many then only
/// renames colors, so many times.
const MANY_COLORS: usize = 8;
const RENAMING_ODDS: usize = 3;
const RENAMINGS: usize = 16;
/// A board is not rated if the guess at its worth is below so many eighths of that of the best.
const HOPELESS_EIGHTHS: u64 = 5;
/// How many boards it may draw for each that it may solve.
const DRAWS_PER_SOLVE: usize = 120;

impl Attempt {
    /// The tests on the way of a climb, the best first. It starts from the old test, or from the
    /// best of some random boards, and keeps every change that is no worse.
    pub(super) fn climb(&mut self, solver: &mut Solver) -> Result<Vec<Rated>, Stopped> {
        let (is_short, is_row) = (self.slot.steps <= QUICK, self.slot.ceiling() == 1);
        let renames =
            self.old.board().colors() >= MANY_COLORS && self.rng.below(RENAMING_ODDS) == 0;
        let budget = if is_row {
            MAX_SOLVES_IN_BOTTOM_ROW
        } else if !self.slot.has_moves() && self.is_quick() {
            MAX_SOLVES_FOR_MINUS_ONE
        } else if renames {
            RENAMINGS
        } else if self.has_few_blocks() {
            MAX_SOLVES[self.slot.steps - 1].max(SOLVES_WITH_FEW_BLOCKS)
        } else {
            MAX_SOLVES[self.slot.steps - 1]
        };
        let random_boards = match self.rng.below(2) {
            _ if is_row => budget,
            _ if !self.slot.has_moves() => 0,
            0 if is_short && !renames && self.slot.colors().0 <= 2 => budget / 2,
            _ => 0,
        };
        let mut path = Vec::from_iter((random_boards == 0).then(|| self.old.clone()));
        let mut least = self.guess(&self.old.traces);
        let mut tried = 0;
        for _ in 0..DRAWS_PER_SOLVE * budget {
            let board = match path.last() {
                _ if tried == budget => break,
                Some(best) if renames => Some(renamed(&mut self.rng, without_gaps(best.board()))),
                Some(best) if tried >= random_boards => self.neighbor(best, least),
                _ => Some(self.random_board()),
            };
            let Some(puzzle) = board.and_then(|board| self.slot.puzzle(board)) else {
                continue;
            };
            tried += 1;
            let Some(test) = self.slot.test(solver, puzzle)? else {
                continue;
            };
            let guess = self.guess(&traces(puzzle.board(), test.1.moves()));
            if !renames && !path.is_empty() && 8 * guess < HOPELESS_EIGHTHS * least {
                continue;
            }
            let new = Rated::within(solver, test, Scope::whole(&self.gap.variants))?;
            self.note(solver, &new)?;
            if (path.last()).is_none_or(|best| self.gap.score(&new) >= self.gap.score(best)) {
                least = guess;
                path.push(new);
            }
        }
        path.reverse();
        Ok(path)
    }

    /// A changed board that is worth solving. If the answer of `of` still clears it, the guess at
    /// its worth must reach `least`.
    fn neighbor(&mut self, of: &Rated, least: u64) -> Option<Board> {
        let is_quick = self.is_quick();
        let rng = &mut self.rng;
        let board = changed(rng, without_gaps(of.board()), if is_quick { 2 } else { 6 })?;
        let board = self.slot.numbered(board);
        let moves = of.test.1.moves();
        let is_tried = if let Some(traces) = solution(board, moves) {
            self.guess(&traces) >= least && self.slot.cost_may_fit(|| cost::of_end(&traces))
        } else {
            moves.is_empty() || is_quick && rng.below(BROKEN_SOLUTION_ODDS) == 0
        };
        is_tried.then_some(board)
    }

    /// Whether boards like the old test are quick to solve.
    pub(super) fn is_quick(&self) -> bool {
        self.slot.steps <= QUICK || self.has_few_blocks()
    }

    fn has_few_blocks(&self) -> bool {
        self.old.board().blocks() <= FEW_BLOCKS
    }

    /// The worth of the goals that take no search, if `traces` are the answer.
    fn guess(&self, traces: &[Trace]) -> u64 {
        self.gap.guess(traces, true).worth
    }

    /// A board of two colors, more often tall than low. In the bottom row, only one can be cleared.
    fn random_board(&mut self) -> Board {
        let (ceiling, rng) = (self.slot.ceiling(), &mut self.rng);
        if ceiling == 1 {
            let colors = rng.between(1, 1 + usize::from(self.slot.kind == Kind::Unsolvable));
            return scattered(rng, colors, 0, 1);
        }
        let floor = rng.between(0, ceiling).max(rng.between(0, ceiling));
        scattered(rng, 2, floor, ceiling)
    }
}
