//! The puzzles that a user may expect of a folder, and that reading it doesn't give.

use std::{
    collections::HashSet,
    fs::File,
    path::{Path, PathBuf},
};

use mayan_engine::{Puzzle, text::Reader};
use walkdir::{DirEntry, WalkDir};

use super::jsonl::read_row;
use crate::{
    io::{Lines, ROW_LIMIT, has_extension, is_clutter},
    manifest::Listing,
};

/// How deep to look, and how many files to open. The rest are judged by their names alone.
const MAX_DEPTH: usize = 6;
const MAX_OPENED: usize = 2000;

/// What reading some folders will not give.
#[derive(Debug, Default)]
pub(super) struct Omissions {
    pub(super) left_out: Vec<PathBuf>,
    pub(super) shortened: Vec<PathBuf>,
}

/// The JSONL files of the set in `folder` that have fewer rows than its manifest says.
pub(super) fn shortened(folder: &Path, listing: &Listing) -> Vec<PathBuf> {
    // Whatever can't be read is an error later.
    let count = |path: &Path| {
        let mut lines = Lines::new(File::open(path).ok()?, ROW_LIMIT);
        lines
            .try_fold(0, |count, line| line.map(|_| count + 1))
            .ok()
    };
    let files = listing.rows().map(|(name, rows)| (folder.join(name), rows));
    let short =
        files.filter(|(path, rows)| path.is_file() && count(path).is_some_and(|it| it < *rows));
    short.map(|(path, _)| path).collect()
}

/// The files in and under `folder` that look like puzzles or archives, and aren't `known`, in natural order.
/// A folder that can't be listed counts too.
pub(crate) fn left_out(folder: &Path, known: &HashSet<PathBuf>) -> Vec<PathBuf> {
    let root = Path::new(".").join(folder);
    let walk = WalkDir::new(&root).min_depth(1).max_depth(MAX_DEPTH);
    let is_wanted = |entry: &DirEntry| !is_clutter(entry.file_name());
    let (mut found, mut opened) = (Vec::new(), 0);
    for entry in walk.follow_links(true).into_iter().filter_entry(is_wanted) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_file() => entry.path(),
            Err(error) if error.loop_ancestor().is_none() => match error.path() {
                Some(path) if path.is_dir() => path,
                _ => continue,
            },
            _ => continue,
        };
        let path = folder.join(path.strip_prefix(&root).unwrap_or(path));
        if known.contains(&path) || has_extension(&path, "out") || has_extension(&path, "ans") {
            continue;
        }
        opened += 1;
        let holds_puzzles = || match opened {
            ..=MAX_OPENED => first_puzzle(&path).is_some(),
            _ => has_extension(&path, "jsonl"),
        };
        if entry.is_err() || is_named_as_test(&path) || is_archive(&path) || holds_puzzles() {
            found.push(path);
        }
    }
    alphanumeric_sort::sort_path_slice(&mut found);
    found
}

/// Whether the name is like `2.in`, or like `2.in.txt`, as an editor on Windows saves it.
fn is_named_as_test(path: &Path) -> bool {
    let inner = path.file_stem().filter(|_| has_extension(path, "txt"));
    has_extension(path, "in") || inner.is_some_and(|inner| has_extension(inner, "in"))
}

fn is_archive(path: &Path) -> bool {
    let extensions = ["zip", "gz", "tgz", "tar", "7z", "rar"];
    extensions.iter().any(|it| has_extension(path, it))
}

fn first_puzzle(path: &Path) -> Option<Puzzle> {
    let of_text = Reader::new(File::open(path).ok()?).next()?.ok();
    of_text.or_else(|| {
        let line = Lines::new(File::open(path).ok()?, ROW_LIMIT).next()?.ok()?;
        Some(read_row(&line, false).ok()?.0)
    })
}
