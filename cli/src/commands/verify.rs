//! `mayan verify`

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use mayan_datasets::{
    io::Shown,
    set::{Problem, Set, SetError},
};

use crate::{
    exit::Status,
    options::{Effort, Global, SearchLimits},
    output::{self, BAD, GOOD, counted, paint, printable},
    set_run,
};

const EXAMPLES: &str = "\
Examples:
  mayan verify puzzles
  mayan verify data --regenerate";

/// Check a set against its manifest, and solve every puzzle again
///
/// Prints a line for each damaged file or row, and then exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// The set's folder
    #[arg(value_name = "DIR")]
    set: PathBuf,

    /// Also rebuild the set from its seed, and compare
    #[arg(long)]
    regenerate: bool,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Verify {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let set = Set::open(&self.set)?;
        let mut run = set_run::watched(&self.limits.pool(global)).with_effort(self.effort.times);
        let mut out = output::stdout();
        let mut written = Ok(());
        let mut report = |problem: Problem| {
            if written.is_ok() {
                written = writeln!(out, "{}", printable(&problem.to_string()));
            }
        };
        let verified = set.verify(&mut run, &mut report).and_then(|found| {
            let differences = self.regenerate.then(|| set.regenerate(&mut run, report));
            Ok(found + differences.transpose()?.unwrap_or(0))
        });
        drop(run);
        let written = written.and_then(|()| out.flush());
        let problems = match verified {
            Err(SetError::GaveUp(error)) => {
                let hint = "the set could not be rebuilt; it may need a higher --effort";
                let error = anyhow::Error::new(error).context(hint);
                return Status::Failed.because(error).after(written);
            }
            other => other.context("the set is not verified")?,
        };

        let name = self.set.shown();
        let (name, ok) = (printable(&name), paint(GOOD, "ok"));
        let puzzles = counted(set.manifest().puzzles(), "puzzle");
        let verdict = match problems {
            0 if self.regenerate => format!("{ok}: {puzzles} verified and rebuilt"),
            0 => format!("{ok}: {puzzles} verified"),
            _ => format!("{}: {}", paint(BAD, "failed"), counted(problems, "problem")),
        };
        let written = written.and_then(|()| output::print(format_args!("{name}: {verdict}\n")));
        Status::of_check(problems == 0).after(written)
    }
}
