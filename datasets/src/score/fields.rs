//! Where the rows of attempts keep what is scored.

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::{Value, value::RawValue};

use crate::io::{Cause, Line, json::without_half_characters};

/// The fields to read of each row of [`Attempts`](super::Attempts).
///
/// A field is a key of the row, or a JSON pointer such as `/choices/0/text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields {
    pub(super) id: String,
    pub(super) answer: String,
    pub(super) is_reply: bool,
    pub(super) by: Option<String>,
}

impl Default for Fields {
    fn default() -> Self {
        Self::new()
    }
}

impl Fields {
    /// `id`, and an `answer` that holds nothing else.
    pub fn new() -> Self {
        Self {
            id: "id".to_owned(),
            answer: "answer".to_owned(),
            is_reply: false,
            by: None,
        }
    }

    /// Takes the puzzle's id from `field`.
    #[must_use]
    pub fn with_id(mut self, field: impl Into<String>) -> Self {
        self.id = field.into();
        self
    }

    /// Scores the [final answer](super::final_answer) of the raw reply in `field`.
    #[must_use]
    pub fn with_reply(mut self, field: impl Into<String>) -> Self {
        (self.answer, self.is_reply) = (field.into(), true);
        self
    }

    /// Scores the rows with each value of `field` apart, such as those of each model.
    #[must_use]
    pub fn with_by(mut self, field: impl Into<String>) -> Self {
        self.by = Some(field.into());
        self
    }

    /// What a message calls the answer, with its article.
    pub(super) fn an_answer(&self) -> String {
        if self.is_reply {
            format!("a reply in `{}`", self.answer)
        } else {
            "an `answer`".to_owned()
        }
    }
}

/// A row of JSON, whose values are parsed only when asked for.
pub(super) struct Row {
    values: BTreeMap<String, Box<RawValue>>,
    /// Whether bytes that aren't UTF-8 were replaced. They do no harm in a field that isn't read.
    is_damaged: bool,
}

impl Row {
    pub(super) fn parse(line: &Line) -> Result<Self, Cause> {
        let text = String::from_utf8_lossy(&line.bytes);
        let is_damaged = matches!(text, Cow::Owned(_));
        let bytes = text.into_owned().into();
        let values = Line { bytes, ..*line }.parse()?;
        Ok(Self { values, is_damaged })
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.values.keys()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    /// The value of `field`, unless the row lacks it.
    pub(super) fn get(&self, field: &str) -> Result<Option<Value>, String> {
        let (key, pointer) = match field.strip_prefix('/') {
            Some(path) if !self.has(field) => {
                let (key, pointer) = path.split_at(path.find('/').unwrap_or(path.len()));
                (key.replace("~1", "/").replace("~0", "~"), pointer)
            }
            _ => (field.to_owned(), ""),
        };
        let Some(text) = self.values.get(&key) else {
            return Ok(None);
        };
        if self.is_damaged && text.get().contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("`{key}` is not UTF-8; save the file as that"));
        }
        let mut value: Value = serde_json::from_str(&without_half_characters(text.get()))
            .map_err(|error| format!("in `{key}`, {error}"))?;
        Ok(value.pointer_mut(pointer).map(Value::take))
    }
}
