//! `mayan merge`

use std::path::PathBuf;

use mayan_datasets::{
    io::Shown,
    set::{self, Destination, Origin, Set},
};

use crate::{
    exit::Status,
    inputs,
    options::{Effort, Global, SearchLimits},
    set_run,
};

const EXAMPLES: &str = "\
Examples:
  mayan generate --algorithm 2 --count 1000 --seed v1 --format jsonl --shard 1/2 --out part1
  mayan generate --algorithm 2 --count 1000 --seed v1 --format jsonl --shard 2/2 --out part2
  mayan merge part1 part2 --out data";

/// Join shards into the set that one run would have made
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// Every shard, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,

    /// The folder for the whole set
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Replace an earlier set; only the files that its manifest lists are deleted
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Merge {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let shards = self.shards.iter().map(|path| inputs::set(path));
        let shards = shards.collect::<Result<Vec<_>, _>>()?;
        let destination = Destination::new(&self.out).with_force(self.force);
        let merged = set_run::write_set(&self.out, &self.limits.pool(global), |run| {
            let mut run = run.with_effort(self.effort.times);
            set::merge(&shards, &destination, &mut run)
        });
        merged.map_err(|error| match set::mismatched_shards(&shards) {
            Some(pair) => anyhow::anyhow!("{error}:{}", pair.map(options).concat()),
            None => error,
        })
    }
}

/// A line with the options that made `shard`.
fn options(shard: &Set) -> String {
    let (path, manifest) = (shard.path().shown(), shard.manifest());
    match manifest.origin() {
        Origin::Generated(job) => format!("\n  {path}: {}", job.options(manifest.layout())),
        _ => String::new(),
    }
}
