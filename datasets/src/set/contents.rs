//! What a destination holds already, and whether a set may go there.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{
    Destination, SetError,
    inspect::{Damage, compare},
};
use crate::{
    Remedy,
    io::{Shown, is_clutter},
    manifest::{Listing, MANIFEST, ManifestError},
};

/// The contents of a folder. Links are never followed, so none of it lies outside.
#[derive(Default)]
pub(super) struct Contents {
    /// The files of the earlier set, relative to the folder, the manifest first.
    pub(super) earlier: Vec<PathBuf>,
    /// Everything else, likewise. A folder stands for all that is in it.
    pub(super) others: Vec<PathBuf>,
}

impl Contents {
    /// The contents of `destination`, if a set may go there that `writes` files of some names.
    pub(super) fn of(
        destination: &Destination,
        writes: impl Fn(&str) -> bool,
    ) -> Result<Self, SetError> {
        let folder = destination.path();
        let refuse =
            |path: &Path, reason: &str, remedy| Err(SetError::occupied(path, reason, remedy));
        if !folder.exists() {
            return Ok(Self::default());
        }
        let listing = match Listing::read(folder) {
            Ok(_) if !destination.force => {
                return refuse(folder, "already holds a set", Some(Remedy::Replace));
            }
            Ok(listing) => Some(listing),
            Err(ManifestError::Missing) => None,
            Err(error) => {
                let reason = format!("can't be replaced, even by force: {error}");
                return refuse(&folder.join(MANIFEST), &reason, None);
            }
        };
        let mut contents = Self::survey(folder, listing.as_ref().map(Listing::paths))
            .map_err(SetError::reading(folder))?;
        if let Some(name) = listing.as_ref().and_then(|listing| edited(folder, listing)) {
            if writes(name) {
                let reason =
                    "was edited, so even force leaves it; move it, or choose another folder";
                return refuse(&folder.join(name), reason, None);
            }
            contents.earlier.retain(|path| path != name);
            contents.others.push(name.into());
        }
        for path in &contents.others {
            let name = path.shown().replace('\\', "/");
            if writes(&name) {
                let reason = "is in the way, and no manifest lists it, so even force leaves it; \
                              move it, or choose another folder";
                return refuse(&folder.join(path), reason, None);
            }
            if !destination.force && !is_clutter(&name) {
                let reason = format!("is not empty (it holds {name})");
                return refuse(folder, &reason, Some(Remedy::WriteBeside));
            }
        }
        Ok(contents)
    }

    /// The contents of `folder`, given the files that its manifest has `listed`, if it has one.
    pub(super) fn survey<'a>(
        folder: &Path,
        listed: Option<impl Iterator<Item = &'a str>>,
    ) -> io::Result<Self> {
        let has_set = listed.is_some();
        let files: HashSet<&Path> = listed.into_iter().flatten().map(Path::new).collect();
        let folders: HashSet<&Path> = files.iter().flat_map(|f| f.ancestors().skip(1)).collect();

        // A set may keep its answers as `.ans`.
        let is_renamed_answer = |path: &Path| {
            let listed = path.with_extension("out");
            path.extension() == Some("ans".as_ref())
                && files.contains(&*listed)
                && !folder.join(listed).exists()
        };

        let mut contents = Self::default();
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
        let mut walk = walk.into_iter();
        while let Some(entry) = walk.next() {
            let entry = entry?;
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            if entry.file_type().is_dir() {
                if !folders.contains(path) {
                    contents.others.push(path.to_owned());
                    walk.skip_current_dir();
                }
            } else if files.contains(path) || is_renamed_answer(path) {
                contents.earlier.push(path.to_owned());
            } else if has_set && path == MANIFEST {
                contents.earlier.insert(0, path.to_owned());
            } else {
                contents.others.push(path.to_owned());
            }
        }
        Ok(contents)
    }
}

/// The listed file that is the user's, if the user has changed its text.
fn edited<'a>(folder: &Path, listing: &'a Listing) -> Option<&'a str> {
    let file = (listing.files.iter()).find(|file| listing.format.leaves_to_user(&file.path))?;
    let path = Some(folder.join(&file.path)).filter(|path| path.is_file())?;
    matches!(compare(&path, &file.sha256), Err(Damage::Changed)).then_some(&file.path)
}
