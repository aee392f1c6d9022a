use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
};

use mayan_engine::{
    Answer, Puzzle,
    text::{self, Reader},
};

use super::{InputError, PuzzleId, Source};
use crate::{
    io::{Cause, Shown, has_extension},
    manifest::Format,
};

/// A puzzle, with where it was read and what was stored beside it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) source: Arc<Source>,
    pub(super) line: u64,
    /// The further fields, if the puzzle is a row of JSONL.
    pub(super) row: Option<Box<Stored>>,
}

#[derive(Clone, Debug)]
pub(super) struct Stored {
    pub(super) id: Option<String>,
    pub(super) answer: Option<String>,
    pub(super) split: Option<String>,
    pub(super) format: Format,
}

impl Entry {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's id, computed from the puzzle.
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(&self.puzzle)
    }

    /// The file that holds the puzzle, or the name of the stream (`<stdin>` for standard input).
    pub fn path(&self) -> &Path {
        &self.source.path
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The file and, unless it is the first, the line: `pool.jsonl:7`.
    pub fn place(&self) -> String {
        match self.line {
            1 => self.path().shown(),
            line => format!("{}:{line}", self.path().shown()),
        }
    }

    /// Whether the puzzle is a row of JSONL, and not contest text.
    pub fn is_row(&self) -> bool {
        self.row.is_some()
    }

    /// The `id` field of the puzzle's row, unchecked.
    pub fn stored_id(&self) -> Option<&str> {
        self.row.as_ref()?.id.as_deref()
    }

    /// The split of the set that the puzzle is in, or else the `split` field of its row.
    pub fn split(&self) -> Option<&str> {
        let of_row = || self.row.as_ref()?.split.as_deref();
        self.source.split.as_deref().or_else(of_row)
    }

    /// The format of the puzzle's set, or else of its row, or else the first.
    pub(crate) fn format(&self) -> Format {
        let of_row = self.row.as_ref().map(|row| row.format);
        self.source.format.or(of_row).unwrap_or(Format::V1)
    }

    /// The `.out` or `.ans` file beside a `.in` file that holds this puzzle alone.
    pub fn answer_path(&self) -> Option<PathBuf> {
        let path = self.path();
        if self.is_row() || !self.source.regular || !has_extension(path, "in") {
            return None;
        }
        let answer = ["out", "ans", "OUT", "ANS"]
            .into_iter()
            .map(|extension| path.with_extension(extension))
            .find(|answer| answer.is_file())?;
        Reader::new(File::open(path).ok()?).single().ok()?;
        Some(answer)
    }

    /// Reads the answer stored with the puzzle, unchecked: the `answer` field of its row, or its
    /// [answer file](Self::answer_path).
    ///
    /// # Errors
    ///
    /// If there is one, and it can't be read as an answer.
    pub fn stored_answer(&self) -> Result<Option<Answer>, InputError> {
        if let Some(row) = &self.row {
            let answer = row.answer.as_deref().map(str::parse).transpose();
            return answer.map_err(|error| {
                let cause = Cause::Line(self.line, format!("in `answer`, {error}"));
                InputError::new(self.path(), cause)
            });
        }
        let read = |path: &Path| Ok::<_, Cause>(text::read_answer(File::open(path)?)?);
        self.answer_path()
            .map(|path| read(&path).map_err(|cause| InputError::new(path, cause)))
            .transpose()
    }
}
