//! Annealing of a short end, before a walk goes further back from it.
//!
//! The rarest goals take a cascade that is built around them, and a walk seldom draws one that meets
//! several. An end of a few moves is solved in microseconds, so thousands of changes can be tried.

use mayan_engine::{Board, Puzzle};
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    attempt::Attempt,
    changes::changed,
    guess::Guess,
    rated::{Rated, traces, winning_answer},
};

/// How many changes are drawn, for each number of moves from 1. Longer ends are left as they are.
const DRAWS: [usize; 3] = [6000, 1500, 1500];
/// Of sixteen changes, so many are large, such as a whole run more or less.
const WHOLE_RUNS: usize = 6;
/// How many blocks an end may gain. The moves before it need room too.
const MAX_GROWTH: usize = 12;
/// A change is kept if it keeps a share of the worth, which is drawn from these percentages.
const KEPT_PERCENT: (usize, usize) = (50, 100);

impl Attempt {
    /// A board that seems to be worth more than that of `end`, with as many moves left.
    pub(super) fn polished(
        &mut self,
        solver: &mut Solver,
        end: &Rated,
    ) -> Result<Option<Board>, Stopped> {
        let (steps, mut board) = (end.traces.len(), end.board());
        let Some(&draws) = DRAWS.get(steps - 1) else {
            return Ok(None);
        };
        let most_blocks = board.blocks() + MAX_GROWTH;
        let mut current = Guess::new(&self.gap, &end.traces, false);
        let (mut best, mut best_worth) = (None, current.all);
        for _ in 0..draws {
            let percent = self.rng.between(KEPT_PERCENT.0, KEPT_PERCENT.1) as u64;
            if let Some(new) = changed(&mut self.rng, board, WHOLE_RUNS)
                && new.blocks() <= most_blocks
                && self.slot.may_pass(new, steps)
                && let Ok(puzzle) = Puzzle::new(steps, new)
                && let Some(answer) = winning_answer(solver, &puzzle)?
                && let traces = traces(new, answer.moves())
                && let Some(guess) = current.rival(&self.gap, &traces, false, percent)
                && (self.slot.kind == Kind::Loose || solver.kind(&puzzle)? == Kind::Tight)
            {
                (board, current) = (new, guess);
                if guess.all > best_worth {
                    (best, best_worth) = (Some(new), guess.all);
                }
            }
        }
        Ok(best)
    }
}
