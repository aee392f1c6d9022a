//! Algorithm 1: every random choice, default mix and budget.
//!
//! Frozen. Any change here, or in the order in which the engine's `kernel::reverse` lists things,
//! changes the puzzles of stored sets. The solver is only ever asked for facts about boards, so it
//! stays free to be tuned.

mod aim;
mod dice;
mod mix;
mod plan;
mod scatter;
mod step;
mod walk;

use dice::Dice;
use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver, Stopped};
use plan::Plan;

use crate::{Recipe, Seed, generated::Draft};

/// How much work in a row may bring nothing new: seconds' worth up to seven moves, and minutes'
/// worth from seventeen.
pub(crate) fn patience(recipe: &Recipe, steps: usize) -> u64 {
    let candidates = if depth(recipe, steps) < 17 { 8 } else { 32 };
    candidates * budget(recipe, steps)
}

/// How much work one candidate may spend.
fn budget(recipe: &Recipe, steps: usize) -> u64 {
    // Someone who asks for all the tiny boards has to wait for the rarest.
    let (_, most_blocks) = mix::blocks_allowed(recipe, steps);
    let base = if most_blocks <= mix::TINY {
        1_500_000
    } else {
        500_000
    };
    base << ((depth(recipe, steps) - 7) / 2)
}

/// The depth that work is allowed for. Few blocks make few boards, however large n is.
fn depth(recipe: &Recipe, steps: usize) -> usize {
    let (_, most_blocks) = mix::blocks_allowed(recipe, steps);
    steps.min(2 * most_blocks - 5).clamp(7, 19)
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
        searching: 0,
    };
    let budget = budget(recipe, steps);
    while bench.work() < budget {
        bench.solver.control().check()?;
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
            return Ok((Some(draft), bench.work()));
        }
    }
    Ok((None, bench.work()))
}

fn puzzle(steps: usize, board: Board) -> Puzzle {
    Puzzle::new(steps, board).expect("a step back ends on blocks at rest")
}

/// What one candidate is made with.
struct Workbench<'a> {
    dice: Dice,
    solver: &'a mut Solver,
    /// The work of the searches so far.
    searching: u64,
}

impl Workbench<'_> {
    /// A rough count of microseconds, reckoned from the draws made and the boards asked about, and
    /// never from a clock or from what the solver did.
    fn work(&self) -> u64 {
        self.dice.draws() / 16 + self.searching
    }

    /// Books the work of a search of `board` to `depth`.
    fn book(&mut self, board: Board, depth: usize) {
        let branching = |nodes: u64, _| (nodes * board.blocks() as u64 / 6).min(2_000_000);
        self.searching += 1 + (0..depth).fold(16, branching) / 100;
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
