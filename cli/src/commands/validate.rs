//! `mayan validate`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::builder::RangedU64ValueParser;
use mayan_datasets::{
    input::{Entry, Input},
    io::{Shown, has_extension},
};
use mayan_engine::Puzzle;

use crate::{
    exit::Status,
    inputs,
    output::{self, BAD, GOOD, counted, paint, printable},
};

const EXAMPLES: &str = "\
Examples:
  mayan validate tests
  mayan validate deep.in --max-steps 12";

/// Hold inputs to the contest's byte-exact format and limits
///
/// The format is ASCII digits, single spaces, and LF after every line. Gaps in the color numbers
/// are allowed. Each fault is printed with its file and line, and makes the exit code 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Validate {
    /// Puzzle files, JSONL files, sets, folders of .in files, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// The largest n allowed
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Puzzle::MAX_STEPS as u64))]
    max_steps: usize,
}

impl Validate {
    pub fn run(self) -> anyhow::Result<Status> {
        let input = inputs::puzzles(&self.paths)?.strict();
        let mut status = Status::Done;
        let written = self.report(input, &mut status);
        status.after(written)
    }

    /// Prints each fault and a total, and makes `status` worse as it goes.
    fn report(&self, input: Input, status: &mut Status) -> io::Result<()> {
        let mut out = output::stdout();
        let (mut valid, mut faults) = (0_u64, 0_u64);
        let mut in_file = 0;
        for entry in input {
            if let Ok(entry) = &entry {
                in_file = if entry.line() == 1 { 1 } else { in_file + 1 };
                if in_file == 2 {
                    warn_if_test(entry);
                }
            }
            let fault = match entry {
                Ok(entry) => self.too_long(&entry),
                Err(error) if error.is_unreadable() => {
                    *status = Status::Error.because(error);
                    continue;
                }
                Err(error) => Some(error.to_string()),
            };
            if let Some(fault) = fault {
                faults += 1;
                *status = Status::Failed.max(*status);
                writeln!(out, "{}", printable(&fault))?;
                out.flush()?;
            } else {
                valid += 1;
            }
        }
        let valid = counted(valid, "valid puzzle");
        match status {
            Status::Done => writeln!(out, "{}: {valid}", paint(GOOD, "ok"))?,
            _ if faults == 0 => {}
            _ => {
                let faults = counted(faults, "fault");
                writeln!(out, "{}: {faults}, {valid}", paint(BAD, "invalid"))?;
            }
        }
        out.flush()
    }

    fn too_long(&self, entry: &Entry) -> Option<String> {
        let (steps, most) = (entry.puzzle().steps(), self.max_steps);
        (steps > most).then(|| {
            let (path, line) = (entry.path().shown(), entry.line());
            format!("{path}: line {line}: n is {steps}, above the limit of {most} (--max-steps)")
        })
    }
}

/// Many puzzles make a valid pool, but a `.in` file is likely meant as one test.
fn warn_if_test(second: &Entry) {
    let (path, line) = (second.path(), second.line());
    if has_extension(path, "in") {
        output::warning(format_args!(
            "{}: line {line}: a second puzzle; a contest's test holds one",
            path.shown()
        ));
    }
}
