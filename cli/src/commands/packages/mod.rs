//! The commands that write statements and judges' packages.

mod export;
mod statement;
mod task;

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the problem statement for a set, as Markdown
    Statement(statement::Args),
    /// Write a set as a package for an online judge
    Export(export::Args),
}

impl Command {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self {
            Self::Statement(args) => args.run(),
            Self::Export(args) => args.run(global),
        }
    }
}
