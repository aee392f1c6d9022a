//! The stage of a set: what may be replaced, and the move into place.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use super::{Destination, SetError, contents::Contents};
use crate::{
    Remedy,
    io::{Stage, disk_space},
    manifest::{Layout, MANIFEST, Manifest},
};

/// The least that a row takes on disk, and that a file does.
const ROW_BYTES: u64 = 200;
const FILE_BYTES: u64 = 512;

/// A set's destination, with its locked stage.
pub(crate) struct SetStage {
    pub(super) destination: Destination,
    pub(super) stage: Stage,
}

impl SetStage {
    /// Locks the stage, and completes any move into place that an earlier run had begun.
    pub(super) fn lock(destination: &Destination) -> Result<Self, SetError> {
        let path = destination.path();
        if path.exists() && !path.is_dir() {
            let reason = "is a file; a set needs a folder";
            return Err(SetError::occupied(path, reason, None));
        }
        let stage = Stage::lock(path).map_err(SetError::writing(path))?;
        let mut stage = stage.ok_or_else(|| SetError::Busy(path.to_owned()))?;
        if stage.rolled_back && stage.staged().join(MANIFEST).exists() {
            let earlier = Contents::of(&destination.clone().with_force(true), |_| false)?.earlier;
            (stage.publish_folder(&earlier, true)).map_err(SetError::writing(path))?;
        }
        let destination = destination.clone();
        Ok(Self { destination, stage })
    }

    /// For `map_err`: a failure to write the set.
    pub(super) fn failure(&self) -> impl Fn(io::Error) -> SetError {
        SetError::writing(self.destination.path())
    }

    /// Starts an empty set. The work of an interrupted run is dropped only by force.
    pub(super) fn reset(&mut self) -> Result<(), SetError> {
        if self.stage.has_interrupted_run() && !self.destination.force {
            let (path, remedy) = (self.destination.path(), Some(Remedy::ResumeOrDrop));
            let reason = "has an interrupted run with other options";
            return Err(SetError::occupied(path, reason, remedy));
        }
        self.stage.start_folder().map_err(self.failure())
    }

    /// Refuses a destination that a set of `layout` may not be written to.
    pub(super) fn check_target(&self, layout: &Layout) -> Result<(), SetError> {
        Contents::of(&self.destination, |name| layout.may_write(name)).map(drop)
    }

    /// Refuses a set that the disk is sure not to hold, given that some puzzles are `written`.
    pub(super) fn check_space(
        &self,
        layout: &Layout,
        puzzles: u64,
        written: u64,
    ) -> Result<(), SetError> {
        let left = puzzles.saturating_sub(written);
        let (bytes, files) = match layout.has_rows() {
            true => (left.saturating_mul(ROW_BYTES), 3),
            false if puzzles <= Layout::MAX_TESTS => (2 * left * FILE_BYTES, 2 * left),
            false => return Err(SetError::too_many_tests()),
        };
        disk_space::check(self.stage.scratch(), bytes, files).map_err(self.failure())
    }

    /// Removes what an interrupted run left in the new set, and `manifest` doesn't list.
    pub(super) fn remove_unlisted(&self, manifest: &Manifest) -> io::Result<()> {
        let listed: HashSet<&OsStr> = manifest.files().map(OsStr::new).collect();
        for entry in fs::read_dir(self.stage.staged())? {
            let entry = entry?;
            if !listed.contains(&*entry.file_name()) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    /// Adds `manifest` to the new set, and moves that into place.
    pub(super) fn publish(&mut self, manifest: &Manifest) -> Result<(), SetError> {
        let (target, staged) = (self.destination.path(), self.stage.staged());
        let mut names = HashSet::from([MANIFEST]);
        if target.exists() {
            names.extend(manifest.files());
        }
        let blocks_folder = |name: &str| {
            let found = target.join(name).symlink_metadata();
            staged.join(name).is_dir() && found.is_ok_and(|found| !found.is_dir())
        };
        // Much time may have passed since the destination was last looked at.
        let Contents { earlier, others } = Contents::of(&self.destination, |name| {
            names.contains(name) || blocks_folder(name)
        })?;
        write_manifest(&staged.join(MANIFEST), manifest)
            .and_then(|()| self.stage.publish_folder(&earlier, !others.is_empty()))
            .map_err(self.failure())
    }
}

fn write_manifest(path: &Path, manifest: &Manifest) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    serde_json::to_writer_pretty(&mut file, manifest)?;
    writeln!(file)?;
    file.into_inner()?.sync_all()
}
