//! Steps back from the empty board.

use std::collections::HashSet;

use mayan_engine::Board;
use mayan_solver::Stopped;

use super::{
    CandidateMaker,
    params::WalkParams,
    predecessors::{Position, Predecessors},
    puzzle,
};

/// How many steps are drawn from each board before it counts as a dead end.
const TRIES: usize = 16;

impl CandidateMaker<'_> {
    /// A board whose shortest solution has exactly `params.moves` moves.
    ///
    /// A step is kept only if the board then has no shorter solution. That loses no board, since
    /// the last moves of a shortest solution are a shortest solution too. Deep boards are mostly
    /// dead ends, so a deep walk is a beam search: it keeps several boards at each step.
    pub(super) fn walk(&mut self, params: &WalkParams) -> Result<Option<Board>, Stopped> {
        let mut positions = vec![Position::default()];
        for depth in 1..=params.moves {
            let target = params.target(depth);
            let predecessors = |position| Predecessors::of(position, &target);
            let mut sources: Vec<_> = positions.drain(..).map(predecessors).collect();
            let mut tried = HashSet::new();
            for turn in (0..sources.len()).cycle().take(TRIES * sources.len()) {
                if positions.len() < target.beam_width
                    && let Some(next) = sources[turn].draw(&mut self.rng, &target)
                    && tried.insert(next.board())
                    && self.keeps(next.board(), depth, params)?
                {
                    positions.push(next);
                }
            }
        }
        Ok(positions.first().map(Position::board))
    }

    /// Whether `board`, which `depth` moves can clear, needs them all and passes the filter.
    fn keeps(&mut self, board: Board, depth: usize, params: &WalkParams) -> Result<bool, Stopped> {
        if depth > 1 && self.clears_within(board, depth - 1)? {
            return Ok(false);
        }
        let Some(filter) = &params.filter else {
            return Ok(true);
        };
        // Finding every solution costs about as much as a search that is one move deeper.
        self.charge_search(board, depth + 1);
        let figures = self.solver.figures(&puzzle(depth, board))?;
        Ok(filter.admits(&figures, params.moves - depth))
    }
}
