//! Annealing of a short end, before a walk goes further back from it.
//!
//! The rarest goals take a cascade that is built around them, and a walk seldom draws one that meets
//! several. An end of a few moves is solved in microseconds, so thousands of changes can be tried.

use mayan_engine::{Answer, Board, Puzzle, Trace};
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    attempt::Attempt,
    changes::changed,
    rated::{Rated, traces},
};

/// How many changes are drawn, for each number of moves from 1. Longer ends are left as they are.
const DRAWS: [usize; 3] = [6000, 1500, 1500];
/// Of sixteen changes, so many add or remove whole runs, or rename colors.
const WHOLE_RUNS: usize = 6;
/// How many blocks an end may gain. The moves before it need room too.
const MAX_GROWTH: usize = 12;
/// A change is kept if it keeps a share of the worth, which is drawn from these percentages.
const KEPT_PERCENT: (usize, usize) = (50, 100);

/// A guess at the worth of an end.
#[derive(Clone, Copy, Default)]
struct Guess {
    /// That of the goals that take no search.
    own: u64,
    /// That and the worth of the variants that misplay it, which take longer to tell.
    all: u64,
}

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
        let mut current = (self.guess_above(&end.traces, Guess::default())).unwrap_or_default();
        let (mut best, mut best_worth) = (None, current.all);
        for _ in 0..draws {
            let new = changed(&mut self.rng, board, WHOLE_RUNS);
            let Some(new) = new.filter(|new| new.blocks() <= most_blocks) else {
                continue;
            };
            let Some(traces) = self.play_of_end(solver, steps, new)? else {
                continue;
            };
            let percent = self.rng.between(KEPT_PERCENT.0, KEPT_PERCENT.1) as u64;
            let [own, all] = [current.own, current.all].map(|worth| worth * percent / 100);
            if let Some(guess) = self.guess_above(&traces, Guess { own, all }) {
                (board, current) = (new, guess);
                if guess.all > best_worth {
                    (best, best_worth) = (Some(new), guess.all);
                }
            }
        }
        Ok(best)
    }

    /// The play of the answer with so many `steps` on `board`, if the slot's test can end with it.
    fn play_of_end(
        &self,
        solver: &mut Solver,
        steps: usize,
        board: Board,
    ) -> Result<Option<Vec<Trace>>, Stopped> {
        let puzzle = Puzzle::new(steps, board).ok();
        let Some(puzzle) = puzzle.filter(|_| self.slot.may_pass(board, steps)) else {
            return Ok(None);
        };
        if !solver.is_solvable(&puzzle)?
            || self.slot.kind == Kind::Tight && solver.kind(&puzzle)? != Kind::Tight
        {
            return Ok(None);
        }
        let answer = solver.answer(&puzzle)?;
        Ok((answer != Answer::Impossible).then(|| traces(board, answer.moves())))
    }

    /// The guess for `traces`, unless a part of it is below that of `least`.
    fn guess_above(&self, traces: &[Trace], least: Guess) -> Option<Guess> {
        let mut gain = self.gap.guess(traces, false);
        let own = Some(gain.worth).filter(|&own| own >= least.own)?;
        gain.expose(|variant| traces.iter().any(|trace| variant.misplays(trace)));
        let all = gain.worth;
        (all >= least.all).then_some(Guess { own, all })
    }
}
