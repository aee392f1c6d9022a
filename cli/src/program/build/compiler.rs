//! Running a compiler, and reading its complaints.

use std::time::Duration;

use anyhow::bail;

use crate::program::{
    CommandLine,
    language::Language,
    run::{self, Allowance, RunEnd, Scratch, excerpt},
};

const ALLOWANCE: Allowance = Allowance::of_time(Duration::from_mins(1));

/// Why a source didn't compile.
pub struct CompileError {
    pub message: String,
    /// Whether another standard of the language is not worth trying.
    pub is_final: bool,
    /// How many errors the compiler found at a line of the source.
    source_errors: usize,
}

impl CompileError {
    /// An error that other flags wouldn't cure.
    pub fn new(message: &str) -> Self {
        Self {
            message: message.to_owned(),
            is_final: true,
            source_errors: 0,
        }
    }

    /// The compiler's first error, or else its first line, or else `otherwise`.
    fn said_in(scratch: &Scratch, otherwise: &str) -> Self {
        let said = [scratch.stderr(), scratch.stdout()].map(|path| run::written(&path));
        let said = String::from_utf8_lossy(&said.concat()).into_owned();
        let is_error = |line: &&str| {
            let line = line.to_lowercase();
            let signs = ["error:", "error[", "fatal:", "undefined reference"];
            signs.iter().any(|sign| line.contains(sign))
        };
        let errors: Vec<_> = said.lines().filter(is_error).collect();
        let first = errors.first().copied().or(said.lines().next());
        Self {
            message: excerpt(first.unwrap_or(otherwise)),
            is_final: false,
            source_errors: errors
                .iter()
                .filter(|line| line.starts_with("mayan."))
                .count(),
        }
    }

    /// Of the errors from several standards, that of the one which the source comes closest to.
    pub fn closest(errors: Vec<Self>) -> Self {
        // A later attempt with no error in the source may only have had an unknown flag.
        let is_telling = |(index, error): &(usize, Self)| *index == 0 || error.source_errors > 0;
        let telling = errors.into_iter().enumerate().filter(is_telling);
        let closest = telling
            .map(|(_, error)| error)
            .min_by_key(|error| error.source_errors);
        closest.unwrap_or_else(|| Self::new("there is no compiler for it"))
    }
}

/// Runs a compiler. The outer error is ours: the compiler didn't start, or the disk is full.
pub fn run(command: &CommandLine, scratch: &Scratch) -> anyhow::Result<Result<(), CompileError>> {
    // Its messages are searched for English words, and its files may have any names.
    let command = (command.clone())
        .with_variable("LC_ALL", "C.UTF-8")
        .with_variable("LANGUAGE", "C");
    let error = match run::run(&command, scratch, ALLOWANCE)?.0 {
        RunEnd::Succeeded => return Ok(Ok(())),
        RunEnd::NotStarted(error) => bail!("cannot run `{command}`: {error}"),
        RunEnd::Failed(status) => {
            CompileError::said_in(scratch, &format!("the compiler ended with {status}"))
        }
        RunEnd::TooMuchOutput | RunEnd::TooMuchMemory => {
            CompileError::said_in(scratch, "the compiler was stopped")
        }
        RunEnd::TooMuchCpuTime | RunEnd::Stalled => {
            CompileError::new("the compiler ran for more than a minute")
        }
    };
    scratch.ensure_disk_was_not_full()?;
    Ok(Err(error))
}

/// What is wrong with the usual tools of `language` here, if anything.
pub fn missing_tool(language: Language) -> anyhow::Result<Option<String>> {
    for [tool, argument] in language.tools() {
        let scratch = Scratch::new()?;
        let command = tool.parse::<CommandLine>()?.followed_by(&[argument]);
        let fault = match run::run(&command, &scratch, ALLOWANCE)?.0 {
            RunEnd::Succeeded => continue,
            _ if !command.is_found() => "is not installed".to_owned(),
            RunEnd::NotStarted(error) => format!("can't be started ({error})"),
            _ => {
                scratch.ensure_disk_was_not_full()?;
                let said = CompileError::said_in(&scratch, "it can't tell its version");
                format!("doesn't work ({})", said.message)
            }
        };
        return Ok(Some(format!("{tool} {fault}")));
    }
    Ok(None)
}
