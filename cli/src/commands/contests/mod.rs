//! The commands that build contests and judge programs.

mod contest;
mod coverage;
mod judge;
mod marks;
mod stress;
mod suite;

use crate::{exit::Status, options::Global, program::supervised};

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
