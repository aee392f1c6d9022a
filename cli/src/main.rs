//! The `mayan` command.

mod commands;
mod destination;
mod exit;
mod help;
mod interrupt;
mod options;
mod output;
mod program;
mod progress;
mod render;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(exit::report).into()
}
