//! The commands that build contests and judge programs.

mod contest;
mod coverage;
mod judge;
mod marks;
mod stress;
mod suite;

use anyhow::Context;
use mayan_generator::Seed;

use crate::{exit::Status, options::Global, output, program::supervised};

#[derive(clap::Subcommand)]
pub enum Command {
    Contest(contest::Contest),
    Judge(judge::Judge),
    Stress(stress::Stress),
}

impl Command {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self {
            Self::Contest(command) => command.run(global),
            Self::Judge(command) => supervised(|| command.run(global)),
            Self::Stress(command) => supervised(|| command.run(global)),
        }
    }
}

/// The `given` seed, or else a new one, which is reported.
fn seed(given: Option<&str>) -> anyhow::Result<Seed> {
    let Some(text) = given else {
        let drawn = Seed::random().context("cannot draw a seed; give one with --seed")?;
        output::note(format_args!("seed: {drawn}"));
        return Ok(drawn);
    };
    Ok(Seed::new(text))
}
