//! From a path to the files that it stands for.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    InputError,
    left_out::{Omissions, left_out, shortened},
};
use crate::{
    io::{Cause, Shown, has_extension, is_clutter, is_stdio, listed, open, parent},
    manifest::{Format, Listing, MANIFEST, ManifestError},
};

/// A file or a stream.
#[derive(Debug, Default)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(super) split: Option<String>,
    /// The format of the set that it was read as a part of.
    pub(super) format: Option<Format>,
    /// Whether it is an ordinary file, so that reading it never waits for anyone.
    pub(super) regular: bool,
    stdin: bool,
}

impl Source {
    pub(super) fn stream(name: impl Into<PathBuf>) -> Self {
        let (path, rest) = (name.into(), Self::default());
        Self { path, ..rest }
    }

    /// The one file at `path`, or standard input for `-`.
    pub(crate) fn single(path: &Path) -> Self {
        let stdin = is_stdio(path);
        let mut source = Self::stream(if stdin { Path::new("<stdin>") } else { path });
        (source.stdin, source.regular) = (stdin, !stdin && path.is_file());
        source
    }

    /// A file of a folder. One of JSONL is named for its split.
    fn member(path: PathBuf, format: Option<Format>) -> Self {
        let is_split = |stem: &&OsStr| has_extension(&path, "jsonl") && *stem != "puzzles";
        let split = path.file_stem().filter(is_split);
        let split = split.map(Shown::shown);
        Self {
            split,
            format,
            regular: true,
            ..Self::stream(path)
        }
    }

    /// The files that `path` stands for, in order. What they lack is added to `omitted`.
    pub(super) fn all(path: &Path, omitted: &mut Omissions) -> Result<Vec<Self>, InputError> {
        let single = Self::single(path);
        if !single.stdin {
            fs::metadata(path).map_err(|error| InputError::new(path, error))?;
        }
        let Some(folder) = folder_of(path).filter(|_| !single.stdin) else {
            return Ok(vec![single]);
        };
        let listing = match Listing::read(folder) {
            Ok(listing) => Some(listing),
            Err(ManifestError::Missing | ManifestError::Foreign) => None,
            Err(error) => return Err(error.at(folder)),
        };
        let members = members(folder, listing.as_ref())?;
        let listed = listing.iter().flat_map(Listing::paths);
        let known = listed.map(|name| folder.join(name)).chain(members.clone());
        let others = left_out(folder, &known.collect());
        if members.is_empty() && listing.is_none() {
            return Err(no_puzzles(folder, &others));
        }
        omitted.left_out.extend(others);
        (omitted.shortened).extend(listing.iter().flat_map(|it| shortened(folder, it)));
        let format = listing.map(|listing| listing.format);
        let member = |path| Self::member(path, format);
        Ok(members.into_iter().map(member).collect())
    }

    pub(crate) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        open(if self.stdin { "-".as_ref() } else { &self.path })
    }
}

/// `path` if it is a folder, or the folder of a manifest.
pub(crate) fn folder_of(path: &Path) -> Option<&Path> {
    let of_manifest = || path.parent().filter(|_| path.ends_with(MANIFEST));
    path.is_dir().then_some(path).or_else(of_manifest)
}

/// The puzzle files of a folder.
fn members(folder: &Path, listing: Option<&Listing>) -> Result<Vec<PathBuf>, InputError> {
    let listed = |extension| -> Vec<_> {
        let names = listing.into_iter().flat_map(Listing::paths);
        let names = names.filter(|name| !name.contains('/'));
        let paths = names.map(|name| folder.join(name));
        paths
            .filter(|path| has_extension(path, extension))
            .collect()
    };
    let rows = listed("jsonl");
    if !rows.is_empty() {
        return Ok(rows);
    }

    // A test that was lost from a set is an error, and one that was added by hand is read.
    let found = |extension| present(folder, extension).map_err(|e| InputError::new(folder, e));
    // One renamed to upper case counts once, also where the system opens it by both names.
    let mut paths = found("in")?;
    let lowercase = |path: &PathBuf| path.as_os_str().to_ascii_lowercase();
    let mut seen: HashSet<_> = paths.iter().map(lowercase).collect();
    paths.extend((listed("in").into_iter()).filter(|path| seen.insert(lowercase(path))));
    if paths.is_empty() {
        paths = found("jsonl")?;
    }
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

/// The error for a folder with nothing to read, though it may have `others` that hold puzzles.
fn no_puzzles(folder: &Path, others: &[PathBuf]) -> InputError {
    let cause = "the folder is not a finished set, and has no .in or .jsonl files";
    let hint = match others.first() {
        None => String::new(),
        Some(first) if has_extension(first, "in") || has_extension(first, "jsonl") => {
            format!("; look in {}, which has some", parent(first).shown())
        }
        Some(_) => format!(
            "; to read the puzzles in {}, name those files",
            listed(others)
        ),
    };
    InputError::new(folder, Cause::Unusable(format!("{cause}{hint}")))
}

/// The files in `folder` with `extension`, but for hidden ones such as the `._` files of macOS.
fn present(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let name = entry?.file_name();
        let path = folder.join(&name);
        if !is_clutter(&name) && has_extension(&path, extension) && !path.is_dir() {
            paths.push(path);
        }
    }
    Ok(paths)
}
