//! Algorithm 2: every random choice, default size and budget.
//!
//! A candidate tries three [`sources`] of boards in turn: the [`walk`] back from the empty board, the
//! [`lookup`] of small boards in the census, and the [`scatter`] of dense ones. The one that suits
//! the recipe has a head start. A board that misses the recipe's figures may [`climb`] to them. The
//! solver and the census are only ever asked for facts about boards, so both stay free to be tuned.

mod climb;
mod kinds;
mod lookup;
mod plan;
mod predecessors;
mod scatter;
mod shape;
mod sources;
mod steering;
mod travel;
mod walk;
mod work;

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver};
pub(crate) use work::max_wasted_work;

use crate::{GenerateError, Recipe, Seed, censuses::Censuses, generated::Draft, rng::Rng};

/// From this many moves on, a walk rarely finds a board by chance, and is slow to prove one.
const DEEP: usize = 13;
/// Up to this many blocks, a user may ask for every board, so even the rarest must come up.
const TINY: usize = 8;
/// One candidate in this many takes any puzzle, so that none is out of reach.
const ANY_PUZZLE_ODDS: usize = 16;
/// From this index on, the usual boards of a small size may have run out.
const LATE_INDEX: u64 = 1000;

/// What a candidate depends on, and what it is made with.
pub(crate) struct Request<'a> {
    pub(crate) seed: &'a Seed,
    pub(crate) recipe: &'a Recipe,
    pub(crate) steps: usize,
    pub(crate) index: u64,
    /// The work after which it gives up. More only continues the same tries.
    pub(crate) budget: u64,
    pub(crate) censuses: &'a Censuses,
}

/// Tries until it has a board, and returns that with the work it took.
pub(crate) fn draft(
    solver: &mut Solver,
    request: &Request,
) -> Result<(Option<Draft>, u64), GenerateError> {
    let mut maker = Maker::new(solver, request);
    let board = maker.find(request.budget)?;
    Ok((board.map(|board| maker.finish(board)), maker.work()))
}

/// Whether `recipe` allows no board of more than [`TINY`] blocks.
fn is_tiny(recipe: &Recipe) -> bool {
    *recipe.blocks_allowed().end() <= TINY
}

/// The state of one candidate.
struct Maker<'a> {
    rng: Rng,
    solver: &'a mut Solver,
    censuses: &'a Censuses,
    recipe: &'a Recipe,
    steps: usize,
    index: u64,
    kind: Kind,
    /// Whether it takes a puzzle that the model players win.
    takes_any: bool,
    /// Whether it takes boards that are left for last: far misses, and those that a walk seldom meets.
    is_late: bool,
    /// The length of the shortest solution that this try aims at. A near miss is made from a board
    /// of that length.
    moves: usize,
    /// The boards from which a model player has won, each with how far that player sees.
    won: Vec<(usize, Board)>,
    /// How far each board of the right length was from the recipe's figures.
    misses: Vec<climb::Miss>,
    /// The shapes that no walk has reached, since one last did.
    failed_shapes: usize,
    lookups: u64,
    /// The work that is not random draws.
    charged: u64,
    /// The part of that which went into searches of more than the usual size.
    large_searches: u64,
    /// The rest of the work, up to the last walk that reached its shape.
    reached_at: u64,
}

impl<'a> Maker<'a> {
    fn new(solver: &'a mut Solver, request: &'a Request) -> Self {
        let (recipe, seed) = (request.recipe, request.seed);
        let (steps, index) = (request.steps, request.index);
        let mut rng = Rng::new("mayan generator 2\n", seed, steps, index);
        Self {
            takes_any: rng.one_in(ANY_PUZZLE_ODDS),
            is_late: rng.one_in(2) && index >= LATE_INDEX,
            kind: kinds::deal(recipe.kinds(), seed, steps, index),
            rng,
            solver,
            censuses: request.censuses,
            recipe,
            steps,
            index,
            moves: steps,
            won: Vec::new(),
            misses: Vec::new(),
            failed_shapes: 0,
            lookups: 0,
            charged: 0,
            large_searches: 0,
            reached_at: 0,
        }
    }

    /// Hides the order in which the colors came.
    fn finish(&mut self, board: Board) -> Draft {
        let mut colors: Vec<_> = Color::all().take(board.colors()).collect();
        let renamed = board.recolored(|color| self.rng.take(&mut colors).unwrap_or(color));
        Draft {
            working: puzzle(self.steps, board),
            puzzle: puzzle(self.steps, renamed),
            kind: self.kind,
        }
    }
}

fn puzzle(steps: usize, board: Board) -> Puzzle {
    Puzzle::new(steps, board).expect("every source gives blocks at rest")
}
