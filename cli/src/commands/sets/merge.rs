//! `mayan merge`

use std::path::PathBuf;

use mayan_datasets::set::{self, Destination, Set};

use super::{options::Effort, work};
use crate::{
    exit::Status,
    options::{Global, Limits},
};

const EXAMPLES: &str = "\
Examples:
  mayan generate --count 1000 --seed v1 --format jsonl --shard 1/2 --out part1
  mayan generate --count 1000 --seed v1 --format jsonl --shard 2/2 --out part2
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
    limits: Limits,
}

impl Merge {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let shards = self.shards.iter().map(Set::open);
        let shards = shards.collect::<Result<Vec<_>, _>>()?;
        let destination = Destination::new(&self.out).with_force(self.force);
        work::write_set(&self.out, global, self.limits, |run| {
            set::merge(
                &shards,
                &destination,
                &mut run.with_effort(self.effort.times),
            )
        })
    }
}
