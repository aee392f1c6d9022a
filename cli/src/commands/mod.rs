//! The command line, and the way to each command.

mod contests;
mod packages;
mod puzzles;
mod sets;

use std::env;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{exit::Status, help, options::Global};

/// Generate, solve, analyze and judge Mayan match-three puzzles (NOIP 2011)
#[derive(Parser)]
#[command(name = "mayan", bin_name = "mayan", version, after_help = help::FOOTER)]
struct Mayan {
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Sets(sets::Command),
    #[command(flatten)]
    Contests(contests::Command),
    #[command(flatten)]
    Packages(packages::Command),
}

/// The whole command line, for parsing, help and completions.
pub fn definition() -> clap::Command {
    help::grouped(Mayan::command())
}

/// Runs the command that the process was started with.
pub fn run() -> anyhow::Result<Status> {
    // A judge starts one process for each test, and building the definition would outlast the
    // solving.
    if let Some(solve) = puzzles::Solve::without_options(env::args_os().skip(1)) {
        return solve.run(Global::default());
    }
    let Mayan { global, command } = Mayan::from_arg_matches(&definition().get_matches())?;
    match command {
        Command::Puzzles(command) => command.run(global),
        Command::Sets(command) => command.run(global),
        Command::Contests(command) => command.run(global),
        Command::Packages(command) => command.run(global),
    }
}
