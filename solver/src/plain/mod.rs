//! The rules read literally, on arrays, sharing no game logic with the bit planes.
//!
//! Tests hold the fast engine and solver to [`Grid`] and [`Reference`]. A [`Model`] is the same
//! plain search with the mistakes of real programs put in, each a [`Variant`] of a [`Flaw`].
//! Not a stable API.

mod bound;
mod choice;
mod diagnosis;
mod erasing;
mod flaw;
mod grid;
mod model;
mod reference;
mod search;
mod settling;
mod sight;
mod variants;

pub use diagnosis::{Explanation, Observation, Output, diagnose};
pub use flaw::{Flaw, Variant};
pub use grid::Grid;
pub use model::Model;
pub use reference::{Reference, Solutions};
