//! The one way to write a file or a folder whole: build it in a hidden folder, then move it.
//!
//! The *stage* of `NAME` is `.NAME.mayan-partial` beside it or, for a folder that nothing can move
//! into from there, `.mayan-partial` inside it. It holds a lock, the new file or folder, and
//! whatever a run needs to resume.

mod lock;
mod place;
mod publish;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use lock::Lock;

/// The file that marks a folder as a finished set. It is the last to move in.
pub(crate) const MANIFEST: &str = "manifest.json";

/// A locked stage. Dropping it removes it, unless it is to be kept.
pub(crate) struct Stage {
    /// The destination, absolute and free of links.
    target: PathBuf,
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
        let target = place::resolve(path)?;
        let Some(lock) = place::lock(&target)? else {
            return Ok(None);
        };
        let mut stage = Self {
            target,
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
        self.lock.folder().join("new")
    }

    /// The file in which a run that can be resumed says what it is doing.
    pub(crate) fn resume_state(&self) -> PathBuf {
        self.lock.folder().join("intent.json")
    }

    /// Whether it holds the work of a run that can be resumed.
    pub(crate) fn has_interrupted_run(&self) -> bool {
        let has_files = fs::read_dir(self.staged()).is_ok_and(|mut it| it.next().is_some());
        has_files && self.resume_state().exists()
    }

    /// The folder for files that are no part of the result.
    pub(crate) fn scratch(&self) -> &Path {
        self.lock.folder()
    }

    /// Drops the work of any earlier run, and starts an empty folder.
    pub(crate) fn start_folder(&mut self) -> io::Result<()> {
        self.keep = false;
        self.clear()?;
        fs::create_dir(self.staged())
    }

    /// Removes everything but the lock: files first, so that no run resumes from half a set.
    fn clear(&self) -> io::Result<()> {
        let entries = fs::read_dir(self.lock.folder())?.map(|entry| Ok(entry?.path()));
        let paths = entries.collect::<io::Result<Vec<_>>>()?;
        let (folders, files): (Vec<_>, _) = paths.iter().partition(|path| path.is_dir());
        let mut files = files.into_iter().filter(|&file| *file != self.lock.path());
        files.try_for_each(fs::remove_file)?;
        folders.into_iter().try_for_each(fs::remove_dir_all)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // What can't be removed now is cleared by the next run.
        if !self.keep && self.clear().is_ok() {
            self.lock.release();
        }
    }
}
