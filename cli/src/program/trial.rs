//! One program on one puzzle.

use std::path::PathBuf;

use anyhow::{Context, bail};
use mayan_engine::{Answer, Puzzle, text};
use mayan_solver::{
    Verdict, check,
    flaws::{Diagnosis, Observation, Output},
};

use super::{
    CommandLine, IoHint, IoMode, TestLimits,
    run::{self, Allowance, INPUT_FILE, OUTPUT_FILE, RunEnd, Scratch, Usage, excerpt},
};

const ONE_LINE_NOTE: &str =
    "it prints several moves on one line, which a line-by-line judge rejects";

/// The verdict on an answer, or why there is none to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    #[strum(transparent)]
    Answered(Verdict),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    CompileError,
    NoCompiler,
    NoSource,
}

impl Outcome {
    /// Whether there was a program to run.
    pub fn was_run(self) -> bool {
        !matches!(self, Self::CompileError | Self::NoCompiler | Self::NoSource)
    }
}

/// Something to judge.
#[derive(Clone, Debug)]
pub struct Program {
    pub command: CommandLine,
    /// The bytes that a virtual machine may use for itself, on top of the memory limit.
    pub runtime_memory: u64,
}

impl From<CommandLine> for Program {
    fn from(command: CommandLine) -> Self {
        Self {
            command,
            runtime_memory: 0,
        }
    }
}

/// The result of running a program on a puzzle.
#[derive(Clone, Debug)]
pub struct Trial {
    pub outcome: Outcome,
    pub reason: String,
    /// How it may have failed only by reading or writing in the wrong place.
    pub hint: Option<IoHint>,
    /// What costs nothing here, but would on another judge.
    pub notes: Vec<String>,
    pub usage: Usage,
    /// The start of what it printed.
    pub printed: String,
    /// What it printed, if it ended normally and wrote to the right place.
    pub observation: Option<Observation>,
}

impl Trial {
    /// Runs `program` on a test. It is an error if the program can't be started, or the disk is full.
    pub fn run(
        program: &Program,
        test: &(Puzzle, Answer),
        limits: TestLimits,
    ) -> anyhow::Result<Self> {
        let scratch = Self::prepare(&test.0, limits.io)?;
        Self::run_in(&scratch, program, test, limits)
    }

    /// A folder with `puzzle` where `io` has it.
    pub(super) fn prepare(puzzle: &Puzzle, io: IoMode) -> anyhow::Result<Scratch> {
        let scratch = Scratch::new()?;
        if io != IoMode::File {
            Scratch::write(&scratch.stdin(), puzzle.to_string())?;
        }
        if io != IoMode::Std {
            Scratch::write(&scratch.inside(INPUT_FILE), puzzle.to_string())?;
        }
        Ok(scratch)
    }

    /// Runs `program` in a folder that has been [prepared](Self::prepare).
    pub(super) fn run_in(
        scratch: &Scratch,
        program: &Program,
        (puzzle, expected): &(Puzzle, Answer),
        limits: TestLimits,
    ) -> anyhow::Result<Self> {
        let mut command = program.command.clone();
        if limits.io.is_online_judge() {
            command = command.with_variable("ONLINE_JUDGE", "1");
        }
        let memory = limits.memory() + program.runtime_memory;
        let allowance = Allowance {
            cpu_time: limits.cpu_time,
            memory: limits.enforces_memory.then_some(memory),
            stack: limits.memory(),
        };
        let (end, usage) = run::run(&command, scratch, allowance)
            .with_context(|| format!("cannot run {command}"))?;

        let bytes = run::written(&answer_file(scratch, limits.io));
        let printed = String::from_utf8_lossy(&bytes);
        let hint = IoHint::from_output(scratch, limits.io);
        let (mut notes, mut observation) = (Vec::new(), None);
        let too_large = format!("it needs more than {} MB of memory", limits.megabytes);
        let (outcome, reason) = match end {
            RunEnd::NotStarted(error) => bail!("cannot run {command}: {error}"),
            RunEnd::TooMuchCpuTime => {
                let seconds = limits.cpu_time.as_secs_f64();
                (
                    Outcome::TimeLimit,
                    format!("it used more than {seconds} s of CPU time"),
                )
            }
            RunEnd::Stalled => {
                let seconds = allowance.idle_time().as_secs_f64();
                (
                    Outcome::TimeLimit,
                    format!("it had not ended after {seconds:.1} s by the wall clock"),
                )
            }
            RunEnd::TooMuchMemory => (Outcome::MemoryLimit, too_large),
            RunEnd::TooMuchOutput => (Outcome::OutputLimit, "it wrote far too much".to_owned()),
            RunEnd::Failed(status) => match last_error(scratch) {
                Some(said) if limits.enforces_memory && is_out_of_memory(&said) => {
                    (Outcome::MemoryLimit, too_large)
                }
                Some(said) => (
                    Outcome::Crash,
                    format!("it ended with {status}, after saying: {said}"),
                ),
                None => (Outcome::Crash, format!("it ended with {status}")),
            },
            RunEnd::Succeeded => {
                let attempt = text::read_answer(&bytes[..]);
                if attempt.is_ok() && has_moves_on_one_line(&printed) {
                    notes.push(ONE_LINE_NOTE.to_owned());
                }
                if hint.is_none() {
                    observation = Some(Observation::new(*puzzle, expected, Output::new(&attempt)));
                }
                let judged = check(puzzle, expected, attempt);
                (Outcome::Answered(judged.verdict()), judged.to_string())
            }
        };
        if !limits.enforces_memory && usage.memory > memory {
            let megabytes = limits.megabytes;
            notes.push(format!(
                "it uses more than {megabytes} MB of memory, which fails only with --memory-limit"
            ));
        }
        if !matches!(
            outcome,
            Outcome::Answered(Verdict::Exact) | Outcome::OutputLimit
        ) {
            scratch.ensure_disk_was_not_full()?;
        }
        Ok(Self {
            outcome,
            reason,
            hint,
            notes,
            usage,
            printed: excerpt(&printed),
            observation,
        })
    }

