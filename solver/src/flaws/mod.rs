//! Models of wrong programs, and diagnosis. Not a stable API.
//!
//! A [`Model`] is a plain search with the mistakes of real programs put in, each a [`Variant`] of
//! a [`Flaw`].

mod bound;
mod choice;
mod diagnosis;
mod erasing;
mod flaw;
mod model;
mod run_scan;
mod search;
mod settling;
mod variants;

pub use diagnosis::{Explanation, Observation, diagnose};
pub use flaw::{Flaw, Variant};
pub use model::{Model, Output};

use crate::reference::ArrayBoard;
