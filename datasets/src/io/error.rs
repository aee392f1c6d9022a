use std::{
    io,
    path::{Path, PathBuf},
};

use mayan_engine::text::{self, TextError};

use super::Shown;

/// Input that can't be read. It prints as the path, the line if there is one, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.shown())]
pub struct InputError {
    path: PathBuf,
    cause: Box<Cause>,
    has_other_fields: bool,
}

impl InputError {
    pub(crate) fn new(path: impl Into<PathBuf>, cause: impl Into<Cause>) -> Self {
        let (path, cause) = (path.into(), Box::new(cause.into()));
        Self {
            path,
            cause,
            has_other_fields: false,
        }
    }

    /// The file or folder, or the name of the stream.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<u64> {
        self.cause.line()
    }

    /// Whether the text could not be had at all, as opposed to being wrong.
    pub fn is_unreadable(&self) -> bool {
        match &*self.cause {
            Cause::Io(_) | Cause::Unusable(_) => true,
            Cause::Text(error) => matches!(error.cause(), text::Cause::Io(_)),
            Cause::Line(..) => false,
        }
    }

    /// Whether the input is rows of JSON, which may have what is wanted in other fields.
    pub fn has_other_fields(&self) -> bool {
        self.has_other_fields
    }

    /// Adds the `keys` that the rows have to the message, if they have any.
    pub(crate) fn with_keys<'a>(mut self, keys: impl Iterator<Item = &'a String>) -> Self {
        let keys: Vec<_> = keys.map(|key| format!("`{key:.40}`")).collect();
        if let (Cause::Line(_, text) | Cause::Unusable(text), [_, ..]) =
            (&mut *self.cause, &keys[..])
        {
            *text = format!("{text}; the rows have the keys {}", keys.join(", "));
            self.has_other_fields = true;
        }
        self
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("line {0}: {1}")]
    Line(u64, String),
    /// Why a whole file or folder can't be used.
    #[error("{0}")]
    Unusable(String),
}

impl Cause {
    /// The line, if the fault is on one.
    pub(crate) fn line(&self) -> Option<u64> {
        match self {
            Self::Text(error) => Some(error.line()),
            Self::Line(line, _) => Some(*line),
            _ => None,
        }
    }

    /// The message without the line.
    pub(crate) fn detail(&self) -> String {
        match self {
            Self::Text(error) => error.cause().to_string(),
            Self::Line(_, detail) => detail.clone(),
            _ => self.to_string(),
        }
    }
}