    /// The trial of a student who has no program to run.
    pub fn not_run(outcome: Outcome, reason: String) -> Self {
        Self {
            outcome,
            reason,
            hint: None,
            notes: Vec::new(),
            usage: Usage::default(),
            printed: String::new(),
            observation: None,
        }
    }

    /// Adds a hint about the whole program, if this trial failed. Its answer then shows no flaw.
    pub(super) fn add_hint(&mut self, hint: IoHint) {
        self.observation = None;
        if !self.passed() {
            self.hint = Some(hint);
        }
    }

    /// The reason, worded so that nobody takes the verdict `valid` for a pass.
    pub fn plain_reason(&self) -> String {
        match self.outcome {
            Outcome::Answered(Verdict::Valid) => format!("a failure here: {}", self.reason),
            _ => self.reason.clone(),
        }
    }

    /// The reason, and any hint.
    pub fn full_reason(&self) -> String {
        match self.hint {
            Some(hint) => format!("{}; {hint}", self.reason),
            None => self.reason.clone(),
        }
    }

    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Answered(Verdict::Exact)
    }

    /// Whether it ended normally, wrote to the right place, and was wrong.
    pub fn is_wrong_answer(&self) -> bool {
        self.observation.is_some() && !self.passed()
    }

    /// The distinct notes of `trials`.
    pub fn all_notes(trials: &[Self]) -> Vec<String> {
        let mut notes: Vec<_> = trials.iter().flat_map(|trial| &trial.notes).collect();
        notes.sort();
        notes.dedup();
        notes.into_iter().cloned().collect()
    }
}

/// What the answers of `trials` show of a program's flaws.
pub fn diagnose(trials: &[Trial]) -> Diagnosis {
    let seen = trials.iter().filter_map(|trial| trial.observation.clone());
    Diagnosis::new(&seen.collect::<Vec<_>>())
}

fn answer_file(scratch: &Scratch, io: IoMode) -> PathBuf {
    let file = scratch.inside(OUTPUT_FILE);
    match io {
        IoMode::File => file,
        IoMode::Either if run::size(&file) > 0 => file,
        IoMode::Std | IoMode::Either => scratch.stdout(),
    }
}

fn has_moves_on_one_line(answer: &str) -> bool {
    (answer.split(['\n', '\r'])).any(|line| line.split_whitespace().count() > 3)
}

/// The line of standard error that best explains a crash.
fn last_error(scratch: &Scratch) -> Option<String> {
    let errors = run::written(&scratch.stderr());
    let errors = String::from_utf8_lossy(&errors);
    // Java lists the calls after its error, and the very last line is often only advice.
    let lines = errors.lines().filter(|line| !line.starts_with("\tat "));
    let lines = lines.map(str::trim).filter(|line| !line.is_empty());
    let mut ending = lines.rev().take(10);
    let error = (ending.clone()).find(|line| line.to_lowercase().contains("error"));
    error.or(ending.next()).map(excerpt)
}

/// Whether `error` is how C++, Java or Python says that it was refused memory.
fn is_out_of_memory(error: &str) -> bool {
    error.contains("std::bad_alloc") || error.contains("MemoryError")
}
