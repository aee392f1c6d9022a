//! One program on one puzzle.

use std::{fmt, fs, process::ExitStatus, time::Duration};

use anyhow::Context;
use mayan_datasets::contest::{Io, Limits};
use mayan_engine::{Answer, Puzzle, text};
use mayan_solver::{
    Verdict, check,
    flaws::{self, Explanation, Observation, Output},
};

use super::{
    CommandLine,
    process::{self, Ending, OUTPUT_FILE, Scratch},
};

/// The verdict on an answer, or why there is none to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered(Verdict),
    TimeLimit,
    OutputLimit,
    Crash,
    CompileError,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Answered(verdict) => verdict.name(),
            Self::TimeLimit => "time-limit",
            Self::OutputLimit => "output-limit",
            Self::Crash => "crash",
            Self::CompileError => "compile-error",
        })
    }
}

/// What came of running a program on a puzzle.
#[derive(Clone, Debug)]
pub struct Trial {
    pub outcome: Outcome,
    pub reason: String,
    pub time: Duration,
    /// The start of what it printed.
    pub printed: String,
    observation: Option<Observation>,
}

impl Trial {
    /// Runs `program` on `puzzle`. It is an error only if the program can't be started.
    pub fn run(
        program: &CommandLine,
        (puzzle, expected): &(Puzzle, Answer),
        limits: Limits,
    ) -> anyhow::Result<Self> {
        let scratch = Scratch::new()?;
        let (std, file) = (scratch.stdout(), scratch.inside(OUTPUT_FILE));
        let (input, output, elsewhere, hint) = match limits.io() {
            Io::Std => (
                scratch.stdin(),
                std,
                file,
                "it wrote mayan.out, which needs --io file",
            ),
            Io::File => (
                scratch.inside("mayan.in"),
                file,
                std,
                "it wrote to standard output, and not to mayan.out",
            ),
        };
        fs::write(&input, puzzle.to_string())
            .with_context(|| format!("cannot write {}", input.display()))?;
        let (ending, time) = (scratch.run(program.command(), limits.time()))
            .with_context(|| format!("cannot run {program}"))?;

        let bytes = process::written(&output);
        let mut observation = None;
        let (outcome, mut reason) = match ending {
            Ending::TimedOut => {
                let seconds = limits.time().as_secs_f64();
                (
                    Outcome::TimeLimit,
                    format!("it ran for more than {seconds} s"),
                )
            }
            Ending::Flooded => (Outcome::OutputLimit, "it wrote far too much".to_owned()),
            Ending::Exited(status) if !status.success() => {
                (Outcome::Crash, crash(status, &scratch))
            }
            Ending::Exited(_) => {
                let attempt = text::read_answer(&bytes[..]);
                if !bytes.is_empty() || process::size(&elsewhere) == 0 {
                    observation = Some(Observation::new(*puzzle, expected, Output::new(&attempt)));
                }
                let judgement = check(puzzle, expected, attempt);
                (
                    Outcome::Answered(judgement.verdict()),
                    judgement.to_string(),
                )
            }
        };
        if bytes.is_empty() && process::size(&elsewhere) > 0 {
            reason = format!("{reason}; {hint}");
        }
        Ok(Self {
            outcome,
            reason,
            time,
            printed: excerpt(&String::from_utf8_lossy(&bytes)),
            observation,
        })
    }

    /// The trial of a source that didn't compile.
    pub fn uncompiled(reason: String) -> Self {
        Self {
            outcome: Outcome::CompileError,
            reason,
            time: Duration::ZERO,
            printed: String::new(),
            observation: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Answered(Verdict::Exact)
    }

    /// Whether it printed something in good order, and that was wrong.
    pub fn is_wrong_answer(&self) -> bool {
        self.observation.is_some() && !self.passed()
    }
}

/// Each smallest set of known flaws that explains all the answers of `trials`.
pub fn behaves_like(trials: &[Trial]) -> Vec<Explanation> {
    let seen = trials.iter().filter_map(|trial| trial.observation.clone());
    flaws::diagnose(&seen.collect::<Vec<_>>())
}

fn crash(status: ExitStatus, scratch: &Scratch) -> String {
    let errors = process::written(&scratch.stderr());
    let errors = String::from_utf8_lossy(&errors);
    match errors.lines().rfind(|line| !line.trim().is_empty()) {
        Some(last) => format!(
            "it ended with {status}, after saying: {}",
            excerpt(last.trim())
        ),
        None => format!("it ended with {status}"),
    }
}

/// The start of `text`, short enough for a report.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
