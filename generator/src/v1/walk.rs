//! Steps back from the empty board, with backtracking.

use std::collections::HashSet;

use mayan_engine::{Board, kernel};
use mayan_solver::Stopped;

use super::{Workbench, plan::Plan, puzzle, step::Position};

/// How many steps are drawn from one board before the walk retreats from it.
const TRIES_A_BOARD: usize = 24;

impl Workbench<'_> {
    /// A board whose shortest solution has exactly the plan's moves.
    ///
    /// A step is kept only if the board then has no shorter solution. That loses no board, since
    /// every tail of a shortest solution is itself shortest.
    pub(super) fn walk(&mut self, plan: &Plan) -> Result<Option<Board>, Stopped> {
        let mut path = vec![(Position::default(), 0)];
        let mut reached = HashSet::new();
        for _ in 0..tries(plan.moves) {
            while path.pop_if(|(_, tries)| *tries == TRIES_A_BOARD).is_some() {}
            let depth = path.len();
            let Some((position, tries)) = path.last_mut() else {
                break;
            };
            *tries += 1;
            self.work += 1;
            let Some(next) = position.step_back(&mut self.dice, plan, plan.moves - depth) else {
                continue;
            };
            let board = kernel::board(next.planes);
            if reached.contains(&board) || !self.keeps(board, depth, plan)? {
                continue;
            }
            if depth == plan.moves {
                return Ok(Some(board));
            }
            reached.insert(board);
            path.push((next, 0));
        }
        Ok(None)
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

/// How many steps are drawn in all before a walk is abandoned.
fn tries(moves: usize) -> usize {
    8 * moves * moves
}
