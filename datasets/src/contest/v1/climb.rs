//! Hill climbing toward a test that exposes what the others don't.

use mayan_engine::Board;
use mayan_generator::Span;
use mayan_solver::{Solver, Stopped};

use super::{
    Test, aim,
    dice::Dice,
    sieve::{Candidate, Sieve},
    variants,
};

/// How many boards a climb may solve, for each n from 1.
const SOLVES: [usize; 5] = [400, 1000, 160, 24, 16];
/// How many boards it may look at.
const LOOKS: usize = 4000;

/// Where a climb starts.
pub(super) enum Start {
    /// From the test so far.
    Here,
    /// From the best of some random boards of two colors.
    Scattered,
    /// From the best of these.
    Among(Vec<Board>),
}

/// What one test could add to the others.
#[derive(Clone)]
pub(super) struct Goal {
    /// The test so far.
    pub(super) test: Test,
    /// The variants that the others leave lacking, each with its weight, the heaviest first.
    pub(super) wanted: Vec<(usize, usize)>,
}

impl Goal {
    /// The weight of what `test` fails to expose, unless that is above `most`.
    fn loss(
        &self,
        solver: &mut Solver,
        test: &Test,
        most: usize,
    ) -> Result<Option<usize>, Stopped> {
        let mut loss = 0;
        for &(variant, weight) in &self.wanted {
            if !variants()[variant].is_exposed(solver, &test.0, &test.1)? {
                loss += weight;
                if loss > most {
                    return Ok(None);
                }
            }
        }
        Ok(Some(loss))
    }

    /// Takes every change that loses nothing, and returns where that leads, if anywhere.
    pub(super) fn climb(
        &self,
        solver: &mut Solver,
        sieve: &Sieve,
        dice: &mut Dice,
        start: Start,
    ) -> Result<Option<Candidate>, Stopped> {
        let budget = SOLVES[sieve.steps - 1];
        let (scattered, mut boards) = match start {
            Start::Here => (0, Vec::new()),
            Start::Scattered => (budget * 3 / 4, Vec::new()),
            Start::Among(boards) => (0, boards),
        };
        let fresh = scattered + boards.len();
        let budget = budget + boards.len();
        let mut best = self.test.clone();
        let mut least = match self.loss(solver, &best, usize::MAX)? {
            Some(loss) if fresh == 0 => loss,
            _ => usize::MAX,
        };
        let share = |blocks: Span| blocks.max().div_ceil(Board::WIDTH) + 1;
        let ceiling = sieve
            .recipe
            .blocks()
            .map_or(usize::MAX, share)
            .min(Board::HEIGHT);
        let mut tried = 0;
        for _ in 0..LOOKS.min(40 * budget) {
            if tried == budget || least == 0 {
                break;
            }
            let board = if let Some(board) = boards.pop() {
                Some(board)
            } else if tried < scattered {
                let floor = dice.between(0, ceiling).max(dice.between(0, ceiling));
                Some(aim::scattered(dice, 2, floor, ceiling))
            } else {
                // Most changes spoil a puzzle, so favor those that leave its solution whole.
                aim::mutated(dice, best.0.board())
                    .filter(|&board| is_cleared(board, &best) || dice.below(10) == 0)
            };
            let Some(puzzle) = board.and_then(|board| sieve.shaped(board)) else {
                continue;
            };
            if puzzle == best.0 || aim::has_gap(puzzle.board()) {
                continue;
            }
            tried += 1;
            if let Some(test) = sieve.solved(solver, puzzle)?
                && let Some(loss) = self.loss(solver, &test, least)?
                && sieve.admits(solver, &puzzle)?
            {
                (best, least) = (test, loss);
            }
        }
        (best != self.test)
            .then(|| Candidate::new(solver, best))
            .transpose()
    }
}

/// Whether the moves of `test` clear `board` too.
fn is_cleared(board: Board, (_, answer): &Test) -> bool {
    let end = (answer.moves().iter()).try_fold(board, |board, &step| board.play(step));
    end.is_ok_and(|board| board.is_empty())
}
