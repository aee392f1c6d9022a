//! `mayan generate`

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use mayan_datasets::set::{Destination, Job, Layout, Row};
use mayan_generator::{Checkpoint, GenerateError, Generated, Generator, Seed, Shard};
use serde::Serialize;

use super::{
    options::{Effort, LayoutOptions, RecipeOptions},
    work,
};
use crate::{
    exit::Status,
    options::{self, Global, Limits},
    output,
    progress::Progress,
};

const EXAMPLES: &str = "\
Examples:
  mayan generate --steps 5 --count 10 --seed demo --out puzzles
  mayan generate --steps 4 --unique --difficulty hard | mayan show - --solution
  mayan generate --steps 3-6 --count 100000 --seed v1 --format jsonl \\
      --splits train=90,test=10 --out data
  mayan generate --count 1000000 --seed v1 --format jsonl --shard 1/4 --out part1
  mayan generate --resume --out data";

/// So many puzzles are printed as they come, since the next may take minutes.
const PRINTED_AT_ONCE: usize = 1000;
/// Later ones that come faster than this are printed in batches.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// Make puzzles from a seed
///
/// They go to standard output or, with --out, into a set with their answers. The same seed and
/// options give the same bytes on any machine, with any number of threads, in every later release.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// How many distinct puzzles to make [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 53))]
    count: Option<u64>,

    /// Any text [default: drawn from the system, and reported]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,

    #[command(flatten)]
    recipe: RecipeOptions,

    #[command(flatten)]
    effort: Effort,

    /// Write a set to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Replace an earlier set; only the files that its manifest lists are deleted
    #[arg(long, requires = "out")]
    force: bool,

    /// Finish an interrupted run; its seed, or all its options, may be left out
    #[arg(long, requires = "out")]
    resume: bool,

    #[command(flatten)]
    layout: LayoutOptions,

    /// Make only part K of N, counted from 1, for `mayan merge` to join; needs --seed
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self.out.as_deref() {
            Some(path) if path != "-" => self.write(path, global),
            _ => self.print(global),
        }
    }

    /// The job that the options describe. Without --seed it has the `earlier` one, or a new one.
    fn job(&self, earlier: Option<&Seed>) -> anyhow::Result<(Job, Layout)> {
        let (recipe, layout) = (self.recipe.recipe()?, self.layout.layout()?);
        let seed = match (&self.seed, earlier) {
            (Some(text), _) => Seed::new(text),
            (None, Some(seed)) => seed.clone(),
            (None, None) => {
                let cause = "--shard needs --seed, so that all shards have the same one";
                anyhow::ensure!(self.shard.is_none(), cause);
                options::seed(None)?
            }
        };
        let job = Job::new(seed, recipe, self.count.unwrap_or(1));
        Ok((job.with_shard(self.shard), layout))
    }

    fn describes_job(&self) -> bool {
        self.recipe.is_given()
            || self.layout.is_given()
            || self.count.is_some()
            || self.seed.is_some()
            || self.shard.is_some()
    }

    fn write(&self, path: &Path, global: Global) -> anyhow::Result<Status> {
        let destination = Destination::new(path).with_force(self.force);
        let earlier = self.resume.then(|| Job::found_at(&destination));
        let (job, layout) = match earlier.transpose()?.flatten() {
            Some(earlier) if !self.describes_job() => earlier,
            None if self.resume && !self.describes_job() => {
                anyhow::bail!("{} has no interrupted run to resume", path.display())
            }
            earlier => self.job(earlier.as_ref().map(|(job, _)| job.seed()))?,
        };
        work::write_set(path, global, self.limits, |run| {
            let write = if self.resume { Job::resume } else { Job::write };
            write(
                &job,
                &layout,
                &destination,
                &mut run.with_effort(self.effort.times),
            )
        })
    }

    fn print(&self, global: Global) -> anyhow::Result<Status> {
        let (job, layout) = self.job(None)?;
        let control = self.limits.control();
        let puzzles = Generator::new(job.seed().clone(), job.recipe().clone())
            .with_figures(layout.has_rows())
            .with_effort(self.effort.times)
            .with_pool(self.limits.pool(global, &control))
            .resume(job.count(), job.shard(), Checkpoint::new());
        let total = puzzles.size_hint().1.map(|total| total as u64);
        let progress = Progress::searching("puzzles", total, &control);

        let mut out = output::stdout();
        let mut flushed = Instant::now();
        for (earlier, generated) in puzzles.enumerate() {
            match generated {
                Ok(generated) => print(&mut out, &generated, &layout)?,
                Err(GenerateError::GaveUp(error)) => {
                    return work::gave_up(&error).after(out.flush());
                }
                Err(GenerateError::Stopped(stop)) => {
                    return Err(stop).context("not all puzzles were made");
                }
                Err(error) => return Err(error.into()),
            }
            progress.inc();
            if earlier < PRINTED_AT_ONCE || flushed.elapsed() > FLUSH_INTERVAL {
                out.flush()?;
                flushed = Instant::now();
            }
        }
        out.flush()?;
        Ok(Status::Done)
    }
}

fn print(out: &mut impl Write, generated: &Generated, layout: &Layout) -> std::io::Result<()> {
    /// One stream has no file for each split, so its rows name theirs.
    #[derive(Serialize)]
    struct Labelled<'a> {
        #[serde(flatten)]
        row: Row,
        #[serde(skip_serializing_if = "Option::is_none")]
        split: Option<&'a str>,
    }

    let puzzle = generated.puzzle();
    let Some(figures) = generated.figures() else {
        return write!(out, "{puzzle}");
    };
    let row = Row::new(puzzle, generated.answer(), figures);
    let split = layout.splits().map(|splits| splits.name_of(puzzle.board()));
    serde_json::to_writer(&mut *out, &Labelled { row, split })?;
    writeln!(out)
}
