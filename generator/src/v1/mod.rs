//! Algorithm 1: every random choice, default mix and budget.
//!
//! Frozen. Any change here, or in the order in which [`reverse`](crate::reverse) lists things,
//! changes the puzzles of stored sets. The solver is only ever asked for facts about boards, so it
//! stays free to be tuned.

mod aim;
mod dice;
mod plan;
mod scatter;
mod step;
mod walk;

use dice::Dice;
use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver, Stopped};
use plan::Plan;

use crate::{Recipe, Seed, generated::Draft};

/// How much work in a row may bring nothing new: a few seconds' worth, up to seven moves.
pub(crate) fn patience(steps: usize) -> u64 {
    4_000_000 * steps.saturating_sub(6).max(1) as u64
}

/// Draws plans until one gives a board, and returns that with the work it took.
///
/// A candidate seldom comes up empty, so a shard finds nearly all of its share by itself.
pub(crate) fn draft(
    solver: &mut Solver,
    seed: &Seed,
    recipe: &Recipe,
    steps: usize,
    index: u64,
) -> Result<(Option<Draft>, u64), Stopped> {
    let mut bench = Workbench {
        dice: Dice::new(seed, steps, index),
        solver,
        work: 0,
    };
    while bench.work < patience(steps) / 16 {
        bench.solver.control().check()?;
        bench.work += 1;
        let plan = Plan::draw(&mut bench.dice, recipe, steps);
        let board = match recipe.kind() {
            Kind::Tight | Kind::Loose => bench.walk(&plan)?,
            Kind::Unsolvable => bench.unsolvable(&plan, steps, index)?,
        };
        if let Some(board) = board.filter(|board| !recipe.bottom_row() || board.is_bottom_row()) {
            let draft = Draft {
                working: puzzle(steps, board),
                puzzle: puzzle(steps, bench.shuffle_colors(board)),
                kind: recipe.kind(),
            };
            return Ok((Some(draft), bench.work));
        }
    }
    Ok((None, bench.work))
}

fn puzzle(steps: usize, board: Board) -> Puzzle {
    Puzzle::new(steps, board).expect("a step back ends on blocks at rest")
}

/// What one candidate is made with.
struct Workbench<'a> {
    dice: Dice,
    solver: &'a mut Solver,
    /// A rough count of microseconds, reckoned from the boards tried and never from a clock.
    work: u64,
}

impl Workbench<'_> {
    /// Books the work of a search of `board` to `depth`.
    fn book(&mut self, board: Board, depth: usize) {
        self.work += 1 + ((board.blocks() as u64).pow(2) << depth.min(8)) / 512;
    }

    fn clears_within(&mut self, board: Board, moves: usize) -> Result<bool, Stopped> {
        self.book(board, moves);
        self.solver.is_solvable(&puzzle(moves, board))
    }

    /// The walk numbers colors as it meets them; this hides that order.
    fn shuffle_colors(&mut self, board: Board) -> Board {
        let mut unused: Vec<_> = Color::all().take(board.colors()).collect();
        board.recolored(|color| self.dice.take(&mut unused).unwrap_or(color))
    }
}
