//! `mayan contest`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mayan_datasets::{
    contest::{self, ContestError, Plan, Preset, Setter, coverage::Coverage},
    io::{Shown, open},
    set::Destination,
};
use mayan_engine::{Answer, Puzzle};
use mayan_generator::Algorithm;
use mayan_solver::{Control, Kind, Pool, Solver, Stopped, flaws::Flaw};

use crate::{
    exit::Status,
    inputs, interrupt,
    options::{self, AlgorithmOption, Global, SearchLimits},
    output::{self, counted},
    progress::{self, Progress},
    render::{Field, Format, Rows, coverage},
    set_run,
    suite::Suite,
};

const EXAMPLES: &str = "\
Examples:
  mayan contest --algorithm 2 --out round1
  mayan contest --algorithm 2 --preset classic --seed spring --include my-tests --out round2
  mayan contest --algorithm 2 --print-plan > plan.toml
  mayan contest --algorithm 2 --plan plan.toml --out round3";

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

    #[command(flatten)]
    algorithm: AlgorithmOption,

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
    limits: SearchLimits,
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
        let asked = self.algorithm.or(Algorithm::default());
        let Some(out) = &self.out else {
            output::print(self.preset.text_for(asked))?;
            return Ok(Status::Done);
        };
        let plan = match &self.plan {
            Some(path) => (open(path).map_err(Into::into).and_then(Plan::read))
                .with_context(|| path.shown())?,
            None => self.preset.plan_for(asked),
        };
        let algorithm = self.algorithm.or(plan.first_algorithm());
        (self.algorithm).mention_newer(algorithm, "catches more mistakes");
        let included = self.included()?;
        let offered = included.len();
        let pool = self.limits.pool(global);
        let setter = Setter::new(options::seed(self.seed.as_deref())?, plan)
            .with_algorithm(algorithm)
            .with_included(included)
            .with_pool(pool.clone());

        interrupt::cancel_on_signal(pool.control());
        let progress = Progress::new("contests", None, Some(pool.control()));
        let written = setter.write(&Destination::new(out).with_force(self.force));
        drop(progress);
        let contest = match written {
            Ok(contest) => contest,
            Err(error @ ContestError::GaveUp { .. }) => return Ok(Status::Failed.because(error)),
            Err(ContestError::Stopped(stop)) => return Err(set_run::stopped(stop)),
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
        output::note(format_args!("{}: a contest of {tests}", out.shown()));
        // The set is written, so `--timeout` no longer applies.
        report(&contest, &pool.with_control(Control::new()))
    }

    fn included(&self) -> anyhow::Result<Vec<Puzzle>> {
        let entries = inputs::puzzles(&self.include)?.take(Plan::MAX_TESTS + 1);
        entries.map(|entry| Ok(*entry?.puzzle())).collect()
    }
}

fn report(contest: &contest::Contest, pool: &Pool) -> anyhow::Result<Status> {
    let suite = Suite::of_contest(contest);
    let caught = Coverage::new(&suite.tests, &mut progress::watched("tests", pool, drop))?;
    let facts = pool.map(suite.tests.clone().into_iter(), facts);
    let printed = print_tests(contest, facts.collect::<Result<_, _>>()?)
        .and_then(|()| coverage::print(&caught, &suite, Format::Table, false));

    let names = |flaws: &[Flaw]| {
        let names: Vec<_> = flaws.iter().map(|flaw| flaw.name()).collect();
        names.join(", ")
    };
    let warn = |problem: &str, flaws: Vec<Flaw>| {
        if !flaws.is_empty() {
            output::warning(format_args!("{problem}: {}", names(&flaws)));
        }
    };
    let missed = caught.short_of(|_| 1).into_iter();
    let (missed, unknown): (Vec<_>, Vec<_>) = missed.partition(|&it| contest.origin().aims_at(it));
    let mut thin = caught.short_of(|flaw| if flaw.is_common() { 2 } else { 0 });
    thin.retain(|flaw| !missed.contains(flaw));
    let mut groups = contest.origin().plan().groups().iter();
    let has_loose = groups.any(|group| group.recipe().kinds().contains(Kind::Loose));
    let (loose, missed) = (missed.iter()).partition(|it| it.needs_loose_puzzle() && !has_loose);
    warn("the plan can't catch these without loose puzzles", loose);
    let none_found = "no tests were found within the plan that catch every variant of these";
    warn(none_found, missed);
    warn("these are common, and only one test catches them", thin);
    if !unknown.is_empty() {
        let (algorithm, names) = (contest.origin().algorithm(), names(&unknown));
        output::note(format_args!(
            "algorithm {algorithm} doesn't aim at these, and missed some variants: {names}"
        ));
    }
    Status::Done.after(printed)
}

const FACTS: [&str; 6] = ["steps", "blocks", "colors", "kind", "answer", "search_cost"];

/// The [`FACTS`] of a test.
fn facts(solver: &mut Solver, (puzzle, answer): (Puzzle, Answer)) -> Result<[Field; 6], Stopped> {
    let cost = (puzzle.steps() <= COSTED_STEPS).then(|| solver.search_cost(&puzzle));
    Ok([
        Field::number(puzzle.steps()),
        Field::number(puzzle.board().blocks()),
        Field::number(puzzle.board().colors()),
        Field::text(solver.kind(&puzzle)?),
        Field::text(answer.moves().first().map_or("-1", |_| "moves")),
        cost.transpose()?.map_or(Field::text(""), Field::from),
    ])
}

fn print_tests(contest: &contest::Contest, facts: Vec<[Field; 6]>) -> io::Result<()> {
    let subtasks = (1..).zip(contest.origin().subtasks());
    let shares = subtasks.flat_map(|(group, it)| it.shares().map(move |share| (group, share)));
    let names = ["test", "group", "score"].into_iter().chain(FACTS);
    let mut rows = Rows::new(Format::Table, names);
    for (test, ((group, share), facts)) in (1..).zip(shares.zip(facts)) {
        rows.write([&[test, group, share].map(Field::number)[..], &facts].concat())?;
    }
    let mut out = rows.finish()?;
    writeln!(out).and_then(|()| out.flush())
}
