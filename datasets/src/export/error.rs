use std::{
    io,
    path::{Path, PathBuf},
};

use mayan_solver::Stopped;

use super::Judge;
use crate::{Remedy, io::Shown, set::SetError};

/// Why a statement or a package could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The set can't be read, or is damaged.
    #[error(transparent)]
    Set(#[from] SetError),
    /// What was asked for makes no task, for this reason.
    #[error("{0}")]
    Request(String),
    /// The judge would not take the task.
    #[error("cannot export for {judge}: {reason}")]
    #[non_exhaustive]
    Refused {
        /// The judge.
        judge: Judge,
        /// The rule that the task breaks.
        reason: String,
        /// What would make the judge take it.
        remedy: Remedy,
    },
    /// Writing the package would overwrite something that it may not.
    #[error("{} {reason}", path.shown())]
    #[non_exhaustive]
    Occupied {
        /// What is in the way.
        path: PathBuf,
        /// Why it stays.
        reason: String,
        /// What would let the package be written.
        remedy: Option<Remedy>,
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
    /// The work was cancelled, or its time ran out.
    #[error("{0}")]
    Stopped(#[from] Stopped),
}

impl ExportError {
    /// For `map_err`: a failure to write at `path`.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Write {
            path: path.to_owned(),
            source,
        }
    }

    pub(super) fn occupied(path: &Path, reason: &str, remedy: Option<Remedy>) -> Self {
        let (path, reason) = (path.to_owned(), reason.to_owned());
        Self::Occupied {
            path,
            reason,
            remedy,
        }
    }

    /// What would get past this error, if that is known.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::Refused { remedy, .. } => Some(remedy.clone()),
            Self::Occupied { remedy, .. } => remedy.clone(),
            _ => None,
        }
    }
}
