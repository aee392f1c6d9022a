//! `mayan statement`

use super::task::TaskOptions;
use crate::{exit::Status, output};

const EXAMPLES: &str = "\
Examples:
  mayan statement round1 > statement.md
  mayan statement round1 --lang zh --io file --time-limit 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    task: TaskOptions,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        output::print(self.task.read()?.statement())?;
        Ok(Status::Done)
    }
}
