//! The commands that take puzzles one by one.

mod completions;

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, _global: Global) -> anyhow::Result<Status> {
        match self {
            Self::Completions(command) => command.run(),
        }
    }
}
