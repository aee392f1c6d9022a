//! Opening what a user names, with a warning for whatever that leaves out.

use std::{collections::HashSet, io, path::Path};

use anyhow::anyhow;
use mayan_datasets::{
    input::Input,
    io::{counted, listed},
    score::{id_of, in_split},
    set::Set,
};
use mayan_engine::{Puzzle, fingerprint};

use crate::output;

/// The puzzles at `paths`.
pub fn puzzles(paths: &[impl AsRef<Path>]) -> anyhow::Result<Input> {
    let input = Input::open_all(paths)?;
    input.warnings().iter().for_each(output::warning);
    Ok(input)
}

/// The set at `path`, for a command that takes only what its manifest lists.
pub fn set(path: &Path) -> anyhow::Result<Set> {
    let set = Set::open(path).map_err(|error| {
        let is_plain = matches!(Set::open_if_set(path), Ok(None)) && path.exists();
        if is_plain {
            return anyhow!("{error}; `mayan select PATH --out DIR` makes a set of any puzzles");
        }
        error.into()
    })?;
    if let unlisted @ [_, ..] = &set.unlisted()[..] {
        let (count, names) = (counted(unlisted.len(), "file"), listed(unlisted));
        output::warning(format_args!(
            "left out {count} that the manifest doesn't list: {names}. {HOW_TO_ADD}"
        ));
    }
    Ok(set)
}

/// Gives `take` each puzzle of a split at `path`, with the id that `score` knows it by. That holds
/// every attempt to the first puzzle with its id, so the others are left out.
pub fn each_to_pose(
    path: &Path,
    split: Option<&str>,
    mut take: impl FnMut(String, &Puzzle) -> io::Result<()>,
) -> anyhow::Result<()> {
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    for entry in in_split(puzzles(&[path])?, split) {
        let entry = entry?;
        let id = id_of(&entry);
        if seen.insert(fingerprint(&id)) {
            take(id, entry.puzzle())?;
        } else {
            repeats += 1;
        }
    }
    warn_of_repeats(repeats);
    Ok(())
}

/// Warns of `repeats` puzzles that were left out because an earlier one has their id.
pub fn warn_of_repeats(repeats: u64) {
    if repeats > 0 {
        let puzzles = counted(repeats, "puzzle");
        output::warning(format_args!(
            "{puzzles} with the id of an earlier one left out; mirrored and recolored boards share an id"
        ));
    }
}

/// How puzzles get into a set.
pub const HOW_TO_ADD: &str = "To add tests, make a new set with `mayan select SET FILE... --out DIR`, \
    or a new contest with `mayan contest --include FILE`";
