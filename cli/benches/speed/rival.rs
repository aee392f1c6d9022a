//! Timing whole programs.

use std::{
    io::{Seek, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use mayan_generator::Generated;

/// Runs `words` on the puzzles, `batch` of them to a process, and checks its answers.
pub fn time(words: &[String], puzzles: &[Generated], batch: usize) -> Result<Duration> {
    let (program, arguments) = words.split_first().context("no program to run")?;
    let mut total = Duration::ZERO;
    for puzzles in puzzles.chunks(batch) {
        let text: String = puzzles
            .iter()
            .map(|made| made.puzzle().to_string())
            .collect();
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;

        let mut command = Command::new(program);
        command.args(arguments).stdin(input).stderr(Stdio::null());
        let start = Instant::now();
        let output = command
            .output()
            .with_context(|| format!("can't run {program}"))?;
        total += start.elapsed();

        let expected: String = puzzles
            .iter()
            .map(|made| made.answer().to_string())
            .collect();
        let printed = String::from_utf8_lossy(&output.stdout);
        ensure!(
            printed.split_whitespace().eq(expected.split_whitespace()),
            "{program} gives a wrong answer, or too few (a program that reads one puzzle needs --each)"
        );
    }
    Ok(total)
}
