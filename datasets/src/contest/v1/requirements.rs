//! What the tests of a bucket must be like.

use mayan_engine::{Answer, Board, Puzzle};
use mayan_generator::{Recipe, Span};
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    Test,
    variants::{VariantSet, variants},
};
use crate::contest::Group;

/// A test that fits its bucket, with the variants that it exposes.
pub(super) struct Candidate {
    pub(super) test: Test,
    pub(super) canonical: Puzzle,
    pub(super) exposed: VariantSet,
}

impl Candidate {
    pub(super) fn new(solver: &mut Solver, test: Test) -> Result<Self, Stopped> {
        let mut exposed = 0;
        for (bit, known) in variants().iter().enumerate() {
            exposed |= VariantSet::from(known.variant.is_exposed(solver, &test.0, &test.1)?) << bit;
        }
        Ok(Self {
            canonical: test.0.canonical(),
            exposed,
            test,
        })
    }
}

/// What a board must meet, as three checks. Callers make the cheapest first.
pub(super) struct Requirements {
    pub(super) group: Group,
    /// The group's recipe, with this n alone.
    pub(super) recipe: Recipe,
    pub(super) steps: usize,
}

impl Requirements {
    /// Those of `board` and its mirror image that pass every check.
    pub(super) fn candidates(
        &self,
        solver: &mut Solver,
        board: Board,
    ) -> Result<Vec<Candidate>, Stopped> {
        let mut candidates = Vec::new();
        for image in [board, board.mirrored()] {
            if let Some(puzzle) = self.check_size(image)
                && let Some(test) = self.check_kind(solver, puzzle)?
                && self.figures_fit(solver, puzzle)?
            {
                candidates.push(Candidate::new(solver, test)?);
            }
        }
        Ok(candidates)
    }

    /// The puzzle on `board`, if it has no run, and the right numbers of blocks and colors.
    pub(super) fn check_size(&self, board: Board) -> Option<Puzzle> {
        let within = |span: Option<Span>, number| span.is_none_or(|span| span.contains(number));
        let fits = within(self.recipe.blocks(), board.blocks())
            && within(self.recipe.colors(), board.colors());
        Puzzle::new(self.steps, board).ok().filter(|_| fits)
    }

    /// The test of `puzzle`, if it is of the right kind. A loose one may not have the answer
    /// `-1`, so that the plan alone decides how many do.
    pub(super) fn check_kind(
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
    pub(super) fn figures_fit(&self, solver: &mut Solver, puzzle: Puzzle) -> Result<bool, Stopped> {
        let recipe = &self.recipe;
        let needs_figures = recipe.unique() || recipe.difficulty().is_some();
        let fits = !needs_figures || recipe.check(&puzzle, &solver.figures(&puzzle)?).is_ok();
        Ok(fits && self.group.cost_fits(solver, &puzzle)?)
    }
}
