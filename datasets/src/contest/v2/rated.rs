//! The goals that a test meets.

use mayan_engine::{Answer, Board, Move, Puzzle, Trace};
use mayan_solver::{Solver, Stopped};
use rustc_hash::FxHashSet;

use super::{
    Test,
    goals::{Goal, Step, of_unsolvable},
    variants,
};

/// A test, or the end of one, with the goals that it meets.
#[derive(Clone)]
pub(super) struct Rated {
    pub(super) test: Test,
    pub(super) traces: Vec<Trace>,
    pub(super) goals: FxHashSet<Goal>,
}

/// How much of a rating can be spared.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// Whether the board is a test's input, and not a position on the way.
    pub(super) is_whole: bool,
    /// The places of the variants that matter.
    pub(super) variants: &'a [usize],
    /// What may follow the first move. If it does, its goals are taken over. A variant that it
    /// exposes is all but sure to stay exposed.
    pub(super) end: Option<&'a Rated>,
}

impl<'a> Scope<'a> {
    /// That of a whole test, if only these `variants` matter.
    pub(super) fn whole(variants: &'a [usize]) -> Self {
        Self {
            is_whole: true,
            variants,
            end: None,
        }
    }
}

impl Rated {
    /// A whole test, with exactly the goals that it meets.
    pub(super) fn new(solver: &mut Solver, test: Test) -> Result<Self, Stopped> {
        Self::within(solver, test, Scope::whole(&[]))?.with_all_variants(solver)
    }

    pub(super) fn within(solver: &mut Solver, test: Test, scope: Scope) -> Result<Self, Stopped> {
        let (puzzle, answer) = &test;
        let traces = traces(puzzle.board(), answer.moves());
        let (mut goals, unrated) = match scope.end {
            Some(end) if traces.get(1..) == Some(&end.traces) => (end.goals.clone(), 1),
            _ => (FxHashSet::default(), traces.len()),
        };
        let meet = &mut |goal| _ = goals.insert(goal);
        for step in Step::all(&traces, scope.is_whole).take(unrated) {
            step.own_goals(meet);
            step.rival_goals(solver, meet)?;
        }
        if traces.is_empty() {
            of_unsolvable(puzzle, solver, meet)?;
        }
        for &place in scope.variants {
            let (goal, variant) = (Goal::Variant(place), variants()[place].variant);
            if !goals.contains(&goal) && variant.is_exposed(solver, puzzle, answer)? {
                goals.insert(goal);
            }
        }
        Ok(Self {
            test,
            traces,
            goals,
        })
    }

    /// The same test, with exactly the variants that it exposes, whatever its scope was.
    pub(super) fn with_all_variants(mut self, solver: &mut Solver) -> Result<Self, Stopped> {
        let (puzzle, answer) = &self.test;
        for (place, known) in variants().iter().enumerate() {
            if known.variant.is_exposed(solver, puzzle, answer)? {
                self.goals.insert(Goal::Variant(place));
            } else {
                self.goals.remove(&Goal::Variant(place));
            }
        }
        Ok(self)
    }

    /// The important goals that it meets, or that it [leads to](Goal::leads_to), in order.
    pub(super) fn important_goals(&self) -> Vec<Goal> {
        let met = || self.goals.iter().copied();
        let all = met().chain(met().filter_map(Goal::leads_to));
        let mut goals: Vec<_> = all.filter(|goal| goal.is_important()).collect();
        goals.sort_unstable();
        goals.dedup();
        goals
    }

    pub(super) fn board(&self) -> Board {
        self.test.0.board()
    }
}

/// The answer to `puzzle`, unless that is `-1`. Most boards fail the first test, the quicker one.
pub(super) fn winning_answer(
    solver: &mut Solver,
    puzzle: &Puzzle,
) -> Result<Option<Answer>, Stopped> {
    if !solver.is_solvable(puzzle)? {
        return Ok(None);
    }
    Ok(Some(solver.answer(puzzle)?).filter(|answer| *answer != Answer::Impossible))
}

/// The play of `moves` from `board`, if they are legal and clear it. They seldom do, so they are
/// first played without traces, which allocates nothing.
pub(super) fn solution(board: Board, moves: &[Move]) -> Option<Vec<Trace>> {
    let end = moves.iter().try_fold(board, |board, &mv| board.play(mv));
    end.is_ok_and(|end| end.is_empty())
        .then(|| traces(board, moves))
}

/// The play of `moves`, which must be legal, from `board`.
pub(super) fn traces(board: Board, moves: &[Move]) -> Vec<Trace> {
    let play = |board: &mut Board, &mv| {
        let trace = board.trace(mv).expect("the moves are legal");
        *board = trace.after();
        Some(trace)
    };
    moves.iter().scan(board, play).collect()
}
