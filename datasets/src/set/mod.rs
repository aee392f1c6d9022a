//! Sets of puzzles with a manifest.

mod assembly;
mod card;
mod error;
mod inspect;
mod layout;
mod listing;
mod manifest;
mod open;
mod output;
mod row;
mod splits;
mod stage;
mod writer;

pub use error::{Problem, SetError};
pub use layout::Layout;
pub(crate) use listing::{Listing, MANIFEST, ManifestError};
pub use manifest::{Manifest, Origin};
pub use open::Set;
pub use row::Row;
pub use splits::{Splits, SplitsError};
pub use stage::Destination;
pub(crate) use writer::Writer;
