use std::path::Path;

use mayan_generator::Seed;
use serde::{Deserialize, Serialize};

use super::{
    Job, Layout, MANIFEST,
    listing::{FORMAT_VERSION, Listed, check_paths, read_manifest},
};
use crate::{contest::ContestOrigin, input::InputError};

/// What `manifest.json` says of a set: its layout, its origin, and a SHA-256 for each file.
///
/// It holds nothing about the run that wrote it: no release, time, host or path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format_version: u64,
    layout: Layout,
    puzzles: u64,
    origin: Origin,
    pub(super) files: Vec<Listed>,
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
    pub(super) fn new(layout: Layout, puzzles: u64, origin: Origin, files: Vec<Listed>) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            layout,
            puzzles,
            origin,
            files,
        }
    }

    pub(super) fn read(folder: &Path) -> Result<Self, InputError> {
        let path = folder.join(MANIFEST);
        read_manifest(&path)
            .and_then(|manifest: Self| check_paths(&manifest.files).map(|()| manifest))
            .map_err(|error| InputError::new(path, error))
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

    pub(super) fn job(&self) -> Option<&Job> {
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
