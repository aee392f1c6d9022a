//! What the tests of a lane must be like.

use mayan_engine::{Answer, Board, Puzzle};
use mayan_generator::{Recipe, Span};
use mayan_solver::{Kind, Solver, Stopped};

use super::{Test, Variants, exposed};
use crate::contest::Group;

/// A test that fits its lane.
pub(super) struct Candidate {
    pub(super) test: Test,
    pub(super) canonical: Puzzle,
    pub(super) exposed: Variants,
}

impl Candidate {
    pub(super) fn new(solver: &mut Solver, test: Test) -> Result<Self, Stopped> {
        Ok(Self {
            canonical: test.0.canonical(),
            exposed: exposed(solver, &test)?,
            test,
        })
    }
}

/// The questions to ask of a board, the cheapest first.
pub(super) struct Sieve {
    pub(super) group: Group,
    /// The group's recipe, with this n alone.
    pub(super) recipe: Recipe,
    pub(super) steps: usize,
}

impl Sieve {
    /// The candidate on `board`, if it passes every question.
    pub(super) fn sift(
        &self,
        solver: &mut Solver,
        board: Board,
    ) -> Result<Option<Candidate>, Stopped> {
        let Some(puzzle) = self.shaped(board) else {
            return Ok(None);
        };
        match self.solved(solver, puzzle)? {
            Some(test) if self.admits(solver, &puzzle)? => Candidate::new(solver, test).map(Some),
            _ => Ok(None),
        }
    }

    /// The puzzle on `board`, if it has no run, and the right numbers of blocks and colors.
    pub(super) fn shaped(&self, board: Board) -> Option<Puzzle> {
        let within = |span: Option<Span>, number| span.is_none_or(|span| span.contains(number));
        Puzzle::new(self.steps, board).ok().filter(|_| {
            within(self.recipe.blocks(), board.blocks())
                && within(self.recipe.colors(), board.colors())
        })
    }

    /// The test of `puzzle`, if it is of the right kind. A loose one may not have the answer
    /// `-1`, so that the plan alone decides how many do.
    pub(super) fn solved(
        &self,
        solver: &mut Solver,
        puzzle: Puzzle,
    ) -> Result<Option<Test>, Stopped> {
        let kind = self.recipe.kind();
        if solver.kind(&puzzle)? != kind {
            return Ok(None);
        }
        let answer = solver.answer(&puzzle)?;
        Ok((kind == Kind::Unsolvable || answer != Answer::Impossible).then_some((puzzle, answer)))
    }

    /// Whether `puzzle` has the right figures.
    pub(super) fn admits(&self, solver: &mut Solver, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let recipe = &self.recipe;
        let picky = recipe.unique() || recipe.difficulty().is_some();
        Ok(
            (!picky || recipe.check(puzzle, &solver.figures(puzzle)?).is_ok())
                && self.group.stray_cost(solver, puzzle)?.is_none(),
        )
    }
}
