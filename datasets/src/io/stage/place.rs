//! Where a stage goes.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use mayan_engine::fingerprint;

use super::lock::Lock;

const SUFFIX: &str = ".mayan-partial";
/// The longest file name, in bytes, that most disks take.
const MAX_NAME: usize = 255;

/// `path` without links, so that every spelling of it has the same stage.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) if path.symlink_metadata().is_err() => {
            fs::create_dir_all(parent)?;
            Ok(parent.canonicalize()?.join(name))
        }
        _ => path.canonicalize(),
    }
}

/// Locks the stage of `target`, unless another run has it. Fails if `target` is a folder that takes
/// no files.
pub(super) fn lock(target: &Path) -> io::Result<Option<Lock>> {
    let inside = target.join(SUFFIX);
    let (Some(parent), Some(name)) = (target.parent(), target.file_name()) else {
        return Lock::take(&inside);
    };
    // The lock beside it comes first, so that no other run replaces the folder under the probe.
    let Some(beside) = Lock::take(&parent.join(hidden(name))).transpose() else {
        return Ok(None);
    };
    if !target.is_dir() {
        return beside.map(Some);
    }
    let can_move = can_move(target, parent);
    if matches!(can_move, Ok(true)) && !inside.exists() {
        return beside.map(Some);
    }
    if let Ok(mut unused) = beside {
        unused.release();
    }
    can_move.and_then(|_| Lock::take(&inside))
}

/// The name of the stage beside `name`.
fn hidden(name: &OsStr) -> OsString {
    let mut hidden = OsString::from(".");
    hidden.extend([name, SUFFIX.as_ref()]);
    if hidden.len() <= MAX_NAME {
        return hidden;
    }
    let hash = fingerprint(&name.to_string_lossy());
    format!(".{hash:016x}{SUFFIX}").into()
}

/// Whether files can move between `folder` and its `parent`. Only trying tells a mount point, or a
/// parent that is someone else's.
fn can_move(folder: &Path, parent: &Path) -> io::Result<bool> {
    let probe = tempfile::Builder::new().prefix(SUFFIX).tempfile_in(folder);
    let probe = probe.map_err(|error| io::Error::from(error.kind()))?;
    let probe = probe.into_temp_path();
    let moved = parent.join(probe.file_name().unwrap_or_default());
    let moving = fs::rename(&probe, &moved).and_then(|()| fs::remove_file(&moved));
    Ok(moving.is_ok())
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_run_that_comes_second_writes_nothing_into_the_folder() {
        let parent = tempfile::tempdir().unwrap();
        let target = parent.path().join("out");
        fs::create_dir(&target).unwrap();
        let first = lock(&target).unwrap().unwrap();
        assert_eq!(first.folder(), parent.path().join(".out.mayan-partial"));

        let folder = fs::File::open(&target).unwrap();
        folder.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(lock(&target).unwrap().is_none());
        let modified = folder.metadata().unwrap().modified().unwrap();
        assert_eq!(modified, SystemTime::UNIX_EPOCH);
    }

    #[test]
    fn a_stage_inside_the_folder_is_used_and_none_stays_beside_it() {
        let parent = tempfile::tempdir().unwrap();
        let target = parent.path().join("out");
        fs::create_dir_all(target.join(SUFFIX)).unwrap();
        let lock = lock(&target).unwrap().unwrap();
        assert_eq!(lock.folder(), target.join(SUFFIX));
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    }
}
