//! `mayan judge`

mod marks;

use std::path::PathBuf;

use marks::Marks;
use mayan_datasets::contest::{Limits, coverage::Coverage};

use crate::{
    exit::Status,
    options::{Global, RunLimits},
    program::{Build, CommandLine, Submission, Trial},
    progress::{self, Progress},
    render::{Format, coverage},
    suite::Suite,
};

const EXAMPLES: &str = "\
Examples:
  mayan judge round1 --program ./mine --program \"python3 other.py\"
  mayan judge round1 --submissions class --io file --format csv > marks.csv
  mayan judge round1 --submissions class --compile \"g++ -O2 -std=c++14 {src} -o {exe}\"
  mayan judge official-tests";

/// Run programs on tests, or show which known flaws the tests catch
///
/// Each program gets a verdict on each test, a score, and the known flaws that it behaves like.
/// The exit code is 1 if any program fails any test. This is no sandbox, and memory is not limited.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Judge {
    /// The tests: a set, a folder of .in files, or a file of puzzles
    path: PathBuf,

    /// A command to judge, split into words without a shell; may be repeated
    #[arg(long, value_name = "CMD")]
    program: Vec<CommandLine>,

    /// Judge every source file in this folder, laid out as STUDENT/mayan.cpp or STUDENT.cpp
    #[arg(long, value_name = "DIR")]
    submissions: Option<PathBuf>,

    /// How to build {exe} from {src}; without them, "{src} -o {exe}" is added [default: by extension]
    #[arg(long, value_name = "CMD", requires = "submissions")]
    compile: Option<CommandLine>,

    #[command(flatten)]
    limits: RunLimits,

    /// The form of the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Print a row for each program and test, with its reason and time
    #[arg(long, conflicts_with = "variants")]
    per_test: bool,

    /// Without programs, print a row for each variant of each flaw
    #[arg(long, conflicts_with_all = ["program", "submissions"])]
    variants: bool,
}

impl Judge {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let submissions = self.submissions.as_deref().map(Submission::all);
        let submissions = submissions.transpose()?.unwrap_or_default();
        let pool = global.pool();
        let suite = Suite::read(&self.path, &pool)?;
        let programs = self.program.len() + submissions.len();
        if programs == 0 {
            let caught = Coverage::new(&suite.tests, &mut progress::watched("tests", &pool, drop))?;
            let printed = coverage::print(&caught, &suite, self.format, self.variants);
            return Status::Done.after(printed);
        }

        let runner = Runner {
            suite: &suite,
            limits: self.limits.over(suite.limits())?,
            progress: Progress::new("runs", Some((programs * suite.tests.len()) as u64), None),
        };
        let mut all = Vec::new();
        for program in &self.program {
            all.push(runner.run(program.to_string(), program)?);
        }
        for submission in submissions {
            runner.progress.set_message(&submission.name);
            all.push(match submission.build(self.compile.as_ref())? {
                Build::Ready(program, _folder) => runner.run(submission.name, &program)?,
                Build::Failed(reason) => runner.uncompiled(submission.name, reason),
            });
        }
        drop(runner);
        let status = Status::of_check(all.iter().all(Marks::is_perfect));
        if self.per_test {
            return status.after(marks::print_trials(&all, &suite, self.format));
        }
        status.after(marks::print(&all, &suite, self.format))
    }
}

/// Runs one program at a time, so that none slows another.
struct Runner<'a> {
    suite: &'a Suite,
    limits: Limits,
    progress: Progress,
}

impl Runner<'_> {
    fn run(&self, name: String, program: &CommandLine) -> anyhow::Result<Marks> {
        self.progress.set_message(&name);
        let run = |test| Trial::run(program, test, self.limits);
        let trials = (self.suite.tests.iter().map(run)).inspect(|_| self.progress.inc());
        Ok(Marks::new(name, trials.collect::<Result<_, _>>()?))
    }

    fn uncompiled(&self, name: String, reason: String) -> Marks {
        self.suite.tests.iter().for_each(|_| self.progress.inc());
        let trials = vec![Trial::uncompiled(reason); self.suite.tests.len()];
        Marks::new(name, trials)
    }
}
