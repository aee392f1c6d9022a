//! The commands that make and use data sets.

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _global: Global) -> anyhow::Result<Status> {
        match self {}
    }
}
