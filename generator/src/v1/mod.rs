//! Algorithm 1: every random choice, default size and budget.
//!
//! Frozen. Any change here, or in the order in which the engine's `kernel::reverse` lists things,
//! changes the puzzles of stored sets. The solver is only ever asked for facts about boards, so it
//! stays free to be tuned.

mod filter;
mod params;
mod predecessors;
mod scatter;
mod sizes;
mod walk;

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver, Stopped};
use params::WalkParams;

use crate::{Recipe, Seed, generated::Draft, rng::Rng};

/// The work that one candidate may spend at `MIN_DEPTH`. It doubles with every two more moves.
const BASE_BUDGET: u64 = 500_000;
/// The budget is the same for all depths up to the first of these, and for all from the second.
const MIN_DEPTH: usize = 7;
const MAX_DEPTH: usize = 19;

/// How much work in a row may bring nothing new: seconds' worth up to seven moves, and minutes'
/// worth from seventeen.
pub(crate) fn max_wasted_work(recipe: &Recipe, steps: usize) -> u64 {
    let candidates = if depth(recipe, steps) < 17 { 8 } else { 32 };
    candidates * budget(recipe, steps)
}

/// How much work one candidate may spend.
fn budget(recipe: &Recipe, steps: usize) -> u64 {
    // Someone who asks for all the tiny boards has to wait for the rarest.
    let (_, most_blocks) = sizes::blocks_allowed(recipe, steps);
    let factor = if most_blocks <= sizes::TINY { 3 } else { 1 };
    (factor * BASE_BUDGET) << ((depth(recipe, steps) - MIN_DEPTH) / 2)
}

/// The n that the budget is sized for. It is lower for few blocks, which make few boards to search.
fn depth(recipe: &Recipe, steps: usize) -> usize {
    let (_, most_blocks) = sizes::blocks_allowed(recipe, steps);
    steps.min(2 * most_blocks - 5).clamp(MIN_DEPTH, MAX_DEPTH)
}

/// Starts walks until one gives a board, and returns that with the work it took.
///
/// A candidate seldom runs out of budget, so a shard finds nearly all of its share by itself.
pub(crate) fn draft(
    solver: &mut Solver,
    seed: &Seed,
    recipe: &Recipe,
    steps: usize,
    index: u64,
) -> Result<(Option<Draft>, u64), Stopped> {
    let mut maker = CandidateMaker {
        rng: Rng::new("mayan generator 1\n", seed, steps, index),
        solver,
        search_work: 0,
    };
    let budget = budget(recipe, steps);
    while maker.work() < budget {
        maker.solver.control().check()?;
        let params = WalkParams::draw(&mut maker.rng, recipe, steps);
        let board = match recipe.kind() {
            Kind::Tight | Kind::Loose => maker.walk(&params)?,
            Kind::Unsolvable => maker.unsolvable(&params, steps, index)?,
        };
        if let Some(board) = board.filter(|board| !recipe.bottom_row() || board.is_bottom_row()) {
            let draft = Draft {
                working: puzzle(steps, board),
                puzzle: puzzle(steps, maker.shuffle_colors(board)),
                kind: recipe.kind(),
            };
            return Ok((Some(draft), maker.work()));
        }
    }
    Ok((None, maker.work()))
}

fn puzzle(steps: usize, board: Board) -> Puzzle {
    Puzzle::new(steps, board).expect("a step back ends on blocks at rest")
}

/// What one candidate is made with.
struct CandidateMaker<'a> {
    rng: Rng,
    solver: &'a mut Solver,
    /// The work of the searches so far.
    search_work: u64,
}

impl CandidateMaker<'_> {
    /// A rough count of microseconds. It is estimated from the draws made and the boards searched,
    /// never from a clock or from what the solver did, so it is the same everywhere.
    fn work(&self) -> u64 {
        const DRAWS_PER_UNIT: u64 = 16;
        self.rng.draws() / DRAWS_PER_UNIT + self.search_work
    }

    /// Adds the estimated work of a search of `board` to `depth`.
    fn charge_search(&mut self, board: Board, depth: usize) {
        // Each move multiplies the nodes by a sixth of the blocks, up to a cap.
        const ROOT_NODES: u64 = 16;
        const MAX_NODES: u64 = 2_000_000;
        const NODES_PER_UNIT: u64 = 100;
        let deepen = |nodes: u64, _| (nodes * board.blocks() as u64 / 6).min(MAX_NODES);
        self.search_work += 1 + (0..depth).fold(ROOT_NODES, deepen) / NODES_PER_UNIT;
    }

    fn clears_within(&mut self, board: Board, moves: usize) -> Result<bool, Stopped> {
        self.charge_search(board, moves);
        self.solver.is_solvable(&puzzle(moves, board))
    }

    /// The walk numbers colors as it meets them; this hides that order.
    fn shuffle_colors(&mut self, board: Board) -> Board {
        let mut unused: Vec<_> = Color::all().take(board.colors()).collect();
        board.recolored(|color| self.rng.take(&mut unused).unwrap_or(color))
    }
}
