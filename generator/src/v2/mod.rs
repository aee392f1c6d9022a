//! Algorithm 2: every random choice, default size and budget.
//!
//! A candidate tries three sources of boards in turn: the [`walk`] back from the empty board, the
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
mod steering;
mod travel;
mod walk;
mod work;

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Kind, Solver};
use shape::{Shape, Style};
pub(crate) use work::BUDGET;

use crate::{Band, GenerateError, Recipe, Seed, censuses::Censuses, generated::Draft, rng::Rng};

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

#[derive(Clone, Copy)]
enum Source {
    /// A walk that keeps to the rules of thumb.
    UsualWalk,
    AnyWalk,
    Lookup,
    Scatter,
}

/// What decides whose turn it is: the source that counts as having spent the least goes next.
struct Account {
    source: Source,
    spent: u64,
    /// Whether it has given a board of the right length, though with other figures. It then gets most
    /// of the turns.
    has_come_near: bool,
}

/// Tries until it has a board, and returns that with the work it took.
pub(crate) fn draft(
    solver: &mut Solver,
    request: &Request,
) -> Result<(Option<Draft>, u64), GenerateError> {
    let mut maker = Maker::new(solver, request);
    let mut accounts = maker.head_starts().map(|(source, spent)| Account {
        source,
        spent,
        has_come_near: false,
    });
    while maker.work() < request.budget {
        maker.solver.control().check()?;
        let account = (accounts.iter_mut().min_by_key(|it| it.spent)).expect("there are sources");
        let before = maker.work();
        if let Some(board) = maker.try_source(account.source)? {
            if let Some(board) = maker.climb(board)? {
                return Ok((Some(maker.finish(board)), maker.work()));
            }
            account.has_come_near = true;
        }
        let discount = match account.source {
            Source::UsualWalk if account.has_come_near || maker.style() == Style::Unique => 128,
            Source::UsualWalk => 4,
            _ if account.has_come_near => 16,
            _ => 1,
        };
        account.spent += (maker.work() - before) / discount;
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

    /// Each source, with the work that it counts as having spent at the start.
    fn head_starts(&self) -> [(Source, u64); 4] {
        let (wait, most_blocks) = (self.patience(), *self.recipe.blocks_allowed().end());
        let looks_up_first = (self.steps >= DEEP && self.kind != Kind::Loose)
            || most_blocks <= TINY
            || (self.is_late && most_blocks <= lookup::ALL_LISTED);
        let (walk, lookup) = if looks_up_first { (wait, 0) } else { (0, wait) };
        let later = walk + wait / 8;
        let scatter = if self.wants_far_miss() { 0 } else { later };
        [
            (Source::Scatter, scatter),
            (Source::AnyWalk, later),
            (Source::UsualWalk, walk),
            (Source::Lookup, lookup),
        ]
    }

    /// A board of the kind and size that are wanted, whatever its figures.
    fn try_source(&mut self, source: Source) -> Result<Option<Board>, GenerateError> {
        self.charge(work::TRY);
        if self.kind == Kind::Loose {
            // Half of the loose puzzles are just one move short, unless that is expensive.
            let longest = (self.steps - 1).min(if self.is_late { self.steps } else { DEEP - 3 });
            self.moves = self.rng.between(1, 2 * longest).min(longest);
        }
        match source {
            Source::UsualWalk => Ok(self.walk(self.style())?),
            Source::AnyWalk => Ok(self.walk(Style::Any)?),
            Source::Lookup => self.look_up(),
            Source::Scatter => self.scatter(),
        }
    }

    /// The rules of thumb that suit the recipe.
    fn style(&self) -> Style {
        let is_below = |band: Option<Band>, hundredths_a_move: usize| {
            let below = band.and_then(Band::below);
            below.is_some_and(|below| {
                usize::from(below.hundredths()) <= hundredths_a_move * self.moves
            })
        };
        let wants_few_bits = is_below(self.recipe.difficulty().map(|band| band.0), 150)
            || is_below(self.recipe.player_band(), 100);
        // Easy boards are less varied, so the usual ones get their chance first.
        if wants_few_bits && self.misses.len() >= climb::STARTS {
            Style::Easy
        } else if self.recipe.unique() && self.moves >= 8 {
            Style::Unique
        } else if self.is_late && self.steps <= 2 && self.recipe.blocks().is_none() {
            Style::Large
        } else {
            Style::Usual
        }
    }

    fn draw_shape(&mut self, style: Style) -> Shape {
        Shape::draw(&mut self.rng, self.recipe, self.steps, self.moves, style)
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
