//! Putting a package on disk, whole, and what it may replace there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::ExportError;
use crate::{
    Remedy,
    io::{Stage, is_clutter},
    manifest::MANIFEST,
};

const IS_NO_FILE: &str = "is not a plain file, and the package needs one there";
const IS_NO_FOLDER: &str = "is not a folder, and the package needs one there";

/// Each file's path, relative to the package, and its text.
type Files = BTreeMap<String, String>;

pub(super) fn write_file(path: &Path, bytes: &[u8], force: bool) -> Result<(), ExportError> {
    if path.exists() && !path.is_file() {
        return Err(ExportError::occupied(path, IS_NO_FILE, None));
    }
    let mut stage = lock(path)?;
    if !force && path.exists() {
        return Err(ExportError::occupied(path, "exists", Some(Remedy::Replace)));
    }
    (stage.publish_file(bytes)).map_err(ExportError::writing(path))
}

pub(super) fn write_folder(path: &Path, files: &Files, force: bool) -> Result<(), ExportError> {
    check_obstacles(path, files)?;
    let mut stage = lock(path)?;
    let failed = ExportError::writing(path);
    let (earlier, others) = survey(path, files).map_err(&failed)?;
    if !force && !earlier.iter().chain(&others).all(is_clutter) {
        let remedy = Some(Remedy::ReplacePackage);
        return Err(ExportError::occupied(path, "is not empty", remedy));
    }
    stage.start_folder().map_err(&failed)?;
    for (file, text) in files {
        let path = stage.staged().join(file);
        fs::create_dir_all(parent(&path))
            .and_then(|()| fs::write(path, text))
            .map_err(&failed)?;
    }
    (stage.publish_folder(&earlier, !others.is_empty())).map_err(failed)
}

fn lock(path: &Path) -> Result<Stage, ExportError> {
    let reason = match Stage::lock(path).map_err(ExportError::writing(path))? {
        None => "is being written by another run",
        Some(stage) if stage.has_interrupted_run() => "holds the work of an interrupted run",
        Some(stage) => return Ok(stage),
    };
    Err(ExportError::occupied(path, reason, None))
}

/// Refuses what even force may not replace.
fn check_obstacles(root: &Path, files: &Files) -> Result<(), ExportError> {
    let paths = || files.keys().map(Path::new);
    let folders: BTreeSet<_> = paths().flat_map(|file| file.ancestors().skip(1)).collect();
    for folder in folders {
        let folder: PathBuf = root.join(folder).components().collect();
        if folder.symlink_metadata().is_ok() && !folder.is_dir() {
            return Err(ExportError::occupied(&folder, IS_NO_FOLDER, None));
        }
        if folder.join(MANIFEST).exists() {
            let reason = "holds a set, whose manifest would give the tests away; \
                          the package needs a folder of its own";
            return Err(ExportError::occupied(&folder, reason, None));
        }
    }
    let taken = paths().map(|file| root.join(file)).find(|at| at.is_dir());
    taken.map_or(Ok(()), |at| {
        Err(ExportError::occupied(&at, IS_NO_FILE, None))
    })
}

/// The files in `root` that the package replaces, and all else. It also replaces what an earlier
/// package had under other numbers, since a judge would run those tests.
fn survey(root: &Path, files: &Files) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let paths = files.keys().flat_map(|file| Path::new(file).ancestors());
    let shapes: BTreeSet<_> = paths.map(shape).collect();
    let (mut earlier, mut others) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(root).min_depth(1).into_iter();
    while let Some(entry) = walk.next().filter(|_| root.exists()).transpose()? {
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
        match (shapes.contains(&shape(path)), entry.file_type().is_dir()) {
            (true, true) => {}
            (true, false) => earlier.push(path.to_owned()),
            (false, is_folder) => {
                others.push(path.to_owned());
                if is_folder {
                    walk.skip_current_dir();
                }
            }
        }
    }
    Ok((earlier, others))
}

/// The names along `path`, with each number made a 0.
fn shape(path: &Path) -> Vec<Vec<u8>> {
    let names = path.iter().map(|name| {
        let blank = |&byte: &u8| if byte.is_ascii_digit() { b'0' } else { byte };
        let mut name: Vec<_> = name.as_encoded_bytes().iter().map(blank).collect();
        name.dedup_by(|a, b| (*a, *b) == (b'0', b'0'));
        name
    });
    names.collect()
}

pub(super) fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != "");
    parent.unwrap_or(Path::new("."))
}
