//! The commands that make and use data sets.

mod generate;
mod merge;
mod options;
mod score;
mod select;
mod verify;
mod work;

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {
    Generate(generate::Generate),
    Verify(verify::Verify),
    Merge(merge::Merge),
    Select(select::Select),
    Score(score::Score),
}

impl Command {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self {
            Self::Generate(command) => command.run(global),
            Self::Verify(command) => command.run(global),
            Self::Merge(command) => command.run(global),
            Self::Select(command) => command.run(global),
            Self::Score(command) => command.run(global),
        }
    }
}
