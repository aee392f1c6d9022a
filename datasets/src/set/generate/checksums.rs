//! The checksums that let a run trust the puzzles of an interrupted one without solving them again.
//!
//! `checksums.txt` on the stage has a line for each puzzle. It covers the puzzle's bytes, its
//! candidate index and the line before; the first line also covers the job.

use std::{
    fs::File,
    io::{BufReader, Read},
    path::Path,
};

use mayan_engine::fingerprint;

use crate::set::{Mode, Record, SetError, line_file::LineFile};

const NAME: &str = "checksums.txt";

pub(super) struct Checksums {
    pub(super) file: LineFile,
    last: String,
}

impl Checksums {
    /// For a stage at `scratch`, and a job with these `options`.
    pub(super) fn new(scratch: &Path, options: String) -> Self {
        let file = LineFile::new(scratch, NAME);
        Self {
            file,
            last: options,
        }
    }

    /// The line that `record` would get next.
    pub(super) fn next(&self, candidate: u64, record: &Record) -> String {
        let covered = format!(
            "{}\n{candidate}\n{}{}",
            self.last, record.puzzle, record.text
        );
        format!("{:016x}\n", fingerprint(&covered))
    }

    pub(super) fn push(
        &mut self,
        candidate: u64,
        record: &Record,
        mode: Mode,
    ) -> Result<(), SetError> {
        self.last = self.next(candidate, record);
        self.file.push(self.last.as_bytes(), mode)
    }
}

/// The whole lines on the stage at `scratch`. A stage without the file gives only wrong ones.
pub(super) fn read(scratch: &Path) -> impl Iterator<Item = String> + use<> {
    const LINE: usize = 17;
    let mut file = File::open(scratch.join(NAME)).map(BufReader::new);
    std::iter::from_fn(move || {
        let mut line = [0; LINE];
        if let Ok(file) = &mut file {
            file.read_exact(&mut line).ok()?;
        }
        Some(String::from_utf8_lossy(&line).into_owned())
    })
}
