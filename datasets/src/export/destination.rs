//! Putting a package on disk, whole, and what it may replace there.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{ExportError, judges};
use crate::{
    Remedy,
    io::{Shown, Stage, has_extension, is_clutter, parent},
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
    let stage = lock(path)?;
    if !force && path.exists() {
        return Err(ExportError::occupied(path, "exists", Some(Remedy::Replace)));
    }
    (stage.publish_file(bytes)).map_err(ExportError::writing(path))
}

pub(super) fn write_folder(path: &Path, files: &Files, force: bool) -> Result<(), ExportError> {
    check_obstacles(path, files)?;
    let mut stage = lock(path)?;
    let failed = ExportError::writing(path);
    let replaced = replaced(path, files);
    let kept = others(path, &replaced).map_err(&failed)?;
    if !force && !replaced.iter().chain(&kept).all(is_clutter) {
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
    // A file may have been saved there meanwhile.
    let has_others = !others(path, &replaced).map_err(&failed)?.is_empty();
    (stage.publish_folder(&Vec::from_iter(replaced), has_others)).map_err(failed)
}

fn lock(path: &Path) -> Result<Stage, ExportError> {
    let stage = Stage::lock_unused(path).map_err(ExportError::writing(path))?;
    let stage = stage.map_err(|reason| ExportError::occupied(path, reason, None))?;
    remove_old_stages(parent(path));
    remove_old_stages(path);
    Ok(stage)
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

/// The files in `root` that the package replaces: any earlier package, and those of its own names.
fn replaced(root: &Path, files: &Files) -> BTreeSet<PathBuf> {
    let names = judges::earlier_files(root)
        .into_iter()
        .chain(files.keys().cloned());
    let is_there = |file: &PathBuf| {
        root.join(file)
            .symlink_metadata()
            .is_ok_and(|it| !it.is_dir())
    };
    names.map(PathBuf::from).filter(is_there).collect()
}

/// The files of an earlier package in `root` that the new one deletes, and has no name for.
pub(super) fn outdated(root: &Path, files: &Files) -> Vec<PathBuf> {
    let mut outdated = replaced(root, files);
    for file in files.keys() {
        outdated.remove(Path::new(file));
    }
    outdated.iter().map(|file| root.join(file)).collect()
}

/// All else in `root`. A folder that holds none of the `replaced` files stands for all in it.
fn others(root: &Path, replaced: &BTreeSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    let mut folders: BTreeSet<_> = replaced
        .iter()
        .flat_map(|it| it.ancestors().skip(1))
        .collect();
    folders.extend(root.exists().then_some(Path::new("")));
    let mut others = Vec::new();
    for folder in &folders {
        for entry in fs::read_dir(root.join(folder))? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            if entry.file_type()?.is_symlink()
                || !replaced.contains(&path) && !folders.contains(&*path)
            {
                others.push(path);
            }
        }
    }
    Ok(others)
}

/// The files in `root` that are no part of the package, but lie beside its tests and look like them.
pub(super) fn foreign_tests<'a>(root: &Path, files: &'a Files) -> Vec<PathBuf> {
    let inputs = files.keys().filter(|file| has_extension(file, "in"));
    // Kattis has a folder for each group under `secret`, and runs whatever is in any of them.
    let place = |folder: &'a Path| match folder.ancestors().find(|it| it.ends_with("secret")) {
        Some(secret) => (secret, usize::MAX),
        None => (folder, 1),
    };
    let places: BTreeSet<_> = inputs
        .filter_map(|file| Path::new(file).parent().map(place))
        .collect();
    let walk = |(folder, depth)| WalkDir::new(root.join(folder)).max_depth(depth);
    let entries = places.into_iter().flat_map(walk).flatten();
    let mut found: BTreeSet<_> = entries.map(DirEntry::into_path).collect();
    for file in files.keys() {
        found.remove(&root.join(file));
    }
    found.retain(|path| has_extension(path, "in") && !path.file_name().is_some_and(is_clutter));
    found.into_iter().collect()
}

/// Removes the stages that the first release left in `folder` when it was killed.
fn remove_old_stages(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, stage) = (entry.file_name().shown(), entry.path());
        if name
            .strip_prefix(".mayan-package-")
            .is_some_and(|rest| rest.len() == 6)
            && !stage.is_symlink()
        {
            // A stage held only this. One that can't be removed does no harm.
            let package = stage.join("package");
            let _ = fs::remove_file(&package).or_else(|_| fs::remove_dir_all(&package));
            let _ = fs::remove_dir(stage);
        }
    }
}
