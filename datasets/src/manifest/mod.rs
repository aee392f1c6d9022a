//! What a set says of itself. [`crate::set`] and [`crate::contest`] export these types.

mod contest_origin;
mod error;
mod format;
mod job;
mod layout;
mod listing;
mod splits;

use std::path::Path;

pub use contest_origin::ContestOrigin;
pub(crate) use contest_origin::duplicates;
pub(crate) use error::ManifestError;
pub(crate) use format::{Format, ROW_FIELDS};
pub use job::Job;
pub use layout::Layout;
pub(crate) use layout::{CANDIDATES, CARD, SAMPLES, sample_files, test_files};
pub(crate) use listing::{Listed, Listing};
use mayan_generator::Seed;
use serde::{Deserialize, Serialize};
pub use splits::{Splits, SplitsError};

use crate::io::InputError;
pub(crate) use crate::io::MANIFEST;

/// What `manifest.json` says of a set: its layout, its origin, and a SHA-256 for each file.
///
/// It holds nothing about the run that wrote it: no release, time, host or path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "format_version")]
    pub(crate) format: Format,
    pub(crate) layout: Layout,
    pub(crate) puzzles: u64,
    pub(crate) origin: Origin,
    /// The keys of a row, in order. Format 1 doesn't list them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fields: Vec<String>,
    pub(crate) files: Vec<Listed>,
}

/// Where the puzzles of a set came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Origin {
    /// They were generated from a seed and a recipe.
    Generated(Job),
    /// They were chosen from existing puzzles, and can't be rebuilt.
    #[non_exhaustive]
    Selected {
        /// That fact, in words.
        note: String,
    },
    /// They are a contest's tests.
    Contest(ContestOrigin),
}

impl Manifest {
    pub(crate) fn read(folder: &Path) -> Result<Self, InputError> {
        listing::read_manifest(folder).map_err(|error| error.at(folder))
    }

    /// The version of the set's format.
    pub fn format_version(&self) -> u64 {
        self.format.into()
    }

    /// The form in which the puzzles are held.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The number of puzzles, without a contest's samples.
    pub fn puzzles(&self) -> u64 {
        self.puzzles
    }

    /// Where the puzzles came from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The seed, unless the puzzles were selected.
    pub fn seed(&self) -> Option<&Seed> {
        match &self.origin {
            Origin::Generated(job) => Some(job.seed()),
            Origin::Contest(contest) => Some(contest.seed()),
            Origin::Selected { .. } => None,
        }
    }

    pub(crate) fn job(&self) -> Option<&Job> {
        match &self.origin {
            Origin::Generated(job) => Some(job),
            _ => None,
        }
    }

    /// The paths of the set's files, the manifest aside: relative, with `/` between folders.
    pub fn files(&self) -> impl ExactSizeIterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }
}
