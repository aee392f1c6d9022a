//! The commands that take puzzles one by one.

mod analyze;
mod batch;
mod check;
mod completions;
mod show;
mod solve;
mod validate;

pub use solve::Solve;

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(Solve),
    Check(check::Check),
    Validate(validate::Validate),
    Show(show::Show),
    Analyze(analyze::Analyze),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        match self {
            Self::Solve(command) => command.run(global),
            Self::Check(command) => command.run(global),
            Self::Validate(command) => command.run(),
            Self::Show(command) => command.run(global),
            Self::Analyze(command) => command.run(global),
            Self::Completions(command) => command.run(),
        }
    }
}
