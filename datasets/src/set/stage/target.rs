//! What a destination holds already, and whether a set may go there.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::Destination;
use crate::set::{Listing, MANIFEST, ManifestError, SetError};

/// The contents of a folder. Links are never followed, so none of it lies outside.
#[derive(Default)]
pub(super) struct Contents {
    /// The files that the earlier set lists, relative to the folder.
    pub(super) listed: Vec<PathBuf>,
    /// Everything else but the manifest, likewise.
    pub(super) foreign: Vec<PathBuf>,
}

impl Contents {
    /// The contents of `destination`, if a set may go there that `writes` files of some names.
    pub(super) fn of(
        destination: &Destination,
        writes: impl Fn(&str) -> bool,
    ) -> Result<Self, SetError> {
        let folder = destination.path();
        if !folder.exists() {
            return Ok(Self::default());
        }
        let listing = match Listing::read(folder) {
            Ok(_) if !destination.force => {
                let reason = "already holds a set; --force replaces it";
                return Err(SetError::occupied(folder, reason));
            }
            Ok(listing) => Some(listing),
            Err(ManifestError::Missing) => None,
            Err(error) => {
                let reason = format!("can't be replaced, even with --force: {error}");
                return Err(SetError::occupied(folder.join(MANIFEST), reason));
            }
        };
        let contents = Self::survey(folder, listing.as_ref()).map_err(SetError::reading(folder))?;
        for path in &contents.foreign {
            let name = path.to_string_lossy().replace('\\', "/");
            if writes(&name) {
                let reason = "is in the way, and no manifest lists it, so even --force leaves it; \
                              move it, or choose another folder";
                return Err(SetError::occupied(folder.join(path), reason));
            }
            if !destination.force && !name.starts_with('.') {
                let reason = format!("is not empty (it holds {name}); --force writes beside that");
                return Err(SetError::occupied(folder, reason));
            }
        }
        Ok(contents)
    }

    pub(super) fn survey(folder: &Path, listing: Option<&Listing>) -> io::Result<Self> {
        let files = listing.into_iter().flat_map(Listing::paths);
        let files: HashSet<&Path> = files.map(Path::new).collect();
        let folders: HashSet<&Path> = files.iter().flat_map(|f| f.ancestors().skip(1)).collect();

        // A set may keep its answers as `.ans`.
        let is_renamed_answer = |path: &Path| {
            let listed = path.with_extension("out");
            path.extension() == Some("ans".as_ref())
                && files.contains(&*listed)
                && !folder.join(listed).exists()
        };

        let mut contents = Self::default();
        let mut walk = WalkDir::new(folder).min_depth(1).into_iter();
        while let Some(entry) = walk.next() {
            let entry = entry?;
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if entry.file_type().is_dir() {
                if !folders.contains(path) {
                    contents.foreign.push(path.to_owned());
                    walk.skip_current_dir();
                }
            } else if files.contains(path) || is_renamed_answer(path) {
                contents.listed.push(path.to_owned());
            } else if listing.is_none() || path != Path::new(MANIFEST) {
                contents.foreign.push(path.to_owned());
            }
        }
        Ok(contents)
    }
}
