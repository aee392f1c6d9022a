//! `mayan statement`

use crate::{exit::Status, options::TaskOptions, output};

const EXAMPLES: &str = "\
Examples:
  mayan statement round1 > statement.md
  mayan statement round1 --lang zh --io file --time-limit 2";

/// Print the problem statement for a set, as Markdown
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Statement {
    #[command(flatten)]
    task: TaskOptions,
}

impl Statement {
    pub fn run(self) -> anyhow::Result<Status> {
        output::print(self.task.read()?.statement())?;
        Ok(Status::Done)
    }
}
