//! The command line, and the way to each command.

mod analyze;
mod census;
mod check;
mod completions;
mod contest;
mod export;
mod generate;
mod judge;
mod merge;
mod play;
mod prompt;
mod score;
mod select;
mod show;
mod solve;
mod statement;
mod stress;
mod validate;
mod verify;

use std::env;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{exit::Status, help, options::Global, program::supervised};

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
    Solve(solve::Solve),
    Check(check::Check),
    Validate(validate::Validate),
    Show(show::Show),
    Play(play::Play),
    Analyze(analyze::Analyze),
    Census(census::CensusCommand),
    Completions(completions::Completions),
    Generate(generate::Generate),
    Verify(verify::Verify),
    Merge(merge::Merge),
    Select(select::Select),
    Prompt(prompt::Prompt),
    Score(score::Score),
    Contest(contest::Contest),
    Judge(judge::Judge),
    Stress(stress::Stress),
    Statement(statement::Statement),
    Export(export::Export),
}

/// The whole command line, for parsing, help and completions.
pub fn definition() -> clap::Command {
    help::grouped(Mayan::command())
}

/// Runs the command that the process was started with.
pub fn run() -> anyhow::Result<Status> {
    // A judge starts one process for each test, and building the definition takes longer than most
    // tests do.
    if let Some(solve) = solve::Solve::without_options(env::args_os().skip(1)) {
        return solve.run(Global::default());
    }
    let Mayan { global, command } = Mayan::from_arg_matches(&definition().get_matches())?;
    match command {
        Command::Solve(it) => it.run(global),
        Command::Check(it) => it.run(global),
        Command::Validate(it) => it.run(),
        Command::Show(it) => it.run(global),
        Command::Play(it) => it.run(global),
        Command::Analyze(it) => it.run(global),
        Command::Census(it) => it.run(global),
        Command::Completions(it) => it.run(),
        Command::Generate(it) => it.run(global),
        Command::Verify(it) => it.run(global),
        Command::Merge(it) => it.run(global),
        Command::Select(it) => it.run(global),
        Command::Prompt(it) => it.run(),
        Command::Score(it) => it.run(global),
        Command::Contest(it) => it.run(global),
        Command::Judge(it) => supervised(|| it.run(global)),
        Command::Stress(it) => supervised(|| it.run(global)),
        Command::Statement(it) => it.run(),
        Command::Export(it) => it.run(global),
    }
}
