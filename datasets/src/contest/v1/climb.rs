//! Hill climbing toward a test that exposes what the others don't.

use mayan_engine::Board;
use mayan_generator::Span;
use mayan_solver::{Solver, Stopped};

use super::{
    Test,
    requirements::{Candidate, Requirements},
    variants::variants,
};
use crate::contest::{boards, split_mix::SplitMix};

/// How many boards a climb may solve, for each n from 1.
const MAX_SOLVES: [usize; 5] = [400, 1000, 160, 24, 16];
/// How many boards it may draw: in all, and for each that it may solve.
const MAX_DRAWS: usize = 4000;
const DRAWS_PER_SOLVE: usize = 40;
/// Most changes spoil a puzzle, so only one in this many that break its solution is tried.
const BROKEN_SOLUTION_ODDS: usize = 10;

/// Where a climb starts.
pub(super) enum Start {
    /// From the test so far.
    Here,
    /// From the best of some random boards of two colors.
    Scattered,
    /// From the best of these.
    Among(Vec<Board>),
}

/// What the other tests leave for one test to catch.
#[derive(Clone)]
pub(super) struct Gap {
    /// The test so far.
    pub(super) test: Test,
    /// The variants that the others leave lacking, each with its weight, the heaviest first.
    pub(super) wanted: Vec<(usize, usize)>,
}

impl Gap {
    /// The weight of what `test` fails to expose. Counting stops once that is above `most`.
    fn loss(&self, solver: &mut Solver, test: &Test, most: usize) -> Result<usize, Stopped> {
        let mut loss = 0;
        for &(index, weight) in &self.wanted {
            let variant = variants()[index].variant;
            if loss <= most && !variant.is_exposed(solver, &test.0, &test.1)? {
                loss += weight;
            }
        }
        Ok(loss)
    }

    /// Keeps every change that is no worse, and returns the final test, if that is a new one.
    pub(super) fn climb(
        &self,
        solver: &mut Solver,
        required: &Requirements,
        rng: &mut SplitMix,
        start: Start,
    ) -> Result<Option<Candidate>, Stopped> {
        let budget = MAX_SOLVES[required.steps - 1];
        let mut best = self.test.clone();
        let (scattered, mut given) = match start {
            Start::Here => (0, Vec::new()),
            Start::Scattered => (budget * 3 / 4, Vec::new()),
            Start::Among(given) => (0, given),
        };
        let budget = budget + given.len();
        let mut least = match scattered + given.len() {
            0 => self.loss(solver, &best, usize::MAX)?,
            _ => usize::MAX,
        };
        // A scattered column may be one block taller than an even share of the most blocks.
        let most_blocks = required.recipe.blocks().map_or(usize::MAX, Span::max);
        let ceiling = (most_blocks.div_ceil(Board::WIDTH) + 1).min(Board::HEIGHT);
        let mut tried = 0;
        for _ in 0..MAX_DRAWS.min(DRAWS_PER_SOLVE * budget) {
            if tried == budget || least == 0 {
                break;
            }
            let board = if let Some(board) = given.pop() {
                Some(board)
            } else if tried < scattered {
                let floor = rng.between(0, ceiling).max(rng.between(0, ceiling));
                Some(boards::scattered(rng, 2, floor, ceiling))
            } else {
                boards::mutated(rng, best.0.board())
                    .filter(|&new| is_cleared(new, &best) || rng.below(BROKEN_SOLUTION_ODDS) == 0)
            };
            let board = board.filter(|&new| new != best.0.board() && !boards::skips_a_color(new));
            let Some(puzzle) = board.and_then(|board| required.check_size(board)) else {
                continue;
            };
            tried += 1;
            if let Some(test) = required.check_kind(solver, puzzle)?
                && let loss = self.loss(solver, &test, least)?
                && loss <= least
                && required.figures_fit(solver, puzzle)?
            {
                (best, least) = (test, loss);
            }
        }
        let is_new = best != self.test;
        is_new.then(|| Candidate::new(solver, best)).transpose()
    }
}

/// Whether the moves of `test` clear `board` too.
fn is_cleared(board: Board, (_, answer): &Test) -> bool {
    let end = (answer.moves().iter()).try_fold(board, |board, &mv| board.play(mv));
    end.is_ok_and(|board| board.is_empty())
}
