use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
};

use mayan_engine::{Answer, text::TextError};
use serde::Deserialize;
use serde_json::Value;

use super::keys::Keys;
use crate::{
    input::{InputError, PuzzleId, Source, ids::find_id},
    io::{Cause, Line, Lines, json::text_of},
};

/// The longest line, in bytes. Rows often carry a model's whole reply.
const LINE_LIMIT: usize = 16 << 20;
/// So many unreadable lines in a row mean that the file is something else.
const MAX_BAD_ROWS: u32 = 1000;
const MAX_ATTEMPTS: u64 = 100_000_000;

/// Attempts at puzzles: JSONL with `id` and `answer`. A repeated id is another sample.
///
/// An answer is contest text, the number -1, or a list of `[x, y, g]`. A line that is not such a
/// row is a malformed attempt if it mentions an id, and is [counted](Self::unreadable) if not.
#[derive(Debug, Default)]
pub struct Attempts {
    pub(super) by_id: HashMap<String, Vec<Attempt>>,
    name: PathBuf,
    keys: Keys,
    unreadable: u64,
    first_unreadable: Option<InputError>,
}

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) line: u64,
    pub(super) content: Content,
}

impl Attempt {
    pub(super) fn is_answered(&self) -> bool {
        matches!(self.content, Content::Text(_))
    }
}

#[derive(Debug)]
pub(super) enum Content {
    Text(Result<Answer, Box<TextError>>),
    Absent,
    /// The line is no row, for this reason.
    Broken(String),
}

#[derive(Deserialize)]
struct Row {
    id: Value,
    answer: Option<Value>,
}

impl Attempts {
    /// Reads the file at `path`, or standard input for `-`.
    ///
    /// # Errors
    ///
    /// If it can't be read, is not JSONL with ids at all, or has a line of over 16 MB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let source = Source::single(path.as_ref());
        let failed = |error| InputError::new(&source.path, error);
        Self::from_reader(&source.path, source.open().map_err(failed)?)
    }

    /// Reads `reader`, which errors call `name`.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn from_reader(
        name: impl Into<PathBuf>,
        reader: impl Read + Send + 'static,
    ) -> Result<Self, InputError> {
        let name = name.into();
        let fault = |cause| InputError::new(&name, cause);
        let mut attempts = Self::default();
        let (mut any_row, mut in_a_row, mut first_fault) = (false, 0, None);
        for (count, line) in (0..).zip(Lines::new(reader, LINE_LIMIT)) {
            let line = line.map_err(fault)?;
            if count == MAX_ATTEMPTS {
                return Err(fault(line.fault(format_args!("over {count} attempts"))));
            }
            attempts.keys.add(&line);
            match line.parse() {
                Ok(Row { id, answer }) => {
                    (any_row, in_a_row) = (true, 0);
                    let parse = |answer| text_of(answer).parse().map_err(Box::new);
                    let content = answer.map(parse).map_or(Content::Absent, Content::Text);
                    attempts.add(key(&text_of(id)), &line, content);
                }
                Err(cause) => {
                    first_fault.get_or_insert_with(|| (line.number, cause.detail()));
                    in_a_row += 1;
                    if in_a_row == MAX_BAD_ROWS {
                        if any_row {
                            return Err(fault(cause));
                        }
                        break;
                    }
                    if let Some(id) = find_id(&line) {
                        attempts.add(id.to_string(), &line, Content::Broken(cause.detail()));
                    } else {
                        attempts.unreadable += 1;
                        attempts.first_unreadable.get_or_insert(fault(cause));
                    }
                }
            }
        }
        match first_fault {
            Some((line, detail)) if !any_row => {
                Err(fault(Cause::Line(line, detail + &attempts.keys.hint())))
            }
            _ => Ok(Self { name, ..attempts }),
        }
    }

    fn add(&mut self, id: String, line: &Line, content: Content) {
        let line = line.number;
        let samples = self.by_id.entry(id);
        let samples = samples.or_insert_with(|| Vec::with_capacity(1));
        samples.push(Attempt { line, content });
    }

    /// Whether there is not a single attempt.
    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// The lines, in order, that are malformed attempts because they are no rows of JSON.
    pub fn broken_lines(&self) -> Vec<u64> {
        let broken = |it: &Attempt| matches!(it.content, Content::Broken(_)).then_some(it.line);
        let mut lines: Vec<_> = self.by_id.values().flatten().filter_map(broken).collect();
        lines.sort_unstable();
        lines
    }

    /// How many rows look like those of a set, whose `answer` is the right one and no attempt.
    pub fn set_rows(&self) -> u64 {
        self.keys.set_rows
    }

    /// The error for a file with nothing to score, for this `reason`.
    pub(super) fn useless(&self, reason: &str) -> InputError {
        let hint = self.keys.hint();
        let cause = format!("no row has both a known `id` and an `answer`: {reason}{hint}");
        InputError::new(&self.name, Cause::Unusable(cause))
    }

    /// Fails if no row has an `answer`, so that every puzzle would score 0.
    ///
    /// # Errors
    ///
    /// It names the keys that the rows do have.
    pub fn check_answered(&self) -> Result<(), InputError> {
        match self.by_id.values().flatten().any(Attempt::is_answered) {
            true => Ok(()),
            false if self.is_empty() => Err(self.useless("the file is empty")),
            false => Err(self.useless("none has an `answer`")),
        }
    }

    /// How many lines could be tied to no id, and what is wrong with the first.
    pub fn unreadable(&self) -> Option<(u64, &InputError)> {
        Some((self.unreadable, self.first_unreadable.as_ref()?))
    }
}

/// An id in the form in which it is looked up.
pub(super) fn key(id: &str) -> String {
    let own = |_| id.trim().to_owned();
    id.parse().map_or_else(own, |id: PuzzleId| id.to_string())
}
