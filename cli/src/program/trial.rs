//! One program on one puzzle.

use std::{fs, process::ExitStatus, time::Duration};

use anyhow::Context;
use mayan_datasets::{
    contest::{Io, Limits},
    io::Shown,
};
use mayan_engine::{Answer, Puzzle, text};
use mayan_solver::{
    Verdict, check,
    flaws::{self, Explanation, Observation, Output},
};

use super::{
    CommandLine,
    process::{self, OUTPUT_FILE, RunEnd, Scratch},
};

/// The verdict on an answer, or why there is none to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    #[strum(transparent)]
    Answered(Verdict),
    TimeLimit,
    OutputLimit,
    Crash,
    CompileError,
}

/// The result of running a program on a puzzle.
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
        let (stdout, file) = (scratch.stdout(), scratch.inside(OUTPUT_FILE));
        let (input, output, elsewhere) = match limits.io() {
            Io::Std => (scratch.stdin(), stdout, file),
            Io::File => (scratch.inside("mayan.in"), file, stdout),
        };
        fs::write(&input, puzzle.to_string())
            .with_context(|| format!("cannot write {}", input.shown()))?;
        let (end, time) = (scratch.run(program, limits.time()))
            .with_context(|| format!("cannot run {program}"))?;

        let bytes = process::written(&output);
        let misdirected = bytes.is_empty() && process::size(&elsewhere) > 0;
        let mut observation = None;
        let (outcome, mut reason) = match end {
            RunEnd::TimedOut => {
                let reason = format!("it ran for more than {} s", limits.time().as_secs_f64());
                (Outcome::TimeLimit, reason)
            }
            RunEnd::TooMuchOutput => (Outcome::OutputLimit, "it wrote far too much".to_owned()),
            RunEnd::Exited(code) if !code.success() => (Outcome::Crash, crash(code, &scratch)),
            RunEnd::Exited(_) => {
                let attempt = text::read_answer(&bytes[..]);
                if !misdirected {
                    observation = Some(Observation::new(*puzzle, expected, Output::new(&attempt)));
                }
                let judged = check(puzzle, expected, attempt);
                (Outcome::Answered(judged.verdict()), judged.to_string())
            }
        };
        if misdirected {
            reason += match limits.io() {
                Io::Std => "; it wrote mayan.out, which needs --io file",
                Io::File => "; it wrote to standard output, and not to mayan.out",
            };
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

    /// Whether it ended normally, wrote to the right place, and was wrong.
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
    // The very last line is often only advice, such as to try --help.
    let lines = errors
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let mut ending = lines.rev().take(10);
    let error = (ending.clone()).find(|line| line.to_lowercase().contains("error"));
    let last = error.or(ending.next());
    match last.map(excerpt) {
        Some(last) => format!("it ended with {status}, after saying: {last}"),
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
