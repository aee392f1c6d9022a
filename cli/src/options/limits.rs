//! The options that say what a contestant's program is held to.

use mayan_datasets::contest::{Io, LimitError, Limits};

use super::named;
use crate::program::{IoMode, TestLimits};

/// `--io`, `--time-limit` and `--memory-limit`, for running programs here.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct RunLimits {
    /// Standard input and output, mayan.in and mayan.out, or whichever a program uses [default: the plan's, or std]
    #[arg(long, value_parser = named::<IoMode>())]
    io: Option<IoMode>,
    /// CPU time for one test [default: the plan's, or 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// Fail a test that takes more memory [default: none; the stack may grow to the plan's limit, or 128]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u32>,
}

impl RunLimits {
    /// `planned`, with the options that were given in place of its values.
    pub fn over(self, planned: Limits) -> Result<TestLimits, LimitError> {
        let limits = replace(planned, self.time_limit, self.memory_limit)?;
        Ok(TestLimits {
            cpu_time: limits.time(),
            megabytes: limits.megabytes(),
            enforces_memory: self.memory_limit.is_some(),
            io: self.io.unwrap_or(planned.io().into()),
        })
    }
}

/// `--io`, `--time-limit` and `--memory-limit`, for a statement or a package.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct AllLimits {
    /// Standard input and output, or mayan.in and mayan.out [default: the plan's, or std]
    #[arg(long, value_parser = named::<Io>())]
    io: Option<Io>,
    /// Time for one test [default: the plan's, or 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// Memory for one test [default: the plan's, or 128]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u32>,
}

impl AllLimits {
    /// `planned`, with the options that were given in place of its values.
    pub fn over(self, planned: Limits) -> Result<Limits, LimitError> {
        let limits = replace(planned, self.time_limit, self.memory_limit)?;
        Ok(limits.with_io(self.io.unwrap_or(planned.io())))
    }
}

fn replace(
    planned: Limits,
    seconds: Option<f64>,
    megabytes: Option<u32>,
) -> Result<Limits, LimitError> {
    let limits = planned.with_megabytes(megabytes.unwrap_or(planned.megabytes()))?;
    seconds.map_or(Ok(limits), |seconds| limits.with_seconds(seconds))
}

fn seconds(text: &str) -> Result<f64, LimitError> {
    let seconds = text.parse().map_err(|_| LimitError::Time)?;
    Limits::default().with_seconds(seconds).and(Ok(seconds))
}

fn megabytes(text: &str) -> Result<u32, LimitError> {
    let megabytes = text.parse().map_err(|_| LimitError::Memory)?;
    Ok(Limits::default().with_megabytes(megabytes)?.megabytes())
}
