//! Searches, and what they are reckoned to cost.
//!
//! A unit of work is about a tenth of a microsecond. It is estimated from the draws made and the
//! boards searched, never from a clock or from what the solver did, so it is the same everywhere.

use mayan_engine::{Board, kernel};
use mayan_solver::{Figures, Stopped};

use super::{Maker, is_tiny, puzzle, travel::travel};
use crate::Recipe;

/// Mostly under ten seconds' worth of work.
const BUDGET: u64 = 1 << 27;
/// The least that a try costs.
pub(super) const TRY: u64 = 1 << 7;

/// The work after which a candidate gives up, as do duplicates in a row.
pub(crate) fn max_wasted_work(recipe: &Recipe) -> u64 {
    // Someone who asks for all the tiny boards has to wait for the rarest.
    BUDGET * if is_tiny(recipe) { 4 } else { 1 }
}

/// How much more travel than `board` has `moves` moves could make: two shifts each.
pub(super) fn slack(board: Board, moves: usize) -> usize {
    (2 * moves).saturating_sub(travel(kernel::planes(board)))
}

/// The work of a search of so many blocks to `depth`. It doubles with each move and each unit of
/// [`slack`], until the blocks allow no more boards. Slack beyond a third of the blocks counts half,
/// and on a small board not at all.
pub(super) fn search_work(blocks: usize, depth: usize, slack: usize) -> u64 {
    let beyond = slack.saturating_sub(blocks / 3);
    let doublings = depth + slack - if blocks < 16 { beyond } else { beyond / 2 };
    1 << doublings.min(2 * blocks - 1).min(48)
}

impl Maker<'_> {
    pub(super) fn work(&self) -> u64 {
        self.rng.draws() + self.charged
    }

    pub(super) fn charge(&mut self, work: u64) {
        self.charged += work;
    }

    fn charge_search(&mut self, board: Board, moves: usize) {
        let work = search_work(board.blocks(), moves, slack(board, moves));
        self.charge(work);
        if work > self.usual_search() {
            self.large_searches += work;
        }
    }

    /// The work without the searches of more than the usual size.
    pub(super) fn small_work(&self) -> u64 {
        self.work() - self.large_searches
    }

    /// The work of a search that is usual at this n.
    pub(super) fn usual_search(&self) -> u64 {
        1 << (self.steps + 3).clamp(10, 13)
    }

    /// The work after which a source counts as slow, and the others get their turn.
    pub(super) fn patience(&self) -> u64 {
        (128 * self.usual_search()).max(1 << 19)
    }

    /// Whether a search of that much work is worth starting. It is cheaper to try again for an
    /// easier proof, until the failed tries in a row have cost several times as much. Large
    /// searches count for little there, or each would pay for a larger one.
    pub(super) fn affords(&self, work: u64) -> bool {
        work <= self.usual_search() + (self.small_work() - self.reached_at) / 4 + self.work() / 32
    }

    /// Whether at most `moves` moves can clear `board`.
    pub(super) fn clears_within(&mut self, board: Board, moves: usize) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(false);
        }
        self.charge_search(board, moves);
        self.solver.is_solvable(&puzzle(moves, board))
    }

    /// The figures of `board` as a puzzle of `moves` moves.
    pub(super) fn figures(&mut self, board: Board, moves: usize) -> Result<Figures, Stopped> {
        self.charge(TRY);
        self.charge_search(board, moves);
        self.solver.figures(&puzzle(moves, board))
    }
}
