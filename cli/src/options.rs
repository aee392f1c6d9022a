//! Options that several commands share.

use std::{num::NonZeroUsize, thread, time::Duration};

/// The options that every command takes.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Global {
    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = threads, display_order = 900)]
    threads: Option<NonZeroUsize>,
}

impl Global {
    /// How many threads to use.
    pub fn threads(self) -> NonZeroUsize {
        self.threads
            .or_else(|| thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    const MAX: usize = 4096;
    text.parse()
        .ok()
        .filter(|threads: &NonZeroUsize| threads.get() <= MAX)
        .ok_or_else(|| format!("expected a number from 1 to {MAX}"))
}

/// Parses a positive number of seconds, such as `3` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (1e-9..=1e9).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("expected a positive number of seconds, such as 3 or 0.5")
}
