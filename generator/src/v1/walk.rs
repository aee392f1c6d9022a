//! Steps back from the empty board.

use std::collections::HashSet;

use mayan_engine::Board;
use mayan_solver::Stopped;

use super::{
    Workbench,
    plan::Plan,
    puzzle,
    step::{Position, Predecessors},
};

/// How many steps are drawn from each board before it counts as a dead end.
const TRIES: usize = 16;

impl Workbench<'_> {
    /// A board whose shortest solution has exactly the plan's moves.
    ///
    /// A step is kept only if the board then has no shorter solution. That loses no board, since
    /// every tail of a shortest solution is itself shortest. Deep boards are mostly dead ends, so
    /// a deep walk carries several boards from each step to the next.
    pub(super) fn walk(&mut self, plan: &Plan) -> Result<Option<Board>, Stopped> {
        let mut positions = vec![Position::default()];
        for depth in 1..=plan.moves {
            positions = self.step(&positions, depth, plan)?;
        }
        Ok(positions.first().map(Position::board))
    }

    /// Positions that need `depth` moves, drawn in turn from `positions`, which need one fewer.
    fn step(
        &mut self,
        positions: &[Position],
        depth: usize,
        plan: &Plan,
    ) -> Result<Vec<Position>, Stopped> {
        let goal = plan.goal(depth);
        let mut sources: Vec<_> = positions
            .iter()
            .map(|&position| Predecessors::of(position, &goal))
            .collect();
        let mut tried = HashSet::new();
        let mut kept = Vec::new();
        for turn in (0..sources.len()).cycle().take(TRIES * sources.len()) {
            if let Some(next) = sources[turn].draw(&mut self.dice, &goal)
                && tried.insert(next.board())
                && self.keeps(next.board(), depth, plan)?
            {
                kept.push(next);
                if kept.len() == goal.width {
                    break;
                }
            }
        }
        Ok(kept)
    }

    /// Whether `board`, which `depth` moves can clear, needs them all and is on course.
    fn keeps(&mut self, board: Board, depth: usize, plan: &Plan) -> Result<bool, Stopped> {
        if depth > 1 && self.clears_within(board, depth - 1)? {
            return Ok(false);
        }
        let Some(aim) = &plan.aim else {
            return Ok(true);
        };
        // Finding every solution costs about what refuting one move more does.
        self.book(board, depth + 1);
        let figures = self.solver.figures(&puzzle(depth, board))?;
        Ok(aim.admits(&figures, plan.moves - depth))
    }
}
