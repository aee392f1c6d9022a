//! The hidden folder in which a set is built, and from which it moves into place.
//!
//! The stage of `DIR` is `.DIR.mayan-partial` beside it or, where nothing can move from there into
//! `DIR`, `.mayan-partial` inside it. It holds a lock, the new set in `new/`, and whatever a run
//! needs to resume. The new set gets its manifest last, just before it moves.

mod lock;
mod publish;
mod room;
mod target;

use std::{
    collections::HashSet,
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use lock::Lock;
use target::Contents;

use super::{Layout, Manifest, SetError};

const SUFFIX: &str = ".mayan-partial";

/// The folder that a set is to be written to.
///
/// It must be new or empty, hidden files aside, unless [forced](Self::with_force).
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    force: bool,
}

impl Destination {
    /// The folder at `path`. Folders above it are made as needed.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            force: false,
        }
    }

    /// Whether to replace an earlier set, and to write beside other files. Even so, nothing is
    /// deleted or overwritten but the files that the earlier set's manifest lists.
    #[must_use]
    pub fn with_force(mut self, force: bool) -> Self {
        self.force = force;
        self
    }

    pub(super) fn is_forced(&self) -> bool {
        self.force
    }

    /// The folder, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A locked stage.
pub(super) struct Stage {
    pub(super) destination: Destination,
    /// The destination, absolute and free of links.
    target: PathBuf,
    folder: PathBuf,
    lock: Lock,
    /// Whether it holds work that must outlive this run.
    pub(super) keep: bool,
}

impl Stage {
    /// Locks the stage, and completes any move into place that an earlier run had begun.
    pub(super) fn lock(destination: &Destination) -> Result<Self, SetError> {
        let failed = SetError::writing(&destination.path);
        let target = resolve(&destination.path).map_err(&failed)?;
        if target.exists() && !target.is_dir() {
            let reason = "is a file; a set needs a folder";
            return Err(SetError::occupied(&destination.path, reason));
        }
        let folder = choose(&target).map_err(&failed)?;
        let lock = Lock::take(&folder).map_err(&failed)?;
        let lock = lock.ok_or_else(|| SetError::Busy(destination.path.clone()))?;
        let mut stage = Self {
            destination: destination.clone(),
            target,
            folder,
            lock,
            keep: true,
        };
        stage.recover().map_err(&failed)?;
        stage.keep = stage.new_set().exists();
        Ok(stage)
    }

    /// The folder of the set in the making.
    pub(super) fn new_set(&self) -> PathBuf {
        self.folder.join("new")
    }

    /// The folder for files that are no part of the set.
    pub(super) fn scratch(&self) -> &Path {
        &self.folder
    }

    /// Refuses a destination that a set of `layout` may not be written to.
    pub(super) fn check_target(&self, layout: &Layout) -> Result<(), SetError> {
        Contents::of(&self.destination, |name| layout.may_write(name)).map(drop)
    }

    /// Refuses a set that the disk is sure not to hold, given that some puzzles are `written`.
    pub(super) fn check_room(
        &self,
        layout: &Layout,
        puzzles: u64,
        written: u64,
    ) -> Result<(), SetError> {
        if !layout.has_rows() && puzzles > Layout::MAX_TESTS {
            return Err(SetError::Request(format!(
                "a set of contest files holds at most {} puzzles; use --format jsonl",
                Layout::MAX_TESTS
            )));
        }
        room::check(&self.folder, layout, puzzles.saturating_sub(written))
            .map_err(SetError::writing(&self.destination.path))
    }

    /// Removes what an interrupted run left in the new set, and `manifest` doesn't list.
    pub(super) fn sweep(&self, manifest: &Manifest) -> Result<(), SetError> {
        let listed: HashSet<&OsStr> = manifest.files().map(OsStr::new).collect();
        let sweep = || {
            for entry in fs::read_dir(self.new_set())? {
                let entry = entry?;
                if !listed.contains(&*entry.file_name()) {
                    fs::remove_file(entry.path())?;
                }
            }
            Ok(())
        };
        sweep().map_err(SetError::writing(&self.destination.path))
    }

    /// Drops the work of any earlier run, and starts an empty set.
    pub(super) fn reset(&mut self) -> Result<(), SetError> {
        self.keep = false;
        self.clear()
            .and_then(|()| fs::create_dir(self.new_set()))
            .map_err(SetError::writing(&self.destination.path))
    }

    /// Removes everything but the lock: files first, so that no run resumes from half a set.
    fn clear(&self) -> io::Result<()> {
        let entries = fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.path()));
        let paths = entries.collect::<io::Result<Vec<_>>>()?;
        let (folders, files): (Vec<_>, _) = paths.iter().partition(|path| path.is_dir());
        let mut files = files.into_iter().filter(|&file| file != self.lock.path());
        files.try_for_each(fs::remove_file)?;
        folders.into_iter().try_for_each(fs::remove_dir_all)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // What can't be removed now is cleared by the next run.
        if !self.keep && self.clear().is_ok() {
            self.lock.retire();
            let _ = fs::remove_dir(&self.folder);
        }
    }
}

/// `path` without links, so that every spelling of it has the same stage.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) if path.symlink_metadata().is_err() => {
            fs::create_dir_all(parent)?;
            Ok(parent.canonicalize()?.join(name))
        }
        _ => path.canonicalize(),
    }
}

/// Where the stage of `target` goes. Fails if `target` exists and takes no files.
fn choose(target: &Path) -> io::Result<PathBuf> {
    let inside = target.join(SUFFIX);
    let (Some(parent), Some(name)) = (target.parent(), target.file_name()) else {
        return Ok(inside);
    };
    let mut hidden = OsString::from(".");
    hidden.extend([name, SUFFIX.as_ref()]);
    let beside = parent.join(hidden);
    if !target.exists() {
        return Ok(beside);
    }
    // Only trying tells a mount point, or a parent that is someone else's.
    let probe = tempfile::Builder::new().prefix(SUFFIX).tempfile_in(target);
    let probe = probe.map_err(|error| io::Error::from(error.kind()))?;
    let probe = probe.into_temp_path();
    let moved = parent.join(probe.file_name().unwrap_or_default());
    let can_move = fs::rename(&probe, &moved).and_then(|()| fs::remove_file(&moved));
    Ok(if can_move.is_ok() && !inside.exists() {
        beside
    } else {
        inside
    })
}
