//! Which files there are, and their hashes.

use std::{
    collections::{HashMap, HashSet},
    path::{MAIN_SEPARATOR, PathBuf},
};

use sha2::{Digest, Sha256};

use super::Findings;
use crate::{
    io::{Shown, is_clutter},
    manifest::{CANDIDATES, CARD, Format, Manifest, Origin, sample_files, test_files},
    set::{Run, Set, SetError, contents::Contents, format1},
};

pub(super) const RESAVED: &str = "its line ends, blank lines or encoding were changed (CRLF or a \
    byte order mark, as git and Windows make them), and its hash was taken after that";

/// The files of puzzles that are there to be read.
pub(super) struct PuzzleFiles {
    pub(super) rows: Vec<RowFile>,
    pub(super) tests: Vec<Test>,
    pub(super) samples: Vec<Test>,
}

pub(super) struct RowFile {
    pub(super) file: Found,
    /// Its place among the layout's row files.
    pub(super) split: usize,
    /// How many rows the manifest says it has.
    pub(super) rows: Option<u64>,
}

pub(super) struct Test {
    pub(super) input: Found,
    pub(super) answer: Option<Found>,
}

pub(super) struct Found {
    pub(super) name: String,
    pub(super) path: PathBuf,
    /// Its listed hash, if it has that.
    sha256: Option<String>,
}

impl Found {
    /// Whether the file has its listed hash, and yet the `text` that lenient reading gave has not.
    pub(super) fn is_resaved(&self, text: Sha256) -> bool {
        let found = hex::encode(text.finalize());
        (self.sha256.as_ref()).is_some_and(|listed| !listed.eq_ignore_ascii_case(&found))
    }
}

/// Checks the files, and returns those that hold puzzles.
pub(super) fn check(
    set: &Set,
    run: &Run,
    findings: &mut Findings,
) -> Result<PuzzleFiles, SetError> {
    let manifest = set.manifest();
    let mut intact = HashMap::new();
    for file in &manifest.files {
        run.pool.control().check()?;
        match set.inspect(file) {
            Some(damage) => findings.file(&file.path, damage),
            None => _ = intact.insert(file.path.as_str(), file.sha256.as_str()),
        }
    }
    check_names(manifest, findings);
    match manifest.format {
        Format::V1 => check_card(manifest, findings),
        Format::V2 => {}
    }
    check_extras(set, findings)?;
    Ok(puzzle_files(set, &intact))
}

/// How many tests and samples the manifest lists, going by their inputs. A contest has a sample.
fn count_tests(manifest: &Manifest) -> (u64, u64) {
    let inputs = manifest
        .files()
        .filter(|name| name.strip_suffix(".in").is_some());
    let (samples, tests): (Vec<_>, Vec<_>) = inputs.partition(|name| name.contains('/'));
    match manifest.origin() {
        _ if manifest.layout().has_rows() => (0, 0),
        Origin::Generated(_) | Origin::Selected { .. } => (tests.len() as u64, 0),
        Origin::Contest(_) => (tests.len() as u64, samples.len().max(1) as u64),
    }
}

/// The manifest must list just the files that a set of its layout and origin has.
fn check_names(manifest: &Manifest, findings: &mut Findings) {
    let (tests, samples) = count_tests(manifest);
    let tests = (1..=tests).flat_map(test_files);
    let mut required: Vec<_> = tests.chain((1..=samples).flat_map(sample_files)).collect();
    if manifest.layout().has_rows() {
        required.push(CARD.to_owned());
    }
    if manifest.job().is_some_and(|job| job.shard().is_some()) && manifest.puzzles() > 0 {
        required.push(CANDIDATES.to_owned());
    }
    let optional = manifest.layout().row_files();
    let allowed: HashSet<&str> = required.iter().chain(&optional).map(|n| &**n).collect();

    let unexpected = "the manifest lists it, but such a set has no such file";
    let mut listed = HashSet::new();
    for name in manifest.files() {
        let usual = name.strip_suffix(".ans").map(|stem| format!("{stem}.out"));
        match allowed.get(usual.as_deref().unwrap_or(name)) {
            None => findings.file(name, unexpected),
            Some(&usual) if !listed.insert(usual) => findings.file(name, "it is listed twice"),
            Some(_) => {}
        }
    }
    for name in required.iter().filter(|name| !listed.contains(&name[..])) {
        findings.file(name, "the file is missing from the manifest");
    }
}

fn check_card(manifest: &Manifest, findings: &mut Findings) {
    let Some(listed) = manifest.files.iter().find(|file| file.path == CARD) else {
        return;
    };
    let card = format1::card(manifest.layout(), manifest.origin(), &manifest.files);
    if !hex::encode(Sha256::digest(card)).eq_ignore_ascii_case(&listed.sha256) {
        let cause = "this is not the data card that the manifest makes; the set was edited";
        findings.file(CARD, cause);
    }
}

/// Hidden files, such as those of git and of file managers, are no concern of the set's.
fn check_extras(set: &Set, findings: &mut Findings) -> Result<(), SetError> {
    let contents = Contents::survey(set.path(), Some(set.manifest().files()));
    for path in contents.map_err(SetError::reading(set.path()))?.others {
        let name = path.shown().replace(MAIN_SEPARATOR, "/");
        let is_users = set.manifest().format.leaves_to_user(&name);
        if !is_users && !path.file_name().is_some_and(is_clutter) {
            findings.file(&name, "an extra file: the manifest doesn't list it");
        }
    }
    Ok(())
}

fn puzzle_files(set: &Set, intact: &HashMap<&str, &str>) -> PuzzleFiles {
    let manifest = set.manifest();
    let find = |name: String| {
        let path = set.locate(&name).ok()?;
        let sha256 = intact.get(&name[..]).map(|&hash| hash.to_owned());
        Some(Found { name, path, sha256 })
    };
    let row_file = |(split, name)| {
        let rows = manifest.files.iter().find(|file| file.path == name)?.rows;
        let file = find(name)?;
        Some(RowFile { file, split, rows })
    };
    let test = |[input, answer]: [String; 2]| {
        let (input, answer) = (find(input)?, find(answer));
        Some(Test { input, answer })
    };
    let row_files = manifest.layout().row_files().into_iter().enumerate();
    let (tests, samples) = count_tests(manifest);
    PuzzleFiles {
        rows: row_files.filter_map(row_file).collect(),
        tests: (1..=tests).map(test_files).filter_map(test).collect(),
        samples: (1..=samples).map(sample_files).filter_map(test).collect(),
    }
}
