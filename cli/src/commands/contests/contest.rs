//! `mayan contest`

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mayan_datasets::{
    contest::{self, ContestError, Plan, Preset, Setter},
    input::Input,
    set::Destination,
};
use mayan_engine::Puzzle;
use mayan_solver::{Control, Pool, Stopped, flaws::Flaw};

use super::{coverage::Coverage, suite::Suite};
use crate::{
    exit::Status,
    interrupt,
    options::{self, Global, Limits},
    output::{self, counted},
    progress::Progress,
    render::rows::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan contest --out round1
  mayan contest --preset classic --seed spring --include my-tests --out round2
  mayan contest --print-plan > plan.toml
  mayan contest --plan plan.toml --out round3";

/// Above this n, counting a test's `search_cost` takes seconds, so the summary leaves it out.
const COSTED_STEPS: usize = 6;

/// Build a contest's tests, chosen to catch wrong programs
///
/// Writes the tests, their answers and a sample as a set, and prints which known flaws each test
/// catches. The same seed and plan give the same bytes on any machine.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Contest {
    /// Write the set to this folder
    #[arg(long, value_name = "DIR", required_unless_present = "print_plan")]
    out: Option<PathBuf>,

    /// A plan like the original contest's
    #[arg(long, default_value = "strict", value_parser = preset(), conflicts_with = "plan")]
    preset: Preset,

    /// Your own plan, in TOML, or - for standard input
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,

    /// Print the preset as a plan to edit, and do nothing else
    #[arg(long, conflicts_with_all = ["plan", "out", "seed", "include"])]
    print_plan: bool,

    /// Any text; whoever has it has the tests [default: drawn from the system, and reported]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,

    /// Add the puzzles at PATH as the last tests; may be repeated
    #[arg(long, value_name = "PATH")]
    include: Vec<PathBuf>,

    /// Replace an earlier set; only the files that its manifest lists are deleted
    #[arg(long, requires = "out")]
    force: bool,

    #[command(flatten)]
    limits: Limits,
}

fn preset() -> impl TypedValueParser<Value = Preset> {
    let presets = [
        PossibleValue::new("strict").help("Also tests swaps of equal colors, and exactly n moves"),
        PossibleValue::new("classic").help("No loose puzzles, for the original statement"),
    ];
    PossibleValuesParser::new(presets).map(|name| match name.as_str() {
        "classic" => Preset::Classic,
        _ => Preset::Strict,
    })
}

impl Contest {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let Some(out) = &self.out else {
            output::print(self.preset.text())?;
            return Ok(Status::Done);
        };
        let plan = match &self.plan {
            Some(path) => read_plan(path).with_context(|| path.display().to_string())?,
            None => self.preset.plan(),
        };
        let included = self.included()?;
        let offered = included.len();
        let control = self.limits.control();
        let setter = Setter::new(options::seed(self.seed.as_deref())?, plan)
            .with_included(included)
            .with_pool(self.limits.pool(global, &control));

        interrupt::cancel_on_signal(&control);
        let progress = Progress::searching("contests", None, &control);
        let written = setter.write(&Destination::new(out).with_force(self.force));
        drop(progress);
        let contest = match written {
            Ok(contest) => contest,
            Err(error @ ContestError::GaveUp { .. }) => return Ok(Status::Failed.because(error)),
            Err(ContestError::Stopped(Stopped::Cancelled)) => {
                interrupt::exit("interrupted; no set was written")
            }
            Err(ContestError::Stopped(stop)) => return Err(stop).context("no set was written"),
            Err(error) => return Err(error.into()),
        };
        let repeats = offered - contest.origin().included();
        if repeats > 0 {
            let repeats = counted(repeats, "included test");
            output::note(format_args!(
                "left out {repeats} that the plan's bottom-row tests have already"
            ));
        }
        let tests = counted(contest.tests().len(), "test");
        output::note(format_args!("{}: a contest of {tests}", out.display()));
        // The set is written, so `--timeout` no longer applies.
        report(&contest, &self.limits.pool(global, &Control::new()))
    }

    fn included(&self) -> anyhow::Result<Vec<Puzzle>> {
        let entries = Input::open_all(&self.include)?.take(Plan::MAX_TESTS + 1);
        entries.map(|entry| Ok(*entry?.puzzle())).collect()
    }
}

fn read_plan(path: &Path) -> anyhow::Result<Plan> {
    Ok(if path == "-" {
        Plan::read(io::stdin())?
    } else {
        Plan::read(File::open(path)?)?
    })
}

fn report(contest: &contest::Contest, pool: &Pool) -> anyhow::Result<Status> {
    let suite = Suite::of_contest(contest);
    let coverage = Coverage::new(&suite, pool)?;
    let printed = print_tests(contest, pool)?.and_then(|()| coverage.print(Format::Table, false));

    let missed = coverage.short_of(|_| 1);
    let mut thin = coverage.short_of(|flaw| if flaw.is_common() { 2 } else { 0 });
    thin.retain(|flaw| !missed.contains(flaw));
    let (loose, missed): (Vec<_>, _) = missed
        .into_iter()
        .partition(|flaw: &Flaw| flaw.needs_loose_puzzle());
    for (flaws, problem) in [
        (loose, "the plan can't catch these without loose puzzles"),
        (
            missed,
            "no tests were found within the plan that catch every variant of these",
        ),
        (thin, "these are common, and only one test catches them"),
    ] {
        if !flaws.is_empty() {
            let names: Vec<_> = flaws.into_iter().map(Flaw::name).collect();
            output::warning(format_args!("{problem}: {}", names.join(", ")));
        }
    }
    Status::Done.after(printed)
}

fn print_tests(contest: &contest::Contest, pool: &Pool) -> Result<io::Result<()>, Stopped> {
    let facts = pool.map(
        contest.tests().to_vec().into_iter(),
        |solver, (puzzle, answer)| {
            let cost = (puzzle.steps() <= COSTED_STEPS).then(|| solver.search_cost(&puzzle));
            Ok([
                Field::number(puzzle.steps()),
                Field::number(puzzle.board().blocks()),
                Field::number(puzzle.board().colors()),
                Field::text(solver.kind(&puzzle)?),
                Field::text(if answer.moves().is_empty() {
                    "-1"
                } else {
                    "moves"
                }),
                cost.transpose()?.map_or(Field::text(""), Field::from),
            ])
        },
    );
    let facts: Vec<_> = facts.collect::<Result<_, Stopped>>()?;
    let subtasks = contest.origin().subtasks();
    let shares = (1..)
        .zip(&subtasks)
        .flat_map(|(group, subtask)| subtask.shares().map(move |share| (group, share)));
    let names = [
        "test",
        "group",
        "score",
        "steps",
        "blocks",
        "colors",
        "kind",
        "answer",
        "search_cost",
    ];
    let write = || {
        let mut rows = Rows::new(Format::Table, names);
        for (test, ((group, share), facts)) in (1..).zip(shares.zip(facts)) {
            rows.write([&[test, group, share].map(Field::number)[..], &facts].concat())?;
        }
        let mut out = rows.finish()?;
        writeln!(out).and_then(|()| out.flush())
    };
    Ok(write())
}
