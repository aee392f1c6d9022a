//! Models of wrong programs, and diagnosis. Not a stable API.
//!
//! A [`Model`] is a plain search with the mistakes of real programs put in, each a [`Variant`] of
//! a [`Flaw`]. A [`Diagnosis`] finds the models that print what a real program did.

mod bound;
mod choice;
mod diagnosis;
mod erasing;
mod evidence;
mod falling;
mod flaw;
mod model;
mod output;
mod prune;
mod run_scan;
mod search;
mod settling;
mod text;
mod variants;

pub use diagnosis::{Diagnosis, Explanation};
pub use evidence::Observation;
pub use flaw::{Flaw, Variant};
pub use model::Model;
pub use output::Output;

use crate::reference::ArrayBoard;
