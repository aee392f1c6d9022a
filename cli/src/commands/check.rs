//! `mayan check`

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use mayan_datasets::{
    input::Entry,
    io::{Shown, is_stdio, open},
};
use mayan_engine::{
    Answer,
    text::{self, Cause, TextError},
};
use mayan_solver::{Verdict, check};

use crate::{
    batch::unknown,
    exit::Status,
    inputs,
    options::{Global, SearchLimits},
    output::{self, BAD, GOOD, paint},
    progress::Progress,
};

const EXAMPLES: &str = "\
Examples:
  mayan check mayan.in mayan.out
  ./my-solution < mayan.in | mayan check mayan.in - --any";

/// Up to so many moves the search is quick, and `--any` still tells `exact` from `valid`.
const QUICK_STEPS: usize = 7;

/// Judge one answer and say why it is wrong
///
/// Prints a verdict and its reason. The exit code is 0 for the contest's answer, and 1 otherwise.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// A file with one puzzle, or - for standard input
    input: PathBuf,

    /// A file with the answer to judge, or - for standard input
    answer: PathBuf,

    /// Accept any solution of n moves, and not only the smallest
    #[arg(long)]
    any: bool,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Check {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        ensure!(
            !(is_stdio(&self.input) && is_stdio(&self.answer)),
            "only one of INPUT and ANSWER can be standard input"
        );
        let entry = only_puzzle(&self.input)?;
        let puzzle = entry.puzzle();
        let attempt = read_attempt(&self.answer)
            .with_context(|| format!("cannot read {}", self.answer.shown()))?;

        // Replaying finds most wrong attempts, whatever the right answer is. Those need no search.
        let plausible = attempt.as_ref().ok().filter(|&attempt| {
            let judgement = check(puzzle, attempt, Ok(attempt.clone()));
            judgement.verdict().solves()
        });
        let expected = match plausible {
            None => Answer::Impossible,
            Some(Answer::Moves(_)) if self.any && puzzle.steps() > QUICK_STEPS => {
                let reason = "this clears the board; whether it is the smallest wasn't checked";
                return self.print_verdict(Verdict::Valid, reason);
            }
            Some(_) => {
                let mut solver = self.limits.pool(global).solver();
                let _progress = Progress::new("puzzles", None, Some(solver.control()));
                solver.answer(puzzle).with_context(|| unknown(&entry))?
            }
        };
        let judgement = check(puzzle, &expected, attempt);
        self.print_verdict(judgement.verdict(), &judgement.to_string())
    }

    fn print_verdict(&self, verdict: Verdict, reason: &str) -> anyhow::Result<Status> {
        let passed = verdict == Verdict::Exact || self.any && verdict.solves();
        let verdict = paint(if passed { GOOD } else { BAD }, verdict);
        Status::of_check(passed).after(output::print(format_args!("{verdict}: {reason}\n")))
    }
}

fn only_puzzle(path: &Path) -> anyhow::Result<Entry> {
    let mut input = inputs::puzzles(&[path])?;
    match (input.next().transpose()?, input.next().transpose()?) {
        (Some(entry), None) => Ok(entry),
        (None, _) => bail!("{}: there is no puzzle", path.shown()),
        (_, Some(second)) => bail!(
            "{}: line {}: expected one puzzle, found a second; `mayan score` judges many answers",
            second.path().shown(),
            second.line()
        ),
    }
}

/// Text that is no answer gets a verdict. Only a file that can't be read is an error.
fn read_attempt(path: &Path) -> anyhow::Result<Result<Answer, TextError>> {
    let attempt = text::read_answer(open(path)?);
    if let Err(Cause::Io(error)) = attempt.as_ref().map_err(TextError::cause) {
        bail!("{error}");
    }
    Ok(attempt)
}
