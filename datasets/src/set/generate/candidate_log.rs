//! Reading generated puzzles back in the order they were made, each with its candidate index.
//!
//! `candidates.txt` has a line for each puzzle: its candidate index and its id. A shard keeps the
//! file for merging, and any run keeps it until it ends, for resuming. The id ties the line to a
//! row or a test, so files that were cut off at any byte are read just as far as they agree.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use mayan_engine::{Answer, Puzzle, PuzzleId};

use crate::{
    io::ROW_LIMIT,
    manifest::{CANDIDATES, Layout, test_files},
    set::{Problem, Record},
};

/// The line of `candidates.txt` for a puzzle.
pub(super) fn line(candidate: u64, id: PuzzleId) -> String {
    format!("{candidate} {id}\n")
}

/// The candidate indices and records of a set, byte for byte as they were written.
pub(super) struct CandidateLog {
    folder: PathBuf,
    candidates: BufReader<Reopened>,
    /// Each row file, with its next row once that has been read.
    rows: Vec<(BufReader<Reopened>, Option<Record>)>,
    number: u64,
}

impl CandidateLog {
    /// Reads the set in `folder` by the `candidates.txt` in `log_folder`.
    pub(super) fn open(folder: &Path, log_folder: &Path, layout: &Layout) -> Self {
        let open = |path| BufReader::with_capacity(1 << 14, Reopened { path, offset: 0 });
        let rows = layout.row_files().into_iter();
        Self {
            folder: folder.to_owned(),
            candidates: open(log_folder.join(CANDIDATES)),
            rows: rows.map(|name| (open(folder.join(name)), None)).collect(),
            number: 0,
        }
    }

    fn read(&mut self, line: &[u8]) -> Option<(u64, Record)> {
        let (candidate, id) = str::from_utf8(line).ok()?.split_once(' ')?;
        let (candidate, id) = (candidate.parse().ok()?, id.parse().ok()?);
        let record = if self.rows.is_empty() {
            self.read_test().filter(|record| record.id == id)
        } else {
            self.rows.iter_mut().find_map(|(file, next)| {
                if next.is_none() {
                    let text = read_line(file).filter(|text| text.ends_with(b"\n"))?;
                    let text = String::from_utf8(text).ok()?;
                    *next = Some(Record::new(serde_json::from_str(&text).ok()?, text));
                }
                next.take_if(|record| record.id == id)
            })
        };
        (self::line(candidate, id).as_bytes() == line).then_some((candidate, record?))
    }

    fn read_test(&self) -> Option<Record> {
        let [input, text] = test_files(self.number).map(|name| self.folder.join(name));
        let (input, text) = (fs::read_to_string(input), fs::read_to_string(text));
        let (input, text) = (input.ok()?, text.ok()?);
        let (puzzle, answer): (Puzzle, Answer) = (input.parse().ok()?, text.parse().ok()?);
        let whole = [0, puzzle.steps()].contains(&answer.moves().len())
            && puzzle.to_string() == input
            && answer.to_string() == text;
        whole.then(|| Record::new(puzzle, text))
    }
}

impl Iterator for CandidateLog {
    type Item = Result<(u64, Record), Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = read_line(&mut self.candidates)?;
        self.number += 1;
        let cause = "expected the candidate index and the id of the set's next puzzle";
        let read = self.read(&line);
        Some(read.ok_or_else(|| Problem::new(CANDIDATES, Some(self.number), cause)))
    }
}

fn read_line(file: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let read = file.take(ROW_LIMIT as u64).read_until(b'\n', &mut line);
    (read.ok()? > 0).then_some(line)
}

/// A file that is open only while it is read, so that a merge can have thousands.
struct Reopened {
    path: PathBuf,
    offset: u64,
}

impl Read for Reopened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.offset))?;
        let read = file.read(buffer)?;
        self.offset += read as u64;
        Ok(read)
    }
}
