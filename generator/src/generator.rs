use mayan_solver::{Pool, Solver, Stopped};

use crate::{Algorithm, Generated, Recipe, Seed, v1};

/// A source of puzzles.
///
/// The seed, the recipe and the algorithm decide which puzzles come. No other setting does.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) seed: Seed,
    pub(crate) recipe: Recipe,
    pub(crate) algorithm: Algorithm,
    pub(crate) pool: Pool,
    effort: u32,
    with_figures: bool,
}

/// The outcome of one index in the sequence of candidates for some n.
#[derive(Debug)]
pub(crate) struct Candidate {
    /// Nothing, if the candidate used up its budget first.
    pub(crate) generated: Option<Generated>,
    /// What it cost, in units that depend on the boards tried and on nothing else.
    pub(crate) work: u64,
}

impl Generator {
    /// A generator that uses all cores.
    pub fn new(seed: Seed, recipe: Recipe) -> Self {
        Self {
            seed,
            recipe,
            algorithm: Algorithm::default(),
            pool: Pool::new(),
            effort: 1,
            with_figures: false,
        }
    }

    /// Uses this version of the algorithm.
    #[must_use]
    pub fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Tries `effort` times as long before giving up.
    #[must_use]
    pub fn with_effort(mut self, effort: u32) -> Self {
        self.effort = effort.max(1);
        self
    }

    /// Takes threads, memory and control from `pool`.
    #[must_use]
    pub fn with_pool(mut self, pool: Pool) -> Self {
        self.pool = pool;
        self
    }

    /// Whether to give each puzzle its [figures](Generated::figures).
    #[must_use]
    pub fn with_figures(mut self, wanted: bool) -> Self {
        self.with_figures = wanted;
        self
    }

    /// Makes one candidate. It depends on no other.
    pub(crate) fn candidate(
        &self,
        solver: &mut Solver,
        steps: usize,
        index: u64,
    ) -> Result<Candidate, Stopped> {
        let (draft, work) = match self.algorithm {
            Algorithm::V1 => v1::draft(solver, &self.seed, &self.recipe, steps, index)?,
        };
        let kind = self.recipe.kind();
        let confirm = |draft| Generated::confirm(solver, &draft, kind, index, self.with_figures);
        let generated = draft.map(confirm).transpose()?;
        Ok(Candidate { generated, work })
    }

    /// How much work candidates in a row may spend on nothing new.
    pub(crate) fn max_wasted_work(&self, steps: usize) -> u64 {
        let limit = match self.algorithm {
            Algorithm::V1 => v1::max_wasted_work(&self.recipe, steps),
        };
        limit.saturating_mul(self.effort.into())
    }
}
