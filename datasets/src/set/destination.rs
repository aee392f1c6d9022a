use std::path::{Path, PathBuf};

/// The folder that a set is to be written to.
///
/// It must be new or empty, hidden files aside, unless [forced](Self::with_force).
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    pub(super) force: bool,
}

impl Destination {
    /// The folder at `path`. Folders above it are made as needed.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { path, force: false }
    }

    /// Whether to replace an earlier set, and to write beside other files. Even so, nothing is
    /// deleted or overwritten but the files that the earlier set's manifest lists.
    #[must_use]
    pub fn with_force(mut self, force: bool) -> Self {
        self.force = force;
        self
    }

    /// The folder, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
