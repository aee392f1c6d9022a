//! The folder that one command runs in, and the files that it leaves there.

use std::{
    env,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::Context;
use mayan_datasets::io::Shown;
use mayan_engine::text;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::program::MEGABYTE;

/// The puzzle's file under `--io file`.
pub const INPUT_FILE: &str = "mayan.in";
/// The answer's file under `--io file`.
pub const OUTPUT_FILE: &str = "mayan.out";

/// The most that is read of any file that a program writes.
const OUTPUT_LIMIT: u64 = MEGABYTE;
/// Judges allow debugging output on standard error, so its limit is higher.
const ERROR_LIMIT: u64 = 64 * MEGABYTE;
/// A disk that can't take this much more is full.
const MIN_FREE_SPACE: u64 = MEGABYTE / 4;

/// A folder to run one command in. Dropping it removes it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> anyhow::Result<Self> {
        let scratch = Self(TempDir::with_prefix("mayan-").with_context(cannot_write)?);
        fs::create_dir(scratch.inside("")).with_context(cannot_write)?;
        Ok(scratch)
    }

    /// The path of `name` in the command's working directory.
    pub fn inside(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    /// The file that is standard input, if it exists when the command is run.
    pub fn stdin(&self) -> PathBuf {
        self.0.path().join("stdin")
    }

    pub fn stdout(&self) -> PathBuf {
        self.0.path().join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.0.path().join("stderr")
    }

    /// Makes an empty file at one of the paths above.
    pub fn create(path: &Path) -> anyhow::Result<File> {
        File::create(path).with_context(cannot_write)
    }

    /// Writes a file at one of the paths above.
    pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
        fs::write(path, contents).with_context(cannot_write)
    }

    pub(super) fn holds_too_much_output(&self) -> bool {
        size(&self.stdout()).max(size(&self.inside(OUTPUT_FILE))) > OUTPUT_LIMIT
            || size(&self.stderr()) > ERROR_LIMIT
    }

    /// Fails if a full disk may be why the command failed, unless the command itself wrote more
    /// than is allowed.
    pub fn ensure_disk_was_not_full(&self) -> anyhow::Result<()> {
        let files = WalkDir::new(self.0.path()).into_iter().flatten();
        if files.map(|file| size(file.path())).sum::<u64>() > ERROR_LIMIT + OUTPUT_LIMIT {
            return Ok(());
        }
        // A compiler that runs out of space removes its files, so the disk is no longer quite full.
        let said = String::from_utf8_lossy(&written(&self.stderr())).to_lowercase();
        let complains = said.contains("no space left") || said.contains("quota exceeded");
        let needed = if complains {
            ERROR_LIMIT
        } else {
            MIN_FREE_SPACE
        };
        tempfile::tempfile()
            .and_then(|mut file| io::copy(&mut io::repeat(1).take(needed), &mut file))
            .with_context(cannot_write)?;
        Ok(())
    }
}

fn cannot_write() -> String {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let folder = env::temp_dir().shown();
    format!("cannot write scratch files in {folder} (free some disk space, or set {variable})")
}

/// The size of the regular file at `path`, or 0.
pub fn size(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        _ => 0,
    }
}

/// The start of what a program wrote to `path`. It is empty unless that is a readable file.
pub fn written(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if size(path) > 0
        && let Ok(file) = File::open(path)
    {
        let mut start = text::decode(file).take(OUTPUT_LIMIT);
        let _ = start.read_to_end(&mut bytes);
    }
    bytes
}

/// The start of `text`, short enough for a report.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
