//! The options that say what a contestant's program is held to.

use mayan_datasets::contest::{Io, LimitError, Limits};

use super::named;

/// `--io` and `--time-limit`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct RunLimits {
    /// Standard input and output, or mayan.in and mayan.out [default: the plan's, or std]
    #[arg(long, value_parser = named::<Io>())]
    io: Option<Io>,
    /// Time for one test [default: the plan's, or 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
}

impl RunLimits {
    /// `planned`, with the options that were given in place of its values.
    pub fn over(self, planned: Limits) -> Result<Limits, LimitError> {
        let limits = planned.with_io(self.io.unwrap_or(planned.io()));
        self.time_limit
            .map_or(Ok(limits), |seconds| limits.with_seconds(seconds))
    }
}

/// `--io`, `--time-limit` and `--memory-limit`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct AllLimits {
    #[command(flatten)]
    run: RunLimits,
    /// Memory for one test [default: the plan's, or 128]
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u32>,
}

impl AllLimits {
    /// `planned`, with the options that were given in place of its values.
    pub fn over(self, planned: Limits) -> Result<Limits, LimitError> {
        let megabytes = self.memory_limit.unwrap_or(planned.megabytes());
        self.run.over(planned)?.with_megabytes(megabytes)
    }
}

fn seconds(text: &str) -> Result<f64, LimitError> {
    let seconds = text.parse().map_err(|_| LimitError::Time)?;
    Limits::default().with_seconds(seconds).and(Ok(seconds))
}

fn megabytes(text: &str) -> Result<u32, LimitError> {
    let megabytes = text.parse().map_err(|_| LimitError::Memory)?;
    Ok(Limits::default().with_megabytes(megabytes)?.megabytes())
}
