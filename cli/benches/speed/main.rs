//! `cargo bench`: the solver and the generator, or another program beside `mayan solve`.

mod groups;
mod rival;

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use clap::Parser;
use groups::Group;
use mayan_engine::kernel::Backend;
use mayan_generator::{Algorithm, Generated, Generator, Seed};
use mayan_solver::{Pool, Solver};

/// The algorithms take turns on a group until so much time has passed, and the best times count.
const ROUNDS_FOR: Duration = Duration::from_secs(15);

/// Times the solver and the generator on puzzles made for the purpose, checking every answer.
#[derive(Parser)]
struct Options {
    /// Only the groups with this in their name
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// At most this many puzzles of each group
    #[arg(long, value_name = "N", default_value_t = u64::MAX, hide_default_value = true, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Time this program against `mayan solve`, by an absolute path. Takes all remaining words
    #[arg(long, value_name = "WORDS", num_args = 1.., allow_hyphen_values = true)]
    program: Vec<String>,
    /// Start one process for each puzzle, as a judge does
    #[arg(long, requires = "program")]
    each: bool,
}

fn main() -> Result<()> {
    // `cargo bench` adds this flag after the program's words, and `cargo test` doesn't add it.
    let mut words: Vec<_> = std::env::args_os().collect();
    if words.pop_if(|word| word == "--bench").is_none() {
        return Ok(());
    }
    let options = Options::parse_from(words);
    let chosen = |groups: Vec<Group>| {
        let named = groups
            .into_iter()
            .filter(|group| group.name.contains(&options.only));
        named.map(|group| Group {
            count: group.count.min(options.limit),
            ..group
        })
    };

    if !options.program.is_empty() {
        row("race", &["puzzles", "mayan ms", "other ms", "ratio"]);
        return chosen(groups::to_solve()).try_for_each(|group| race(&group, &options));
    }
    row(
        "solve",
        &["puzzles", "nodes", "ms", "portable ms", "figures ms"],
    );
    chosen(groups::to_solve()).try_for_each(|group| solve(&group))?;
    println!();
    row(
        "generate",
        &["puzzles", "v1 ms", "v2 ms", "ratio", "all cores ms"],
    );
    chosen(groups::to_generate()).try_for_each(|group| generate(&group))
}

fn solve(group: &Group) -> Result<()> {
    let puzzles = make(group, Algorithm::V1, Pool::new())?;
    let answers = |backend| -> Result<_> {
        let (mut solver, start) = (Solver::new().with_backend(backend), Instant::now());
        for made in &puzzles {
            ensure!(
                solver.answer(made.puzzle())? == *made.answer(),
                "wrong answer to\n{}",
                made.puzzle()
            );
        }
        Ok((start.elapsed(), solver.nodes()))
    };
    let (tuned, nodes) = answers(Backend::best())?;
    let (portable, _) = answers(Backend::Portable)?;

    let (mut solver, start) = (Solver::new(), Instant::now());
    for made in &puzzles {
        ensure!(
            solver.figures(made.puzzle())?.kind() == made.kind(),
            "wrong kind of\n{}",
            made.puzzle()
        );
    }
    let times = [tuned, portable, start.elapsed()].map(|time| each(time, group));
    let counts = [group.count, nodes / group.count].map(|count| count.to_string());
    row(group.name, &[&counts[..], &times].concat());
    Ok(())
}

fn generate(group: &Group) -> Result<()> {
    let timed = |algorithm, pool| -> Result<_> {
        let start = Instant::now();
        Ok((make(group, algorithm, pool)?, start.elapsed()))
    };
    let one_thread = || Pool::new().with_threads(NonZeroUsize::MIN);
    let (start, mut best) = (Instant::now(), [Duration::MAX; 3]);
    while start.elapsed() < ROUNDS_FOR {
        let (_, first) = timed(Algorithm::V1, one_thread())?;
        let (puzzles, second) = timed(Algorithm::V2, one_thread())?;
        let (again, together) = timed(Algorithm::V2, Pool::new())?;
        ensure!(puzzles == again, "the puzzles depend on the threads");
        for (best, time) in best.iter_mut().zip([first, second, together]) {
            *best = time.min(*best);
        }
    }
    let [first, second, together] = best;
    let cells = comparison(group, first, second, first.div_duration_f64(second));
    row(group.name, &[&cells[..], &[each(together, group)]].concat());
    Ok(())
}

fn race(group: &Group, options: &Options) -> Result<()> {
    let puzzles = make(group, Algorithm::V1, Pool::new())?;
    let batch = if options.each { 1 } else { puzzles.len() };
    let mayan = [env!("CARGO_BIN_EXE_mayan"), "solve", "--threads", "1"].map(String::from);
    let ours = rival::time(&mayan, &puzzles, batch)?;
    let theirs = rival::time(&options.program, &puzzles, batch)?;
    row(
        group.name,
        &comparison(group, ours, theirs, theirs.div_duration_f64(ours)),
    );
    Ok(())
}

fn make(group: &Group, algorithm: Algorithm, pool: Pool) -> Result<Vec<Generated>> {
    let generator = Generator::new(Seed::new("bench"), group.recipe.clone().build()?);
    Ok(generator
        .with_algorithm(algorithm)
        .with_pool(pool)
        .puzzles(group.count)
        .collect::<Result<_, _>>()?)
}

/// Milliseconds a puzzle.
fn each(time: Duration, group: &Group) -> String {
    format!("{:.3}", time.as_secs_f64() * 1e3 / group.count as f64)
}

fn comparison(group: &Group, first: Duration, second: Duration, ratio: f64) -> [String; 4] {
    let [first, second] = [first, second].map(|time| each(time, group));
    [
        group.count.to_string(),
        first,
        second,
        format!("{ratio:.2}"),
    ]
}

fn row(name: &str, cells: &[impl AsRef<str>]) {
    print!("{name:<16}");
    for cell in cells {
        print!("{:>14}", cell.as_ref());
    }
    println!();
}
