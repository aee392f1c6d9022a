//! Algorithm 2: every random choice, default size and budget.
//!
//! A candidate tries three sources of boards in turn: the [`walk`] back from the empty board, the
//! [`lookup`] of small boards in the census, and the [`scatter`] of dense ones. The one that suits
//! the recipe has a head start. The solver and the census are only ever asked for facts about
//! boards, so both stay free to be tuned.

mod kinds;
mod lookup;
mod plan;
mod predecessors;
mod scatter;
mod shape;
mod steering;
mod travel;
mod walk;
mod work;

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver};
pub(crate) use work::BUDGET;

use crate::{GenerateError, Recipe, Seed, censuses::Censuses, generated::Draft, rng::Rng};

/// From this many moves on, a walk rarely finds a board by chance, and is slow to prove one.
const DEEP: usize = 13;
/// Up to this many blocks, a user may ask for every board, so even the rarest must come up.
const TINY: usize = 8;
/// So many tries keep to the usual sizes, and to puzzles that the model players lose.
const USUAL_TRIES: usize = 24;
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

#[derive(Clone, Copy)]
enum Source {
    Walk,
    Lookup,
    Scatter,
}

/// Tries until it has a board, and returns that with the work it took.
pub(crate) fn draft(
    solver: &mut Solver,
    request: &Request,
) -> Result<(Option<Draft>, u64), GenerateError> {
    let mut maker = Maker::new(solver, request);
    let mut accounts = maker.head_starts();
    while maker.work() < request.budget {
        maker.solver.control().check()?;
        let (source, spent) =
            (accounts.iter_mut().min_by_key(|(_, spent)| *spent)).expect("there are sources");
        let before = maker.work();
        maker.start_try();
        let board = match source {
            Source::Walk => maker.walk()?,
            Source::Lookup => maker.look_up()?,
            Source::Scatter => maker.scatter()?,
        };
        if let Some(board) = board {
            return Ok((Some(maker.finish(board)), maker.work()));
        }
        *spent += maker.work() - before;
    }
    Ok((None, maker.work()))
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
    tries: usize,
    /// The length of the shortest solution that this try aims at. A near miss is made from a board
    /// of that length.
    moves: usize,
    /// The shape that the walks keep for some tries, so that the easy shapes don't win.
    shape: Option<(shape::Shape, usize)>,
    /// The shape of the walk that came nearest to the recipe's bits, and by how much it missed.
    nearest: Option<(usize, shape::Shape)>,
    lookups: u64,
    /// The work that is not random draws.
    charged: u64,
}

impl<'a> Maker<'a> {
    fn new(solver: &'a mut Solver, request: &'a Request) -> Self {
        let &Request {
            seed,
            recipe,
            steps,
            index,
            ..
        } = request;
        let mut rng = Rng::new("mayan generator 2\n", seed, steps, index);
        Self {
            takes_any: rng.one_in(ANY_PUZZLE_ODDS) || recipe.limits_bits(),
            is_late: rng.one_in(2) && index >= LATE_INDEX,
            kind: kinds::deal(recipe.kinds(), seed, steps, index),
            rng,
            solver,
            censuses: request.censuses,
            recipe,
            steps,
            index,
            tries: 0,
            moves: steps,
            shape: None,
            nearest: None,
            lookups: 0,
            charged: 0,
        }
    }

    /// Each source, with the work that it counts as having spent. The one with the least goes next.
    fn head_starts(&self) -> [(Source, u64); 3] {
        let (wait, most_blocks) = (self.patience(), *self.recipe.blocks_allowed().end());
        let looks_up_first = (self.steps >= DEEP && self.kind != Kind::Loose)
            || most_blocks <= TINY
            || (self.is_late && most_blocks <= lookup::ALL_LISTED);
        let (walk, lookup) = if looks_up_first { (wait, 0) } else { (0, wait) };
        let scatter = if self.wants_far_miss() {
            0
        } else {
            walk + wait / 8
        };
        [
            (Source::Scatter, scatter),
            (Source::Walk, walk),
            (Source::Lookup, lookup),
        ]
    }

    fn start_try(&mut self) {
        self.tries += 1;
        self.charge(work::TRY);
        if self.kind == Kind::Loose {
            // Half of the loose puzzles are just one move short, unless that is expensive.
            let longest = (self.steps - 1).min(if self.is_late { self.steps } else { DEEP - 3 });
            self.moves = self.rng.between(1, 2 * longest).min(longest);
        }
    }

    fn draw_shape(&mut self) -> shape::Shape {
        let is_usual = self.tries <= USUAL_TRIES || self.rng.one_in(2);
        shape::Shape::draw(&mut self.rng, self.recipe, self.steps, self.moves, is_usual)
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
