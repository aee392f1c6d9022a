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
mod search;
mod settling;
mod sight;
mod variants;

pub use diagnosis::{Explanation, Observation, Output, diagnose};
pub use flaw::{Flaw, Variant};
pub use model::Model;

use crate::reference::ArrayBoard;
