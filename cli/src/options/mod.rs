//! Options that several commands share.

mod algorithm;
mod limits;
mod sets;
mod task;

use std::{
    fmt::Display,
    num::{IntErrorKind, NonZeroUsize},
    thread,
    time::Duration,
};

pub use algorithm::AlgorithmOption;
use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use limits::RunLimits;
use mayan_generator::Seed;
use mayan_solver::{Control, Pool};
pub use sets::{Effort, LayoutOptions, RecipeOptions};
use strum::VariantArray;
pub use task::TaskOptions;

use crate::output;

const MEGABYTE: usize = 1 << 20;
/// What the process needs besides the solvers' tables: code, buffers and results under way.
const BASE_MEMORY: usize = 6 * MEGABYTE;
const THREAD_MEMORY: usize = MEGABYTE / 2;

/// The options that every command takes.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Global {
    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = threads, display_order = 900)]
    threads: Option<NonZeroUsize>,
}

impl Global {
    /// How many threads to use.
    fn threads(self) -> NonZeroUsize {
        self.threads
            .or_else(|| thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }

    /// Solvers on these threads, without limits.
    pub fn pool(self) -> Pool {
        self.threads
            .map_or_else(Pool::new, |threads| Pool::new().with_threads(threads))
    }
}

/// The options that bound a search.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct SearchLimits {
    /// Stop with exit code 3 once the whole run has taken this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, display_order = 901)]
    timeout: Option<Duration>,

    /// Keep the process under this much memory; less is slower, never wrong [default: about 1024]
    #[arg(long, value_name = "MB", value_parser = megabytes, display_order = 902)]
    memory: Option<usize>,
}

impl SearchLimits {
    /// Solvers that keep the process within its memory. The timeout counts from this call.
    pub fn pool(self, global: Global) -> Pool {
        let control = Control::new().with_timeout(self.timeout.unwrap_or(Duration::MAX));
        let pool = global.pool().with_control(control);
        let Some(memory) = self.memory else {
            return pool;
        };
        // Threads may take half of what is spare; the tables get the rest.
        let spare = memory - BASE_MEMORY;
        let affordable = NonZeroUsize::new(spare / 2 / THREAD_MEMORY);
        let threads = affordable.map_or(NonZeroUsize::MIN, |most| most.min(global.threads()));
        pool.with_threads(threads)
            .with_memory(spare - threads.get() * THREAD_MEMORY)
    }
}

/// Parses a variant by its name, and lists the names in help and completions.
pub fn named<T: VariantArray + Copy + Display + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(T::to_string)).try_map(|text| {
        let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(&text);
        let found = T::VARIANTS.iter().copied().find(is_named);
        found.ok_or("not one of the names")
    })
}

/// The `--memory` that leaves at least `bytes` for tables.
pub fn process_megabytes(bytes: u128, global: Global) -> u128 {
    let rest = BASE_MEMORY + global.threads().get() * THREAD_MEMORY;
    (bytes + rest as u128).div_ceil(MEGABYTE as u128)
}

/// The `given` seed, or else a new one, which is reported.
pub fn seed(given: Option<&str>) -> anyhow::Result<Seed> {
    if let Some(text) = given {
        return Ok(Seed::new(text));
    }
    let drawn = Seed::random().context("cannot draw a seed; give one with --seed")?;
    output::note(format_args!("seed: {drawn}"));
    Ok(drawn)
}

/// Parses megabytes into bytes.
fn megabytes(text: &str) -> Result<usize, String> {
    const LEAST: usize = BASE_MEMORY / MEGABYTE + 2;
    match text.parse::<usize>() {
        Ok(megabytes @ LEAST..) => Ok(megabytes.saturating_mul(MEGABYTE)),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(format!(
            "expected a whole number of megabytes, at least {LEAST}"
        )),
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
    // More than a `Duration` holds is as good as for ever.
    let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    (seconds.map(duration)).ok_or("expected a positive number of seconds, such as 3 or 0.5")
}
