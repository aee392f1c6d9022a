//! `mayan export`

use std::{fmt, path::PathBuf};

use anyhow::ensure;
use mayan_datasets::{
    contest::{Io, Limits},
    export::{Judge, Package, Solution},
    io::{Shown, has_extension, is_stdio, listed},
};

use crate::{
    exit::Status,
    interrupt,
    options::{Global, TaskOptions, named},
    output, progress,
};

const EXAMPLES: &str = "\
Examples:
  mayan export round1 --judge luogu --out luogu.zip
  mayan export round1 --judge lemon --out lemon --io file
  mayan export round1 --judge kattis --out kattis --scoring bundled --author 'Chess club' --license cc0";

/// Write a set as a package for an online judge
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    /// The judge; syzoj is also for LibreOJ, fps for HUSTOJ and QDUOJ, and kattis-2025 for BAPCtools
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = named::<Judge>())]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    judge: Judge,
    /// A zip if it ends in .zip, or else a folder (the one file, for fps)
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Replace an earlier package; other files in a folder stay
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    task: TaskOptions,
}

impl Export {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let no_stream = "a package can't go to standard output; give --out a path";
        ensure!(!is_stdio(&self.out), no_stream);
        let task = self.task.read()?;
        let pool = global.pool();
        let package = task.package(self.judge, &mut progress::watched("tests", &pool, drop))?;
        // Ctrl-C now leaves time to finish, so that no package stays half moved.
        interrupt::cancel_on_signal(pool.control());
        if self.force {
            let outdated = package.outdated_files(&self.out);
            package.overwrite(&self.out)?;
            if !outdated.is_empty() {
                let names = listed(&outdated);
                output::note(format_args!("removed {names} of the earlier package"));
            }
        } else {
            package.write(&self.out)?;
        }
        if let foreign @ [_, ..] = &package.foreign_tests(&self.out)[..] {
            let names = listed(foreign);
            output::warning(format_args!(
                "kept {names}, which the package doesn't have; the judge may run or refuse such tests"
            ));
        }
        if self.judge == Judge::Fps && has_extension(&self.out, "zip") {
            output::warning("QDUOJ can't read a zip; for it, give --out a name such as mayan.xml");
        }
        output::print(fmt::from_fn(|f| self.report(f, task.limits(), &package)))?;
        Ok(Status::Done)
    }

    fn report(&self, f: &mut fmt::Formatter, limits: Limits, package: &Package) -> fmt::Result {
        let out = self.out.shown();
        let (judge, out) = (self.judge, output::printable(&out));
        writeln!(f, "Wrote the {judge} package to {out}.")?;
        let io = match limits.io() {
            Io::Std => "standard input and output",
            Io::File => "the files mayan.in and mayan.out",
        };
        writeln!(f, "I/O: {io}")?;
        let (time, memory) = (limits.time(), limits.megabytes());
        writeln!(f, "Limits: {time:?}, {memory} MB")?;
        let none = "Solution: none is included";
        match package.solution() {
            Solution::Included(path) => writeln!(f, "Solution: in {path}"),
            Solution::TooSlow(test) => writeln!(
                f,
                "{none}, since ours can't be shown to pass test {test} within the limits"
            ),
            _ => writeln!(f, "{none}; this format has no place for one"),
        }?;
        writeln!(f, "\nLeft to do:")?;
        let mut steps = (1..).zip(package.steps());
        steps.try_for_each(|(number, step)| writeln!(f, "{number:>3}. {step}"))
    }
}
