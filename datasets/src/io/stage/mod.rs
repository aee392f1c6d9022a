//! The one way to write a file or a folder whole: build it in a hidden folder, then move it.
//!
//! The *stage* of `NAME` is `.NAME.mayan-partial` beside it or, for a folder that nothing can move
//! into from there, `.mayan-partial` inside it. It holds a lock, the new file or folder, and
//! whatever a run needs to resume.

mod lock;
mod publish;

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use lock::Lock;
use mayan_engine::fingerprint;

/// The file that marks a folder as a finished set. It is the last to move in.
pub(crate) const MANIFEST: &str = "manifest.json";

const SUFFIX: &str = ".mayan-partial";
/// The longest file name, in bytes, that most disks take.
const MAX_NAME: usize = 255;

/// A locked stage. Dropping it removes it, unless it is to be kept.
pub(crate) struct Stage {
    /// The destination, absolute and free of links.
    target: PathBuf,
    folder: PathBuf,
    lock: Lock,
    /// Whether it holds work that must outlive this run.
    pub(crate) keep: bool,
    /// Whether an earlier run was killed while it moved the old files out. They are back now.
    pub(crate) rolled_back: bool,
}

impl Stage {
    /// Locks the stage of `path`, unless another run has it. If an earlier run was killed while it
    /// moved files, `path` is first made whole again.
    pub(crate) fn lock(path: &Path) -> io::Result<Option<Self>> {
        let target = resolve(path)?;
        let folder = choose(&target)?;
        let Some(lock) = Lock::take(&folder)? else {
            return Ok(None);
        };
        let mut stage = Self {
            target,
            folder,
            lock,
            keep: true,
            rolled_back: false,
        };
        stage.recover()?;
        stage.keep = stage.staged().exists();
        Ok(Some(stage))
    }

    /// Like [`lock`](Self::lock), for a writer that may drop nobody's work. The inner error says
    /// why the place is taken.
    pub(crate) fn lock_unused(path: &Path) -> io::Result<Result<Self, &'static str>> {
        Ok(match Self::lock(path)? {
            None => Err("is being written by another run"),
            Some(stage) if stage.has_interrupted_run() => {
                Err("has an interrupted run that makes a set")
            }
            Some(mut stage) => {
                stage.keep = false;
                Ok(stage)
            }
        })
    }

    /// The folder in the making.
    pub(crate) fn staged(&self) -> PathBuf {
        self.folder.join("new")
    }

    /// The file in which a run that can be resumed says what it is doing.
    pub(crate) fn resume_state(&self) -> PathBuf {
        self.folder.join("intent.json")
    }

    /// Whether it holds the work of a run that can be resumed.
    pub(crate) fn has_interrupted_run(&self) -> bool {
        let has_files = fs::read_dir(self.staged()).is_ok_and(|mut it| it.next().is_some());
        has_files && self.resume_state().exists()
    }

    /// The folder for files that are no part of the result.
    pub(crate) fn scratch(&self) -> &Path {
        &self.folder
    }

    /// Drops the work of any earlier run, and starts an empty folder.
    pub(crate) fn start_folder(&mut self) -> io::Result<()> {
        self.keep = false;
        self.clear()?;
        fs::create_dir(self.staged())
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
        // Another run's probe can land in the old folder while that is removed, and fail the first
        // try. What can't be removed now is cleared by the next run.
        if !self.keep && self.clear().or_else(|_| self.clear()).is_ok() {
            self.lock.release();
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

/// Where the stage of `target` goes. Fails if `target` is a folder that takes no files.
fn choose(target: &Path) -> io::Result<PathBuf> {
    let inside = target.join(SUFFIX);
    let (Some(parent), Some(name)) = (target.parent(), target.file_name()) else {
        return Ok(inside);
    };
    let mut hidden = OsString::from(".");
    hidden.extend([name, SUFFIX.as_ref()]);
    if hidden.len() > MAX_NAME {
        let hash = fingerprint(&name.to_string_lossy());
        hidden = format!(".{hash:016x}{SUFFIX}").into();
    }
    let beside = parent.join(hidden);
    if !target.is_dir() {
        return Ok(beside);
    }
    // Only trying tells a mount point, or a parent that is someone else's. Another run may replace
    // the folder at any moment, from the stage beside it, and so fail the probe or take it away.
    let try_probe = || tempfile::Builder::new().prefix(SUFFIX).tempfile_in(target);
    let probe = try_probe().or_else(|_| try_probe());
    let probe = probe.map_err(|error| io::Error::from(error.kind()))?;
    let probe = probe.into_temp_path();
    let moved = parent.join(probe.file_name().unwrap_or_default());
    let moving = fs::rename(&probe, &moved).and_then(|()| fs::remove_file(&moved));
    let is_stuck = moving.is_err_and(|error| error.kind() != io::ErrorKind::NotFound);
    let use_beside = !is_stuck && !inside.exists();
    Ok(if use_beside { beside } else { inside })
}
