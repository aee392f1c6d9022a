use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use mayan_engine::{Answer, text::TextError};
use serde_json::Value;

use super::{
    fields::{Fields, Row},
    keys::Keys,
    reply::without_reasoning,
};
use crate::{
    input::{InputError, PuzzleId, Source, ids::find_id},
    io::{Cause, Line, Lines, json::text_of},
};

/// The longest line, in bytes. Rows often carry a model's whole reply.
const LINE_LIMIT: usize = 16 << 20;
/// So many unreadable lines in a row mean that the file is something else.
const MAX_BAD_ROWS: u32 = 1000;
const MAX_ATTEMPTS: u64 = 100_000_000;
/// The most values that attempts are scored by. Every puzzle gets a verdict for each.
const MAX_VALUES: usize = 1000;

/// Attempts at puzzles: JSONL with `id` and `answer`. A repeated id is another sample.
/// [`Fields`] names other fields to read, and raw replies.
///
/// An answer is contest text, the number -1, or a list of `[x, y, g]`. A line that is not such a
/// row is a malformed attempt if it mentions an id, and is [counted](Self::unreadable) if not.
#[derive(Debug, Default)]
pub struct Attempts {
    pub(super) by_id: HashMap<String, Vec<Attempt>>,
    pub(super) fields: Fields,
    /// The values that the attempts are scored by, in the order of their first rows.
    pub(super) values: Vec<Arc<str>>,
    lines_without_value: Vec<u64>,
    name: PathBuf,
    keys: Keys,
    unreadable: u64,
    first_unreadable: Option<InputError>,
}

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) line: u64,
    pub(super) content: Content,
    /// Its place among the values that the attempts are scored by, or else 0.
    pub(super) value: usize,
}

impl Attempt {
    pub(super) fn is_answered(&self) -> bool {
        matches!(self.content, Content::Text(_) | Content::Reply(_))
    }
}

#[derive(Debug)]
pub(super) enum Content {
    Text(Result<Answer, Box<TextError>>),
    Reply(Box<str>),
    Absent,
    /// The line is no row, for this reason.
    Broken(String),
}

/// The fields of a row that are scored. Null counts as absent.
struct Values {
    id: Value,
    answer: Option<Value>,
    by: Option<Value>,
}

