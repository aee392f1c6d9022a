//! `mayan judge`

mod marks;
mod reasons;
mod records;
mod table;

use std::{io, path::PathBuf};

use marks::Marks;
use mayan_datasets::contest::coverage::Coverage;

use crate::{
    exit::Status,
    options::{Global, RunLimits},
    output,
    program::{
        Build, Builder, CommandLine, IoHint, NameEncoding, Program, Student, TestLimits, Trial,
    },
    progress::{self, Progress},
    render::{Format, coverage},
    suite::Suite,
};

const EXAMPLES: &str = "\
Examples:
  mayan judge round1 --program ./mine --program \"python3 other.py\"
  mayan judge round1 --submissions class --io either --memory-limit 128
  mayan judge round1 --submissions class --io file --format excel > marks.csv
  mayan judge round1 --submissions class --compile \"g++ -O2 -std=c++14 {src} -o {exe}\"
  mayan judge official-tests";

/// Run programs on tests, or show which known flaws the tests catch
///
/// Each program gets a verdict on each test, a score, and the known flaws that it behaves like.
/// The exit code is 1 if any program fails any test. This is no sandbox.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Judge {
    /// The tests: a set, a folder of .in files, or a file of puzzles
    path: PathBuf,

    /// A command to judge, split into words without a shell; may be repeated
    #[arg(long, value_name = "CMD")]
    program: Vec<CommandLine>,

    /// Judge every student in this folder: STUDENT/mayan/mayan.cpp, STUDENT/mayan.cpp or STUDENT.cpp
    #[arg(long, value_name = "DIR")]
    submissions: Option<PathBuf>,

    /// How to build {exe} from {src}; without them, "{src} -o {exe}" is added [default: by extension]
    #[arg(long, value_name = "CMD", requires = "submissions")]
    compile: Option<CommandLine>,

    #[command(flatten)]
    limits: RunLimits,

    /// The form of the rows
    #[arg(long, value_enum, default_value_t)]
    format: MarksFormat,

    /// Print a row for each program and test, with its reason, time and memory
    #[arg(long, conflicts_with = "variants")]
    per_test: bool,

    /// Without programs, print a row for each variant of each flaw
    #[arg(long, conflicts_with_all = ["program", "submissions"])]
    variants: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum MarksFormat {
    #[default]
    Table,
    Jsonl,
    Csv,
    /// CSV with a byte order mark, which Excel needs to read Chinese names
    Excel,
}

impl MarksFormat {
    /// Writes what goes before the rows, and gives their format.
    fn start(self) -> io::Result<Format> {
        match self {
            Self::Table => Ok(Format::Table),
            Self::Jsonl => Ok(Format::Jsonl),
            Self::Csv => Ok(Format::Csv),
            Self::Excel => output::print('\u{feff}').and(Ok(Format::Csv)),
        }
    }

    fn name_encoding(self) -> NameEncoding {
        match self {
            Self::Excel => NameEncoding::Gbk,
            _ => NameEncoding::Escaped,
        }
    }
}

impl Judge {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let students = match &self.submissions {
            Some(folder) => Student::all(folder, self.format.name_encoding())?,
            None => Vec::new(),
        };
        let pool = global.pool();
        let suite = Suite::read(&self.path, &pool)?;
        let programs = self.program.len() + students.len();
        if programs == 0 {
            let caught = Coverage::new(&suite.tests, &mut progress::watched("tests", &pool, drop))?;
            let print = |format| coverage::print(&caught, &suite, format, self.variants);
            return Status::Done.after(self.format.start().and_then(print));
        }

        let limits = self.limits.over(suite.limits())?;
        limits.warn_of_small_stack();
        let builder = Builder::new(&students, self.compile, limits)?;
        let runner = Runner {
            suite: &suite,
            limits,
            progress: Progress::new("runs", Some((programs * suite.tests.len()) as u64), None),
        };
        let mut all = Vec::new();
        for command in self.program {
            let name = command.to_string();
            runner.progress.set_message(&name);
            all.push(Marks::new(name, runner.run(&command.into())?));
        }
        for student in students {
            runner.progress.set_message(&student.name);
            let trials = match builder.build(&student)? {
                Build::Ready(program, _folder) => runner.run(&program)?,
                Build::Failed(outcome, reason) => runner.skip(&Trial::not_run(outcome, reason)),
            };
            all.push(Marks::of_student(student, trials));
        }
        drop(runner);

        let print = |format| match (format, self.per_test) {
            (Format::Table, false) => table::print(&all, &suite),
            (Format::Table, true) => table::print_trials(&all, &suite),
            (_, false) => records::print(&all, &suite, format),
            (_, true) => records::print_trials(&all, &suite, format),
        };
        Status::of_check(all.iter().all(Marks::is_perfect))
            .after(self.format.start().and_then(print))
    }
}

/// Runs one program at a time, so that none slows another.
struct Runner<'a> {
    suite: &'a Suite,
    limits: TestLimits,
    progress: Progress,
}

impl Runner<'_> {
    fn run(&self, program: &Program) -> anyhow::Result<Vec<Trial>> {
        let tests = &self.suite.tests;
        let trials = tests
            .iter()
            .map(|test| Trial::run(program, test, self.limits));
        let mut trials =
            (trials.inspect(|_| self.progress.inc())).collect::<Result<Vec<_>, _>>()?;
        if let Some(failed) = trials.iter().position(|trial| !trial.passed()) {
            IoHint::add_to(&mut trials, (failed, &tests[failed]), program, self.limits)?;
        }
        Ok(trials)
    }

    /// Gives every test the same `trial`.
    fn skip(&self, trial: &Trial) -> Vec<Trial> {
        let trials = self.suite.tests.iter().map(|_| trial.clone());
        trials.inspect(|_| self.progress.inc()).collect()
    }
}
