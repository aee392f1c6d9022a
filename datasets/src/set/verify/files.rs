//! Which files there are, and their hashes.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::Findings;
use crate::set::{
    MANIFEST, Manifest, Origin, Run, Set, SetError, card,
    layout::{CANDIDATES, CARD, SAMPLES, sample_files, test_files},
};

pub(super) const RESAVED: &str = "its line ends, blank lines or encoding were changed (CRLF or a \
    byte order mark, as git and Windows make them), and its hash was taken after that";

/// The files of puzzles that are there to be read.
pub(super) struct Holders {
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
    /// Whether it has its listed hash.
    intact: bool,
}

impl Found {
    /// Whether the file has its hash, and yet is not the `text` that lenient reading gave.
    pub(super) fn is_resaved(&self, text: u64) -> bool {
        self.intact && !has_plain_lines(&self.path, text).unwrap_or(true)
    }
}

/// Whether a file is `length` bytes long and has no CR. Whatever else lenient reading forgives
/// changes the length.
fn has_plain_lines(path: &Path, length: u64) -> io::Result<bool> {
    let file = File::open(path)?;
    if file.metadata()?.len() != length {
        return Ok(false);
    }
    let mut file = BufReader::new(file);
    let before_cr = file.skip_until(b'\r')? as u64;
    file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
    Ok(before_cr == length && file.fill_buf()? != b"\r")
}

/// Checks the files, and returns those that hold puzzles.
pub(super) fn check(set: &Set, run: &Run, findings: &mut Findings) -> Result<Holders, SetError> {
    let manifest = set.manifest();
    let mut flawed = HashSet::new();
    for file in &manifest.files {
        run.pool.control().check()?;
        if let Some(flaw) = set.inspect(file) {
            flawed.insert(file.path.as_str());
            findings.file(&file.path, flaw);
        }
    }
    check_names(manifest, findings);
    check_card(manifest, findings);
    check_extras(set, findings)?;
    Ok(holders(set, &flawed))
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

    let mut listed = HashSet::new();
    for name in manifest.files() {
        let usual = name.strip_suffix(".ans").map(|stem| format!("{stem}.out"));
        match allowed.get(usual.as_deref().unwrap_or(name)) {
            None => findings.file(
                name,
                "the manifest lists it, but such a set has no such file",
            ),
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
    let card = card::render(manifest.layout(), manifest.origin(), &manifest.files);
    if !hex::encode(Sha256::digest(card)).eq_ignore_ascii_case(&listed.sha256) {
        let cause = "this is not the data card that the manifest makes; the set was edited";
        findings.file(CARD, cause);
    }
}

/// Hidden files, such as those of git and of file managers, are no concern of the set's.
fn check_extras(set: &Set, findings: &mut Findings) -> Result<(), SetError> {
    let listed: HashSet<&Path> = set
        .manifest()
        .files()
        .chain([MANIFEST])
        .map(Path::new)
        .collect();
    let walk = WalkDir::new(set.path()).min_depth(1).max_depth(2);
    let mut walk = walk.sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| SetError::reading(set.path())(error.into()))?;
        let path = entry
            .path()
            .strip_prefix(set.path())
            .unwrap_or(entry.path());
        if entry.file_type().is_dir() {
            if path == SAMPLES && listed.iter().any(|file| file.starts_with(SAMPLES)) {
                continue;
            }
            walk.skip_current_dir();
        }
        let is_renamed = || {
            path.extension().is_some_and(|extension| extension == "ans")
                && listed.contains(&*path.with_extension("out"))
                && !entry.path().with_extension("out").exists()
        };
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !(listed.contains(path) || is_hidden || is_renamed()) {
            let name = path
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/");
            findings.file(&name, "an extra file: the manifest doesn't list it");
        }
    }
    Ok(())
}

fn holders(set: &Set, flawed: &HashSet<&str>) -> Holders {
    let manifest = set.manifest();
    let find = |name: String| {
        let (path, intact) = (set.locate(&name).ok()?, !flawed.contains(&name[..]));
        Some(Found { name, path, intact })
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
    Holders {
        rows: row_files.filter_map(row_file).collect(),
        tests: (1..=tests).map(test_files).filter_map(test).collect(),
        samples: (1..=samples).map(sample_files).filter_map(test).collect(),
    }
}
