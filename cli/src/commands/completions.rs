//! `mayan completions`

use clap_complete::Shell;

use crate::{commands, exit::Status, output};

const EXAMPLES: &str = "\
Examples:
  source <(mayan completions bash)
  mayan completions fish > ~/.config/fish/completions/mayan.fish
  mayan completions powershell | Out-String | Invoke-Expression";

/// Print shell completions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Status> {
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        let mut mayan = commands::definition();
        clap_complete::generate(self.shell, &mut mayan, "mayan", &mut script);
        output::print(String::from_utf8(script)?)?;
        Ok(Status::Done)
    }
}
