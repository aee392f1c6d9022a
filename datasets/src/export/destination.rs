//! Putting a package on disk. It is written in full to a hidden folder and then moved into place,
//! so a full disk costs nothing that was there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::ExportError;
use crate::set::MANIFEST;

const IS_NO_FILE: &str = "is not a plain file, and the package needs one there";
const IS_NO_FOLDER: &str = "is not a folder, and the package needs one there";

/// Each file's path, relative to the package, and its text.
type Files = BTreeMap<String, String>;

pub(super) fn write_file(path: &Path, bytes: &[u8], force: bool) -> Result<(), ExportError> {
    if path.exists() && !path.is_file() {
        return Err(ExportError::occupied(path, IS_NO_FILE));
    }
    if !force && path.symlink_metadata().is_ok() {
        return Err(ExportError::occupied(path, "exists; --force replaces it"));
    }
    let write = || {
        let stage = stage_in(parent(path))?;
        let staged = stage.path().join("package");
        fs::write(&staged, bytes)?;
        fs::rename(staged, path)
    };
    write().map_err(ExportError::writing(path))
}

pub(super) fn write_folder(path: &Path, files: &Files, force: bool) -> Result<(), ExportError> {
    let failed = ExportError::writing(path);
    if path.symlink_metadata().is_err() {
        let create = || {
            let stage = stage_in(parent(path))?;
            fs::rename(fill(&stage, files)?, path)
        };
        return create().map_err(failed);
    }
    check_room(path, files)?;
    if !force && !is_empty(path).map_err(&failed)? {
        let reason = "is not empty; --force writes the package there, over any earlier one";
        return Err(ExportError::occupied(path, reason));
    }
    update(path, files).map_err(failed)
}

/// Refuses what even `--force` may not replace.
fn check_room(root: &Path, files: &Files) -> Result<(), ExportError> {
    let paths = || files.keys().map(Path::new);
    let folders: BTreeSet<_> = paths().flat_map(|file| file.ancestors().skip(1)).collect();
    for folder in folders {
        let folder: PathBuf = root.join(folder).components().collect();
        if folder.symlink_metadata().is_ok() && !folder.is_dir() {
            return Err(ExportError::occupied(&folder, IS_NO_FOLDER));
        }
        if folder.join(MANIFEST).exists() {
            let reason = "holds a set, whose manifest would give the tests away; \
                          the package needs a folder of its own";
            return Err(ExportError::occupied(&folder, reason));
        }
    }
    let taken = paths().map(|file| root.join(file)).find(|at| at.is_dir());
    taken.map_or(Ok(()), |at| Err(ExportError::occupied(&at, IS_NO_FILE)))
}

/// Whether a folder holds nothing but hidden files, such as a file manager leaves.
fn is_empty(folder: &Path) -> io::Result<bool> {
    for entry in fs::read_dir(folder)? {
        if !entry?.file_name().as_encoded_bytes().starts_with(b".") {
            return Ok(false);
        }
    }
    Ok(true)
}

fn update(root: &Path, files: &Files) -> io::Result<()> {
    let stage = stage_in(root)?;
    let staged = fill(&stage, files)?;
    for file in files.keys() {
        let target = root.join(file);
        fs::create_dir_all(parent(&target))?;
        fs::rename(staged.join(file), target)?;
    }
    remove_stale(root, files)
}

/// Deletes what an earlier package had under other numbers, since a judge would run those tests.
fn remove_stale(root: &Path, files: &Files) -> io::Result<()> {
    let ours: BTreeSet<_> = files.keys().map(|file| root.join(file)).collect();
    let paths = files.keys().flat_map(|file| Path::new(file).ancestors());
    let shapes: BTreeSet<_> = paths.map(shape).collect();
    let is_like_ours = |entry: &DirEntry| {
        let relative = entry.path().strip_prefix(root);
        relative.is_ok_and(|relative| shapes.contains(&shape(relative)))
    };
    let found = WalkDir::new(root).min_depth(1).into_iter();
    let found: Vec<_> = found.filter_entry(is_like_ours).collect::<Result<_, _>>()?;
    for entry in found.iter().rev() {
        let path = entry.path();
        if entry.file_type().is_file() && !ours.contains(path) {
            fs::remove_file(path)?;
        } else if entry.file_type().is_dir() && fs::read_dir(path)?.next().is_none() {
            fs::remove_dir(path)?;
        }
    }
    Ok(())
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

fn stage_in(folder: &Path) -> io::Result<TempDir> {
    fs::create_dir_all(folder)?;
    TempDir::with_prefix_in(".mayan-package-", folder)
}

/// Writes the files into a new folder inside `stage`, which itself is private to its owner.
fn fill(stage: &TempDir, files: &Files) -> io::Result<PathBuf> {
    let root = stage.path().join("package");
    for (file, text) in files {
        let path = root.join(file);
        fs::create_dir_all(parent(&path))?;
        fs::write(path, text)?;
    }
    Ok(root)
}

pub(super) fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != "");
    parent.unwrap_or(Path::new("."))
}
