//! Unsolvable boards.

use mayan_engine::{Board, Color};
use mayan_solver::Stopped;

use super::{Workbench, dice::Dice, mix::TINY, plan::Plan};
use crate::recipe::RUN;

impl Workbench<'_> {
    /// A board that `steps` moves can't clear, though counting colors doesn't show it.
    ///
    /// The first choice is a near miss: a board that needs one move more. Where those are scarce
    /// or dear, it is a scattered board that the solver refutes.
    pub(super) fn unsolvable(
        &mut self,
        plan: &Plan,
        steps: usize,
        index: u64,
    ) -> Result<Option<Board>, Stopped> {
        // Small boards are few, so a long sequence has to look beyond the near misses.
        let running_out = plan.blocks <= TINY && index >= 1000 && self.dice.chance(1, 2);
        if steps < 14 && !running_out {
            let near_miss = self.walk(plan)?;
            if near_miss.is_some() || (steps < 7 && plan.colors > 1) {
                return Ok(near_miss);
            }
        }
        match scatter(&mut self.dice, plan) {
            Some(board) if !self.clears_within(board, steps)? => Ok(Some(board)),
            _ => Ok(None),
        }
    }
}

/// Drops the plan's blocks, three or more of each color, into random columns without a run.
fn scatter(dice: &mut Dice, plan: &Plan) -> Option<Board> {
    let colors: Vec<_> = Color::all().take(plan.colors).collect();
    let mut bag = colors.repeat(RUN);
    bag.resize_with(plan.blocks, || colors[dice.below(colors.len())]);

    let mut board = Board::EMPTY;
    while let Some(color) = dice.take(&mut bag) {
        let mut choices: Vec<_> = (0..Board::WIDTH)
            .filter_map(|x| {
                let mut next = board;
                next.push(x, color).ok()?;
                next.runs().is_empty().then_some(next)
            })
            .collect();
        board = dice.take(&mut choices)?;
    }
    Some(board)
}
