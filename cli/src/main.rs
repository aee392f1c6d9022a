//! The `mayan` command.

mod batch;
mod commands;
mod exit;
mod help;
mod hints;
mod inputs;
mod interrupt;
mod markup_file;
mod options;
mod output;
mod program;
mod progress;
mod render;
mod set_run;
mod suite;

use std::process::ExitCode;

fn main() -> ExitCode {
    let status = program::launch_if_asked().unwrap_or_else(commands::run);
    status.unwrap_or_else(exit::report).into()
}
