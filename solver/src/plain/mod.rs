//! The rules read literally, on arrays, sharing no game logic with the bit planes.
//!
//! Tests hold the fast engine and solver to this one. Not a stable API.

mod grid;
mod reference;

pub use grid::Grid;
pub use reference::{Reference, Solutions};
