//! The goals that a test meets.

use mayan_engine::{Board, Move, Trace};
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

impl Rated {
    /// A whole test, with exactly the goals that it meets.
    pub(super) fn new(solver: &mut Solver, test: Test) -> Result<Self, Stopped> {
        let scope = Scope {
            is_whole: true,
            variants: &[],
            end: None,
        };
        Self::within(solver, test, scope)?.with_all_variants(solver)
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

    pub(super) fn board(&self) -> Board {
        self.test.0.board()
    }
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
