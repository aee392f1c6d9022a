//! What a program is held to on one test.

use std::time::Duration;

use mayan_datasets::contest::Io;

use super::run;
use crate::output;

pub const MEGABYTE: u64 = 1 << 20;

/// Where a program reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum IoMode {
    Std,
    File,
    /// The puzzle is in both places. The answer is `mayan.out`, unless that is missing or empty.
    Either,
}

impl IoMode {
    /// Whether `ONLINE_JUDGE` is defined, which tells a program not to open its author's own files.
    pub fn is_online_judge(self) -> bool {
        self != Self::File
    }
}

impl From<Io> for IoMode {
    fn from(io: Io) -> Self {
        match io {
            Io::Std => Self::Std,
            Io::File => Self::File,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TestLimits {
    pub cpu_time: Duration,
    /// The memory limit, which is also how far the stack may grow.
    pub megabytes: u32,
    /// Whether going over the memory limit fails a test.
    pub enforces_memory: bool,
    pub io: IoMode,
}

impl TestLimits {
    /// The memory limit in bytes.
    pub fn memory(self) -> u64 {
        u64::from(self.megabytes) * MEGABYTE
    }

    /// Warns if the system won't let a stack grow to the memory limit.
    pub fn warn_of_small_stack(self) {
        if let Some(most) = run::largest_stack().filter(|&most| most < self.memory()) {
            output::warning(format_args!(
                "this system allows a stack of only {} MB, not {} MB; see `ulimit -Hs`",
                most / MEGABYTE,
                self.megabytes
            ));
        }
    }
}
