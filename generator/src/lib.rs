//! Mayan puzzles from a seed, made by playing backward from the empty board.
//!
//! The same seed, recipe and [`Algorithm`] give the same puzzles on any machine, with any number
//! of threads, in every later release. The solver confirms each one, and the engine replays its
//! answer.
//!
//! ```
//! use mayan_generator::{Algorithm, Generator, Recipe, Seed};
//!
//! let recipe = Recipe::builder().steps(4).blocks(12..=20).build()?;
//! let generator = Generator::new(Seed::new("demo"), recipe).with_algorithm(Algorithm::V2);
//! for generated in generator.puzzles(10) {
//!     let generated = generated?;
//!     assert!(generated.puzzle().board().blocks() >= 12);
//!     assert_eq!(generated.answer().moves().len(), 4);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
mod censuses;
mod error;
mod generated;
mod generator;
mod recipe;
mod rng;
mod seed;
mod stream;
mod v1;
mod v2;

#[doc(hidden)]
pub use algorithm::KnownAlgorithm;
pub use algorithm::{Algorithm, AlgorithmError};
pub use error::{GaveUp, GenerateError, Supply};
pub use generated::Generated;
pub use generator::Generator;
#[doc(hidden)]
pub use recipe::Share;
pub use recipe::{
    Band, BandError, Difficulty, DifficultyError, Kinds, KindsError, Limit, Recipe, RecipeBuilder,
    RecipeError, Span, SpanError, Violation,
};
pub use seed::Seed;
pub use stream::{Checkpoint, Puzzles, Shard, ShardError};
