//! How the process ends.

use std::{error::Error, io, process::ExitCode};

use mayan_generator::GenerateError;
use mayan_solver::Stopped;

use crate::{hints, output};

/// The exit codes. Scripts rely on the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The work is done. An answer of `-1` counts.
    Done = 0,
    /// The thing checked is wrong, or the generator gave up.
    Failed = 1,
    /// Bad usage, unreadable input or an I/O error.
    Error = 2,
    /// `--timeout` ran out.
    TimedOut = 3,
}

impl Status {
    /// The status of a check.
    pub fn of_check(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Failed }
    }

    /// Prints `error` with its causes, and ends with this status in place of the usual one.
    pub fn because(self, error: impl Into<anyhow::Error>) -> Self {
        output::error(describe(&error.into()));
        self
    }

    /// This status once the result has been `written`. A verdict stands even if nobody reads it.
    pub fn after(self, written: io::Result<()>) -> anyhow::Result<Self> {
        match written {
            Err(error) if !output::is_closed_pipe(&error) => Err(error.into()),
            _ => Ok(self),
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Prints the error that ended a command, and gives its status.
pub fn report(error: anyhow::Error) -> Status {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref());
    if io_errors.any(output::is_closed_pipe) {
        // The reader has all it wants, as in `mayan solve | head`.
        return Status::Done;
    }
    if error.chain().any(is_timeout) {
        return Status::TimedOut.because(error);
    }
    Status::Error.because(error)
}

fn is_timeout(cause: &(dyn Error + 'static)) -> bool {
    cause.downcast_ref() == Some(&Stopped::TimedOut)
        || cause.downcast_ref() == Some(&GenerateError::Stopped(Stopped::TimedOut))
}

/// The chain of causes on one line, without those that an earlier message already quotes, and
/// then any hint.
fn describe(error: &anyhow::Error) -> String {
    let mut text = error.to_string();
    for cause in error.chain().skip(1).map(ToString::to_string) {
        if !text.ends_with(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    let hint = error.chain().find_map(hints::of);
    hint.map_or(text.clone(), |hint| format!("{text}; {hint}"))
}
