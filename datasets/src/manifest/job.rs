use mayan_generator::{Algorithm, Recipe, Seed, Shard};
use serde::{Deserialize, Serialize};

/// Everything that decides the puzzles of a generated set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    algorithm: Algorithm,
    seed: Seed,
    count: u64,
    recipe: Recipe,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shard: Option<Shard>,
}

impl Job {
    /// The first `count` distinct puzzles of this seed and recipe, by the
    /// [first algorithm](Recipe::first_algorithm) that has its options.
    pub fn new(seed: Seed, recipe: Recipe, count: u64) -> Self {
        Self {
            algorithm: recipe.first_algorithm(),
            seed,
            count,
            recipe,
            shard: None,
        }
    }

    /// Uses this version of the algorithm.
    #[must_use]
    pub fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Makes only one shard, for [`merge`](crate::set::merge) to join with the others, or all.
    #[must_use]
    pub fn with_shard(mut self, shard: Option<Shard>) -> Self {
        self.shard = shard;
        self
    }

    /// The version of the algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The seed.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The number of puzzles: of all shards together, if this is one.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The recipe.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Which shard this is, if it is one.
    pub fn shard(&self) -> Option<Shard> {
        self.shard
    }
}
