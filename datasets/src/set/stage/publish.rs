//! Moving a finished set into place.
//!
//! One rename does it where it can: to a new folder, or in exchange for a folder that holds only
//! the earlier set. Otherwise files move one by one, the old manifest first and the new one last,
//! so that no mixture looks like a set. The name of the folder that takes the old files says how
//! far that has got, and the next run on the same destination completes it.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Stage, target::Contents};
use crate::set::{Listing, MANIFEST, Manifest, SetError};

const LEAVING: &str = "leaving";
const LEFT: &str = "left";

impl Stage {
    /// Adds `manifest` to the new set, and moves that into place.
    pub(in crate::set) fn publish(&mut self, manifest: &Manifest) -> Result<(), SetError> {
        // Much time may have passed since the destination was last looked at.
        let mut names: HashSet<&str> = HashSet::from([MANIFEST]);
        if self.target.exists() {
            names.extend(manifest.files());
        }
        let contents = Contents::of(&self.destination, |name| {
            names.contains(name) || self.blocks_folder(name)
        })?;
        write_manifest(&self.new_set().join(MANIFEST), manifest)
            .and_then(|()| self.move_into_place(&contents))
            .map_err(SetError::writing(&self.destination.path))?;
        self.keep = false;
        Ok(())
    }

    /// Whether `name` is a file or a link in the destination, and a folder in the new set.
    fn blocks_folder(&self, name: &str) -> bool {
        let found = self.target.join(name).symlink_metadata();
        self.new_set().join(name).is_dir() && found.is_ok_and(|found| !found.is_dir())
    }

    fn move_into_place(&mut self, contents: &Contents) -> io::Result<()> {
        if !self.target.exists() {
            return fs::rename(self.new_set(), &self.target);
        }
        // A shell that stands in the folder would be left in the old one.
        let here = std::env::current_dir().is_ok_and(|here| here.starts_with(&self.target));
        if contents.foreign.is_empty() && !here && exchange(&self.new_set(), &self.target).is_ok() {
            return Ok(());
        }
        fs::create_dir(self.folder.join(LEAVING))?;
        self.keep = true;
        self.recover()
    }

    /// Completes a move file by file, if one has begun.
    pub(super) fn recover(&self) -> io::Result<()> {
        let (leaving, left) = (self.folder.join(LEAVING), self.folder.join(LEFT));
        if leaving.exists() {
            if let Err(error) = self.move_out(&leaving) {
                // Most likely a file is open, on Windows. The earlier set goes back.
                move_set(&leaving, &self.target)?;
                fs::remove_dir_all(&leaving)?;
                return Err(error);
            }
            fs::rename(&leaving, &left)?;
        }
        if left.exists() {
            if self.new_set().join(MANIFEST).exists() {
                move_set(&self.new_set(), &self.target)?;
            }
            self.clear()?;
        }
        Ok(())
    }

    fn move_out(&self, leaving: &Path) -> io::Result<()> {
        if !leaving.join(MANIFEST).exists() {
            if !self.target.join(MANIFEST).exists() {
                return Ok(());
            }
            move_file(&self.target, leaving, Path::new(MANIFEST))?;
        }
        let listing = Listing::read(leaving).map_err(io::Error::other)?;
        for path in Contents::survey(&self.target, Some(&listing))?.listed {
            move_file(&self.target, leaving, &path)?;
            if let Some(folder) = path.parent().filter(|&folder| folder != "") {
                // It stays if it holds anything else.
                let _ = fs::remove_dir(self.target.join(folder));
            }
        }
        Ok(())
    }
}

fn write_manifest(path: &Path, manifest: &Manifest) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    serde_json::to_writer_pretty(&mut file, manifest)?;
    writeln!(file)?;
    file.into_inner()?.sync_all()
}

/// Moves every file in `from` to `to`, the manifest last. Nothing is overwritten.
fn move_set(from: &Path, to: &Path) -> io::Result<()> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            paths.extend(entry.path().strip_prefix(from).map(Path::to_owned));
        }
    }
    paths.sort_by_key(|path| path == MANIFEST);
    paths.iter().try_for_each(|path| move_file(from, to, path))
}

fn move_file(from: &Path, to: &Path, path: &Path) -> io::Result<()> {
    let new = to.join(path);
    if new.symlink_metadata().is_ok() {
        let message = format!("{} is in the way", new.display());
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, message));
    }
    new.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from.join(path), new)
}

/// Swaps two folders in one step, if the disk can. The new one takes on the old one's access.
#[cfg(any(target_os = "linux", target_vendor = "apple"))]
fn exchange(new: &Path, old: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};

    use rustix::fs::{CWD, RenameFlags, renameat_with};

    let access = old.metadata()?;
    chown(new, Some(access.uid()), Some(access.gid()))?;
    fs::set_permissions(new, access.permissions())?;
    Ok(renameat_with(CWD, new, CWD, old, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
fn exchange(_new: &Path, _old: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
