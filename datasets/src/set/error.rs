use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use mayan_generator::{GaveUp, GenerateError};
use mayan_solver::Stopped;

use crate::{Remedy, input::InputError, io::Shown, manifest::Layout};

/// Why a set could not be read or made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// A file can't be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A set is not what its manifest says.
    #[error("the set {} is damaged: {problem}", set.shown())]
    #[non_exhaustive]
    Damaged {
        /// The set's folder.
        set: PathBuf,
        /// The first thing found wrong.
        problem: Problem,
    },
    /// A file or folder can't be written.
    #[error("cannot write {}: {source}", path.shown())]
    #[non_exhaustive]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Writing the set would overwrite or delete something that it may not.
    #[error("{} {reason}", path.shown())]
    #[non_exhaustive]
    Occupied {
        /// What is in the way.
        path: PathBuf,
        /// Why it stays.
        reason: String,
        /// What would let the set be written.
        remedy: Option<Remedy>,
    },
    /// Another run is writing a set at this path.
    #[error("another run is writing {} right now", .0.shown())]
    Busy(PathBuf),
    /// What was asked for makes no set, for this reason.
    #[error("{0}")]
    Request(String),
    /// The generator gave up.
    #[error("{0}")]
    GaveUp(#[from] GaveUp),
    /// The work was cancelled, or its time ran out.
    #[error("{0}")]
    Stopped(#[from] Stopped),
}

impl From<GenerateError> for SetError {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::GaveUp(error) => error.into(),
            GenerateError::Stopped(error) => error.into(),
            other => Self::Request(other.to_string()),
        }
    }
}

impl SetError {
    /// For `map_err`: a failure to write at `path`.
    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Write {
            path: path.to_owned(),
            source,
        }
    }

    /// For `map_err`: a failure to read at `path`.
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| InputError::new(path, source).into()
    }

    pub(crate) fn occupied(path: &Path, reason: impl Into<String>, remedy: Option<Remedy>) -> Self {
        let (path, reason) = (path.to_owned(), reason.into());
        Self::Occupied {
            path,
            reason,
            remedy,
        }
    }

    pub(super) fn too_many_tests() -> Self {
        let most = Layout::MAX_TESTS;
        Self::Request(format!(
            "a set of contest files holds at most {most} puzzles"
        ))
    }

    /// What would get past this error, if that is known.
    pub fn remedy(&self) -> Option<Remedy> {
        match (self, Self::too_many_tests()) {
            (Self::Occupied { remedy, .. }, _) => remedy.clone(),
            (Self::Request(reason), Self::Request(too_many)) if *reason == too_many => {
                Some(Remedy::Jsonl)
            }
            _ => None,
        }
    }
}

/// Something wrong with a set. It prints as the file, the line if there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{file}: {}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct Problem {
    file: String,
    line: Option<u64>,
    cause: String,
}

impl Problem {
    pub(crate) fn new(file: &str, line: Option<u64>, cause: impl fmt::Display) -> Self {
        let (file, cause) = (file.to_owned(), cause.to_string());
        Self { file, line, cause }
    }

    /// The file, relative to the set, with `/` between folders.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
