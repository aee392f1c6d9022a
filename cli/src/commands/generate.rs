//! `mayan generate`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use mayan_datasets::{
    io::{Shown, drain, is_stdio},
    set::{Destination, Job, Layout, Run},
};
use mayan_generator::{GenerateError, Seed, Shard};

use crate::{
    exit::Status,
    options::{self, AlgorithmOption, Effort, Global, LayoutOptions, RecipeOptions, SearchLimits},
    output::{self, Output},
    progress::Progress,
    set_run,
};

const EXAMPLES: &str = "\
Examples:
  mayan generate --algorithm 2 --steps 5 --count 10 --seed demo --out puzzles
  mayan generate --steps 4 --unique --stars 3 | mayan show - --solution
  mayan generate --algorithm 2 --steps 3-6 --count 100000 --seed v1 --format jsonl \\
      --kind tight=80,unsolvable=20 --splits train=90,test=10 --out data
  mayan generate --algorithm 2 --count 1000000 --seed v1 --format jsonl --shard 1/4 --out part1
  mayan generate --resume --out data";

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
    algorithm: AlgorithmOption,

    #[command(flatten)]
    recipe: RecipeOptions,

    #[command(flatten)]
    effort: Effort,

    /// Write a set to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Replace an earlier set, of which only the listed files are deleted, or drop an interrupted run that had other options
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
    limits: SearchLimits,
}

impl Generate {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self.out.as_deref() {
            Some(path) if !is_stdio(path) => self.write(path, global),
            _ => self.print(global),
        }
    }

    /// The job that the options describe. Without --seed it has the `earlier` one, or a new one.
    fn job(&self, earlier: Option<&Seed>) -> anyhow::Result<(Job, Layout)> {
        let (recipe, layout) = (self.recipe.recipe()?, self.layout.layout()?);
        let algorithm = self.algorithm.choose(&recipe)?;
        let seed = match (&self.seed, earlier) {
            (Some(text), _) => Seed::new(text),
            (None, Some(seed)) => seed.clone(),
            (None, None) => {
                let cause = "--shard needs --seed, so that all shards have the same one";
                anyhow::ensure!(self.shard.is_none(), cause);
                options::seed(None)?
            }
        };
        let job = Job::new(seed, recipe, self.count.unwrap_or(1)).with_algorithm(algorithm);
        Ok((job.with_shard(self.shard), layout))
    }

    fn describes_job(&self) -> bool {
        self.recipe.is_given()
            || self.algorithm.is_given()
            || self.layout.is_given()
            || self.count.is_some()
            || self.seed.is_some()
            || self.shard.is_some()
    }

    /// The seed that this very command line drew before it was interrupted, if it did.
    fn drawn_seed(&self, destination: &Destination) -> anyhow::Result<Option<Seed>> {
        if self.seed.is_some() || self.shard.is_some() {
            return Ok(None);
        }
        // The options are checked before anything is made on disk.
        self.job(Some(&Seed::new("")))?;
        let Some(earlier) = Job::interrupted_at(destination)? else {
            return Ok(None);
        };
        let seed = earlier.0.seed();
        if !seed.looks_random() || self.job(Some(seed))? != earlier {
            return Ok(None);
        }
        output::note(format_args!("seed: {seed}"));
        Ok(Some(seed.clone()))
    }

    fn write(&self, path: &Path, global: Global) -> anyhow::Result<Status> {
        let destination = Destination::new(path).with_force(self.force);
        let earlier = self.resume.then(|| Job::found_at(&destination));
        let (job, layout) = match earlier.transpose()?.flatten() {
            Some(earlier) if !self.describes_job() => earlier,
            None if self.resume && !self.describes_job() => {
                anyhow::bail!("{} has no interrupted run to resume", path.shown())
            }
            Some((earlier, _)) => self.job(Some(earlier.seed()))?,
            None => self.job(self.drawn_seed(&destination)?.as_ref())?,
        };
        if !self.resume {
            self.algorithm.advise(job.algorithm(), job.recipe());
        }
        let write = if self.resume { Job::resume } else { Job::write };
        set_run::write_set(path, &self.limits.pool(global), |run| {
            let mut run = run.with_effort(self.effort.times);
            write(&job, &layout, &destination, &mut run)
        })
    }

    fn print(&self, global: Global) -> anyhow::Result<Status> {
        let (job, layout) = self.job(None)?;
        self.algorithm.advise(job.algorithm(), job.recipe());
        let pool = self.limits.pool(global);
        let run = Run::new().with_pool(pool.clone());
        let puzzles = job.puzzles(&layout, &run.with_effort(self.effort.times));
        let progress = Progress::new("puzzles", Some(puzzles.remaining()), Some(pool.control()));

        let mut failure = None;
        let made = puzzles.map_while(|made| made.map_err(|error| failure = Some(error)).ok());
        let write = |out: &mut Output, made| {
            progress.inc();
            out.write_all(job.text(&layout, &made).as_bytes())
        };
        let written = drain(made, |_| true, &mut output::stdout(), Write::flush, write);
        match failure {
            None => Status::Done.after(written),
            Some(GenerateError::GaveUp(error)) => set_run::gave_up(&error).after(written),
            Some(error) => Err(error).context("not all puzzles were made"),
        }
    }
}