impl Attempts {
    /// Reads the file at `path`, or standard input for `-`.
    ///
    /// # Errors
    ///
    /// If it can't be read, is not JSONL with ids at all, or has a line of over 16 MB.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        Self::open_with(path, Fields::new())
    }

    /// Like [`open`](Self::open), for rows with other `fields`.
    ///
    /// # Errors
    ///
    /// As there; also if a reply is not text, or there are no values to score by or over 1,000.
    pub fn open_with(path: impl AsRef<Path>, fields: Fields) -> Result<Self, InputError> {
        let source = Source::single(path.as_ref());
        let failed = |error| InputError::new(&source.path, error);
        Self::from_reader_with(&source.path, source.open().map_err(failed)?, fields)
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
        Self::from_reader_with(name, reader, Fields::new())
    }

    /// Like [`from_reader`](Self::from_reader), for rows with other `fields`.
    ///
    /// # Errors
    ///
    /// As for [`open_with`](Self::open_with).
    pub fn from_reader_with(
        name: impl Into<PathBuf>,
        reader: impl Read + Send + 'static,
        fields: Fields,
    ) -> Result<Self, InputError> {
        let mut attempts = Self {
            name: name.into(),
            fields,
            ..Self::default()
        };
        let first_fault = attempts.add_lines(Lines::new(reader, LINE_LIMIT));
        let first_fault = first_fault.map_err(|cause| InputError::new(&attempts.name, cause))?;
        match (first_fault, &attempts.fields.by) {
            (Some(cause), _) => Err(attempts.error(cause)),
            (_, Some(by)) if attempts.values.is_empty() && !attempts.keys.all.is_empty() => {
                Err(attempts.error(Cause::Unusable(format!("no row has `{by}`"))))
            }
            _ => Ok(attempts),
        }
    }

    /// An error that names the keys of the rows.
    fn error(&self, cause: Cause) -> InputError {
        InputError::new(&self.name, cause).with_keys(self.keys.all.iter())
    }

    /// Returns what is wrong with the first line, if there are lines and none is a row.
    fn add_lines(&mut self, lines: Lines) -> Result<Option<Cause>, Cause> {
        let (mut any_row, mut in_a_row, mut first_fault) = (false, 0, None);
        for (count, line) in (0..).zip(lines) {
            let line = line?;
            if count == MAX_ATTEMPTS {
                return Err(line.fault(format_args!("over {count} attempts")));
            }
            match self.read(&line) {
                Ok(values) => {
                    (any_row, in_a_row) = (true, 0);
                    let content = self.content(values.answer).map_err(|it| line.fault(it))?;
                    self.add(key(&text_of(values.id)), &line, content, values.by)?;
                }
                Err(cause) => {
                    first_fault.get_or_insert_with(|| Cause::Line(line.number, cause.detail()));
                    in_a_row += 1;
                    if in_a_row == MAX_BAD_ROWS {
                        if any_row {
                            return Err(cause);
                        }
                        break;
                    }
                    self.add_broken(&line, cause)?;
                }
            }
        }
        Ok(first_fault.filter(|_| !any_row))
    }

    fn read(&mut self, line: &Line) -> Result<Values, Cause> {
        let row = Row::parse(line)?;
        self.keys.add(&row);
        let Fields { id, answer, by, .. } = &self.fields;
        let get = |field: &String| row.get(field).map_err(|error| line.fault(error));
        let present = |value: &Value| !value.is_null();
        Ok(Values {
            id: get(id)?.ok_or_else(|| line.fault(format_args!("missing field `{id}`")))?,
            answer: get(answer)?.filter(present),
            by: by.as_ref().map_or(Ok(None), get)?.filter(present),
        })
    }

    fn content(&self, answer: Option<Value>) -> Result<Content, String> {
        Ok(match answer {
            None => Content::Absent,
            Some(answer) if !self.fields.is_reply => {
                Content::Text(text_of(answer).parse().map_err(Box::new))
            }
            Some(reply) => {
                let field = &self.fields.answer;
                let reply = reply_text(reply).map_err(|found| {
                    format!("expected one reply in `{field}`, found {found}; name its text with a JSON pointer")
                })?;
                // Reasoning is most of a reply, and is never read.
                match without_reasoning(&reply) {
                    rest if rest.trim().is_empty() => Content::Reply(reply.into()),
                    rest => Content::Reply(rest.into()),
                }
            }
        })
    }

    fn add_broken(&mut self, line: &Line, cause: Cause) -> Result<(), Cause> {
        if let Some(id) = find_id(line) {
            return self.add(id.to_string(), line, Content::Broken(cause.detail()), None);
        }
        self.unreadable += 1;
        (self.first_unreadable).get_or_insert_with(|| InputError::new(&self.name, cause));
        Ok(())
    }

    fn add(
        &mut self,
        id: String,
        line: &Line,
        content: Content,
        by: Option<Value>,
    ) -> Result<(), Cause> {
        let value = match (&self.fields.by, by.map(text_of)) {
            (None, _) => 0,
            (Some(_), None) => {
                self.lines_without_value.push(line.number);
                return Ok(());
            }
            (Some(field), Some(value)) => match self.values.iter().position(|it| **it == value) {
                Some(place) => place,
                None if self.values.len() == MAX_VALUES => {
                    return Err(line.fault(format_args!("`{field}` has over {MAX_VALUES} values")));
                }
                None => {
                    self.values.push(value.into());
                    self.values.len() - 1
                }
            },
        };
        let samples = self.by_id.entry(id);
        samples
            .or_insert_with(|| Vec::with_capacity(1))
            .push(Attempt {
                line: line.number,
                content,
                value,
            });
        Ok(())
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
        if self.fields.is_reply {
            return 0;
        }
        self.keys.set_rows
    }

    /// The field that shows the rows to be from several models, if they are scored as one.
    pub fn mixed_models(&self) -> Option<&str> {
        self.keys.mixed_models.filter(|_| self.fields.by.is_none())
    }

    /// The lines, in order, that are left out because they lack the field to score by.
    pub fn lines_without_value(&self) -> &[u64] {
        &self.lines_without_value
    }

    /// The error for a file with nothing to score, for this `reason`.
    pub(super) fn useless(&self, reason: &str) -> InputError {
        let (id, answer) = (&self.fields.id, self.fields.an_answer());
        let cause = format!("no row has both a known `{id}` and {answer}: {reason}");
        self.error(Cause::Unusable(cause))
    }

    pub(super) fn none_answered(&self) -> String {
        format!("none has {}", self.fields.an_answer())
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
            false => Err(self.useless(&self.none_answered())),
        }
    }

    /// How many lines could be tied to no id, and what is wrong with the first.
    pub fn unreadable(&self) -> Option<(u64, &InputError)> {
        Some((self.unreadable, self.first_unreadable.as_ref()?))
    }
}

/// The text of one reply, which harnesses like to wrap in lists, or else what `value` is.
fn reply_text(value: Value) -> Result<String, String> {
    let is_text = |it: &Value| it.is_string() || it.is_object() || it[0].is_string();
    match value {
        Value::Array(mut items) if items.len() == 1 => reply_text(items.remove(0)),
        Value::Array(items) if items.iter().any(is_text) => {
            Err(format!("a list of {}", items.len()))
        }
        Value::Object(object) => {
            let keys: Vec<_> = object.keys().map(|key| format!("`{key:.40}`")).collect();
            Err(format!("an object with the keys {}", keys.join(", ")))
        }
        other => Ok(text_of(other)),
    }
}

/// An id in the form in which it is looked up.
pub(super) fn key(id: &str) -> String {
    let own = |_| id.trim().to_owned();
    id.parse().map_or_else(own, |id: PuzzleId| id.to_string())
}
