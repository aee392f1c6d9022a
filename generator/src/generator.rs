use mayan_solver::{Kind, Pool, Solver};

use crate::{
    Algorithm, GaveUp, GenerateError, Generated, Recipe, Seed, Supply, censuses::Censuses, v1, v2,
};

/// A source of puzzles.
///
/// The seed, the recipe and the algorithm decide which puzzles come. No other setting does.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) seed: Seed,
    pub(crate) recipe: Recipe,
    pub(crate) algorithm: Algorithm,
    pub(crate) pool: Pool,
    pub(crate) censuses: Censuses,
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
    /// The most moves that any board is known to need.
    pub const DEEPEST_KNOWN: usize = 28;

    /// A generator that uses all cores, and the [first algorithm](Recipe::first_algorithm) that has
    /// the recipe's options.
    pub fn new(seed: Seed, recipe: Recipe) -> Self {
        Self {
            seed,
            algorithm: recipe.first_algorithm(),
            recipe,
            pool: Pool::new(),
            censuses: Censuses::default(),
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
        self.censuses = self.censuses.on(&pool);
        self.pool = pool;
        self
    }

    /// Whether to give each puzzle its [figures](Generated::figures).
    #[must_use]
    pub fn with_figures(mut self, wanted: bool) -> Self {
        self.with_figures = wanted;
        self
    }

    /// Refuses what is out of reach whatever the effort. `wanted` is for the error.
    pub(crate) fn check_steps(&self, steps: usize, wanted: u64) -> Result<(), GenerateError> {
        self.recipe.check_algorithm(self.algorithm)?;
        if steps > Self::DEEPEST_KNOWN && self.recipe.kinds().contains(Kind::Tight) {
            return Err(self.gave_up(steps, 0, wanted, Supply::NoneKnown));
        }
        Ok(())
    }

    pub(crate) fn gave_up(
        &self,
        steps: usize,
        found: u64,
        wanted: u64,
        supply: Supply,
    ) -> GenerateError {
        let (algorithm, limits) = (self.algorithm, self.recipe.limits());
        GaveUp {
            algorithm,
            steps,
            found,
            wanted,
            limits,
            supply,
        }
        .into()
    }

    /// Makes one candidate. It depends on no other.
    pub(crate) fn candidate(
        &self,
        solver: &mut Solver,
        steps: usize,
        index: u64,
    ) -> Result<Candidate, GenerateError> {
        let (draft, work) = match self.algorithm {
            Algorithm::V1 => v1::draft(solver, &self.seed, &self.recipe, steps, index)?,
            Algorithm::V2 => {
                let request = v2::Request {
                    seed: &self.seed,
                    recipe: &self.recipe,
                    steps,
                    index,
                    budget: self.max_wasted_work(steps),
                    censuses: &self.censuses,
                };
                v2::draft(solver, &request)?
            }
        };
        let confirm = |draft| Generated::confirm(solver, &draft, index, self.with_figures);
        let generated = draft.map(confirm).transpose()?;
        Ok(Candidate { generated, work })
    }

    /// How much work candidates in a row may spend on nothing new.
    pub(crate) fn max_wasted_work(&self, steps: usize) -> u64 {
        let limit = match self.algorithm {
            Algorithm::V1 => v1::max_wasted_work(&self.recipe, steps),
            Algorithm::V2 => v2::max_wasted_work(&self.recipe),
        };
        limit.saturating_mul(self.effort.into())
    }
}
