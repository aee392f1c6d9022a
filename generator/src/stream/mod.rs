//! From candidates to a sequence of distinct puzzles.
//!
//! Each n has its own *sequence* of candidates, and the output takes a puzzle from each sequence in
//! turn. A run of `count` puzzles needs at least the first `count` candidates in that order. Shards
//! divide those among them, and the merge of the shards makes any more that are needed.

mod checkpoint;
mod puzzles;
mod shard;
mod supply;

pub use checkpoint::Checkpoint;
pub use puzzles::Puzzles;
pub use shard::{Shard, ShardError};

use crate::{GenerateError, Generated, Generator, Supply};

impl Generator {
    /// The first `count` distinct puzzles. A larger count extends a smaller one.
    ///
    /// Two puzzles are the same if n is equal, and their boards are equal up to mirroring and
    /// renaming colors. Puzzles are made as they are taken, a little ahead.
    pub fn puzzles(&self, count: u64) -> Puzzles {
        self.resume(count, None, Checkpoint::new())
    }

    /// The puzzle at `index`, from 0, made with no work on those before it. A range of steps is
    /// dealt in turn.
    ///
    /// This is the candidate at that index. So it is the puzzle that [`puzzles`](Self::puzzles) has
    /// there until that passes over a duplicate, and two indices may give the same puzzle.
    ///
    /// ```
    /// use mayan_generator::{Algorithm, Generator, Recipe, Seed};
    ///
    /// let recipe = Recipe::builder().steps(3..=5).build()?;
    /// let generator = Generator::new(Seed::new("demo"), recipe).with_algorithm(Algorithm::V2);
    /// assert_eq!(Some(generator.puzzle_at(7)), generator.puzzles(8).last());
    /// assert_eq!(generator.puzzle_at(1_000_000_000)?.puzzle().steps(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the candidate is given up on, or the work is stopped.
    pub fn puzzle_at(&self, index: u64) -> Result<Generated, GenerateError> {
        let width = self.recipe.steps().range().count() as u64;
        let steps = self.recipe.steps().min() + (index % width) as usize;
        self.check_steps(steps, 1)?;
        let candidate = self.candidate(&mut self.pool.solver(), steps, index / width)?;
        (candidate.generated).ok_or_else(|| self.gave_up(steps, 0, 1, Supply::Unknown))
    }

    /// The distinct puzzles among one shard's part of the first `count` candidates.
    ///
    /// They come in order of [candidate index](crate::Generated::candidate), and then of n.
    pub fn shard(&self, count: u64, shard: Shard) -> Puzzles {
        self.resume(count, Some(shard), Checkpoint::new())
    }

    /// The rest of [`puzzles`](Self::puzzles), or of a [`shard`](Self::shard), whose first puzzles
    /// are in `done`.
    ///
    /// ```
    /// use mayan_generator::{Checkpoint, Generator, Recipe, Seed};
    ///
    /// let generator = Generator::new(Seed::new("demo"), Recipe::default());
    /// let all = generator.puzzles(5).collect::<Result<Vec<_>, _>>()?;
    ///
    /// let mut done = Checkpoint::new();
    /// for made in &all[..2] {
    ///     done.add(made.puzzle(), made.candidate());
    /// }
    /// let rest = generator.resume(5, None, done).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(rest, all[2..]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(&self, count: u64, shard: Option<Shard>, done: Checkpoint) -> Puzzles {
        Puzzles::new(self, count, shard, done)
    }

    /// Those of [`puzzles`](Self::puzzles) that no shard holds, given the puzzles of all shards.
    ///
    /// The whole run deals each n in turn: first the puzzles that [were new](Checkpoint::add) to
    /// `shards`, and when an n has no more of those, the next of these.
    pub fn shortfall(&self, count: u64, shards: Checkpoint) -> Puzzles {
        Puzzles::new(self, count, None, shards).after_shards()
    }
}
