//! Unsolvable boards.

use mayan_engine::{Board, Color};
use mayan_solver::Stopped;

use super::{CandidateMaker, params::WalkParams, sizes::TINY};
use crate::{recipe::RUN, rng::Rng};

/// From this n on, a near miss is too expensive to try.
const NEVER_NEAR_MISS_FROM: usize = 14;
/// Below this n, near misses of several colors are common, so a failed walk just starts again.
const ONLY_NEAR_MISS_BELOW: usize = 7;
/// Tiny near misses are few, so from this index on, half of the tiny boards are scattered.
const SCATTER_TINY_FROM: u64 = 1000;

impl CandidateMaker<'_> {
    /// A board that `steps` moves can't clear, though counting colors doesn't show it.
    ///
    /// The first choice is a near miss: a board that needs one move more. Where those are scarce
    /// or expensive, it is a board of scattered blocks for which the solver finds no solution.
    pub(super) fn unsolvable(
        &mut self,
        params: &WalkParams,
        steps: usize,
        index: u64,
    ) -> Result<Option<Board>, Stopped> {
        let running_out = params.blocks <= TINY && index >= SCATTER_TINY_FROM && self.rng.one_in(2);
        if steps < NEVER_NEAR_MISS_FROM && !running_out {
            let near_miss = self.walk(params)?;
            if near_miss.is_some() || (steps < ONLY_NEAR_MISS_BELOW && params.colors > 1) {
                return Ok(near_miss);
            }
        }
        match scatter(&mut self.rng, params) {
            Some(board) if !self.clears_within(board, steps)? => Ok(Some(board)),
            _ => Ok(None),
        }
    }
}

/// Drops the walk's blocks, three or more of each color, into random columns without a run.
fn scatter(rng: &mut Rng, params: &WalkParams) -> Option<Board> {
    let colors: Vec<_> = Color::all().take(params.colors).collect();
    let mut bag = colors.repeat(RUN);
    bag.resize_with(params.blocks, || colors[rng.below(colors.len())]);

    let mut board = Board::EMPTY;
    while let Some(color) = rng.take(&mut bag) {
        let dropped_in = |x| {
            let mut next = board;
            (next.push(x, color).is_ok() && next.runs().is_empty()).then_some(next)
        };
        board = rng.take(&mut (0..Board::WIDTH).filter_map(dropped_in).collect())?;
    }
    Some(board)
}
