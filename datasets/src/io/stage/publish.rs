//! Moving what is staged into place.
//!
//! One rename does it where it can: for a file, for a new folder, or in exchange for a folder that
//! holds only the earlier result. Otherwise files move one by one, all the old ones out and then
//! the new ones in, so that the two never mix. The name of the folder that takes the old files
//! tells the next run how far that has got.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{MANIFEST, Stage};

use crate::io::Shown;

const LEAVING: &str = "leaving";
const LEFT: &str = "left";

impl Stage {
    /// Puts a file of these `bytes` in place.
    pub(crate) fn publish_file(&self, bytes: &[u8]) -> io::Result<()> {
        self.write_whole(&self.target, bytes)
    }

    /// Writes a file at `path`, on the stage's disk, in one step. It keeps any earlier permissions.
    pub(crate) fn write_whole(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let partial = self.lock.folder().join("file");
        let mut file = File::create(&partial)?;
        if let Ok(earlier) = path.metadata() {
            file.set_permissions(earlier.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(partial, path)
    }

    /// Puts the staged folder in place of the `outgoing` files, which leave in the order given.
    /// The target's other files stay; `has_others` says whether there are any.
    pub(crate) fn publish_folder(
        &mut self,
        outgoing: &[PathBuf],
        has_others: bool,
    ) -> io::Result<()> {
        // A shell that stands in the folder would be left in the old one.
        let is_current = std::env::current_dir().is_ok_and(|here| here.starts_with(&self.target));
        if !self.target.exists() {
            fs::rename(self.staged(), &self.target)?;
        } else if has_others || is_current || exchange(&self.staged(), &self.target).is_err() {
            let kept = std::mem::replace(&mut self.keep, true);
            // This most likely fails because a file is open, on Windows. The old files then go back.
            let moved = self.move_out(outgoing);
            self.recover()?;
            self.keep = kept;
            moved?;
        }
        self.keep = false;
        Ok(())
    }

    fn move_out(&self, outgoing: &[PathBuf]) -> io::Result<()> {
        let leaving = self.lock.folder().join(LEAVING);
        fs::create_dir(&leaving)?;
        for path in outgoing {
            move_file(&self.target, &leaving, path)?;
            for folder in path.ancestors().skip(1).filter(|&folder| folder != "") {
                // It stays if it holds anything else.
                let _ = fs::remove_dir(self.target.join(folder));
            }
        }
        fs::rename(leaving, self.lock.folder().join(LEFT))
    }

    /// Ends a move file by file: backward if some old files have yet to leave, and else forward.
    pub(super) fn recover(&mut self) -> io::Result<()> {
        let leaving = self.lock.folder().join(LEAVING);
        if leaving.exists() {
            move_all(&leaving, &self.target)?;
            fs::remove_dir_all(leaving)?;
            self.rolled_back = true;
        } else if self.lock.folder().join(LEFT).exists() {
            move_all(&self.staged(), &self.target)?;
            self.clear()?;
        }
        Ok(())
    }
}

/// Moves every file in `from` to `to`, the manifest last. Nothing is overwritten.
fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in WalkDir::new(from).into_iter().filter(|_| from.exists()) {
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
        let message = format!("{} is in the way", new.shown());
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
