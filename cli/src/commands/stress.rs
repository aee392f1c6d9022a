//! `mayan stress`

use std::{
    io,
    time::{Duration, Instant},
};

use mayan_datasets::contest::{Limits, probes, shrink};
use mayan_engine::{Answer, Puzzle};
use mayan_generator::Seed;
use mayan_solver::Pool;

use crate::{
    exit::Status,
    options::{self, Global, RunLimits},
    output::{self, counted},
    program::{CommandLine, IoHint, Outcome, Program, TestLimits, Trial, diagnose},
    progress::Progress,
    render::diagnosis,
};

const EXAMPLES: &str = "\
Examples:
  mayan stress --program ./mine
  mayan stress --program \"python3 mine.py\" --budget 60 > failing.in";

/// How long it may take, beyond the budget, to make a failing puzzle smaller.
const SHRINK_TIME: Duration = Duration::from_secs(3);

/// Search for a small puzzle that a program gets wrong
///
/// The puzzle goes to standard output, and the exit code is 1. The verdict, and the known flaws
/// that explain all of the program's answers, go to standard error. If the budget runs out first,
/// the exit code is 0. This is no sandbox.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Stress {
    /// The command to test, split into words without a shell
    #[arg(long, value_name = "CMD", value_parser = program)]
    program: Program,

    /// Stop searching after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    budget: Duration,

    /// Stop searching after so many puzzles, if that comes first
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,

    /// Any text [default: drawn from the system, and reported]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,

    #[command(flatten)]
    limits: RunLimits,
}

fn program(text: &str) -> io::Result<Program> {
    text.parse::<CommandLine>().map(Program::from)
}

/// A test, and how the program failed it.
type Failure = ((Puzzle, Answer), Trial);

impl Stress {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let (limits, pool) = (self.limits.over(Limits::default())?, global.pool());
        let seed = options::seed(self.seed.as_deref())?;
        limits.warn_of_small_stack();
        let (mut trials, failure) = self.search(&seed, limits, &pool)?;
        for note in Trial::all_notes(&trials) {
            output::note(format_args!("note: {note}"));
        }
        let Some(failure) = failure else {
            let puzzles = counted(trials.len(), "puzzle");
            output::note(format_args!("no wrong answer in {puzzles}"));
            return Ok(Status::Done);
        };
        let (test, trial) = self.shrink(failure, &mut trials, limits, &pool)?;
        let last = trials.len();
        trials.push(trial);
        IoHint::add_to(&mut trials, (last, &test), &self.program, limits)?;
        let ((puzzle, expected), trial) = (test, &trials[last]);
        let printed = output::print(puzzle);
        let on_one_line = |text: &str| text.trim().lines().collect::<Vec<_>>().join(" / ");
        output::note(format_args!(
            "{}: {}\nexpected: {}\nprinted:  {}",
            trial.outcome,
            trial.full_reason(),
            on_one_line(&expected.to_string()),
            on_one_line(&trial.printed),
        ));
        if trials.iter().any(Trial::is_wrong_answer) {
            let shown = trial.observation.as_ref();
            for line in diagnosis::of_probes(&diagnose(&trials), shown) {
                output::note(line);
            }
        }
        Status::Failed.after(printed)
    }

    /// All trials, and the first failure. The rest of its batch is still run, for the diagnosis.
    fn search(
        &self,
        seed: &Seed,
        limits: TestLimits,
        pool: &Pool,
    ) -> anyhow::Result<(Vec<Trial>, Option<Failure>)> {
        let progress = Progress::new("puzzles", self.count.map(u64::from), None);
        let start = Instant::now();
        let (mut trials, mut failure) = (Vec::new(), None);
        for round in 0.. {
            for test in probes::batch(seed, round, pool)? {
                let trial = Trial::run(&self.program, &test, limits)?;
                progress.inc();
                let too_slow = trial.outcome == Outcome::TimeLimit;
                if !trial.passed() && failure.is_none() {
                    failure = Some((test, trial.clone()));
                }
                trials.push(trial);
                let counted_out = self.count == Some(trials.len() as u32);
                if too_slow || counted_out || start.elapsed() > self.budget {
                    return Ok((trials, failure));
                }
            }
            if failure.is_some() {
                break;
            }
        }
        Ok((trials, failure))
    }

    /// Takes smaller puzzles for as long as the program fails one, and adds to its `trials`.
    fn shrink(
        &self,
        mut failure: Failure,
        trials: &mut Vec<Trial>,
        limits: TestLimits,
        pool: &Pool,
    ) -> anyhow::Result<Failure> {
        let start = Instant::now();
        let mut solver = pool.solver();
        let mut smaller = shrink::smaller(&failure.0.0);
        while let Some(puzzle) = smaller.next().filter(|_| start.elapsed() < SHRINK_TIME) {
            let test = (puzzle, solver.answer(&puzzle)?);
            let trial = Trial::run(&self.program, &test, limits)?;
            if !trial.passed() {
                (failure, smaller) = ((test, trial.clone()), shrink::smaller(&puzzle));
            }
            trials.push(trial);
        }
        Ok(failure)
    }
}
