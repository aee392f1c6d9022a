//! Sets of puzzles with a manifest.

mod listing;

pub(crate) use listing::{Listing, MANIFEST, ManifestError};
