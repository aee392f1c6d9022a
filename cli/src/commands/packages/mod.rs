//! The commands that write statements and judges' packages.

use crate::{exit::Status, options::Global};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _global: Global) -> anyhow::Result<Status> {
        match self {}
    }
}
