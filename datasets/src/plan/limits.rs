use std::{num::NonZeroU32, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Where a contestant's program reads and writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = LimitError, parse_err_fn = unknown_io)]
pub enum Io {
    /// Standard input and output.
    #[default]
    Std,
    /// `mayan.in` and `mayan.out` in the working directory.
    File,
}

fn unknown_io(_name: &str) -> LimitError {
    LimitError::Io
}

/// What a contestant's program is held to: by default 3 s, 128 MB and standard I/O.
///
/// ```
/// use mayan_datasets::contest::{Io, Limits};
///
/// let limits = Limits::default().with_seconds(1.5)?.with_io(Io::File);
/// assert_eq!((limits.time().as_millis(), limits.megabytes()), (1500, 128));
/// # Ok::<(), mayan_datasets::contest::LimitError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    #[serde(serialize_with = "write_time", deserialize_with = "read_time")]
    time: Duration,
    #[serde(deserialize_with = "read_memory")]
    memory: NonZeroU32,
    io: Io,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(3),
            memory: const { NonZeroU32::new(128).unwrap() },
            io: Io::Std,
        }
    }
}

impl Limits {
    /// The time for one test: a whole number of milliseconds.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The memory, in megabytes of 2^20 bytes.
    pub fn megabytes(&self) -> u32 {
        self.memory.get()
    }

    /// Where the program reads and writes.
    pub fn io(&self) -> Io {
        self.io
    }

    /// Sets the time for one test, rounded to milliseconds.
    ///
    /// # Errors
    ///
    /// If it is below a millisecond or above an hour.
    pub fn with_seconds(self, seconds: f64) -> Result<Self, LimitError> {
        if !(0.001..=3600.0).contains(&seconds) {
            return Err(LimitError::Time);
        }
        let millis = Duration::from_secs_f64(seconds + 0.0005).as_millis();
        let time = Duration::from_millis(millis as u64);
        Ok(Self { time, ..self })
    }

    /// Sets the memory.
    ///
    /// # Errors
    ///
    /// If it is not from 1 to 65,536 MB.
    pub fn with_megabytes(self, megabytes: u32) -> Result<Self, LimitError> {
        let memory = NonZeroU32::new(megabytes)
            .filter(|memory| memory.get() <= 1 << 16)
            .ok_or(LimitError::Memory)?;
        Ok(Self { memory, ..self })
    }

    /// Sets where the program reads and writes.
    #[must_use]
    pub fn with_io(self, io: Io) -> Self {
        Self { io, ..self }
    }
}

fn write_time<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_millis() as f64 / 1000.0)
}

fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    let seconds = f64::deserialize(deserializer).map_err(|_| LimitError::Time);
    let limits = seconds.and_then(|seconds| Limits::default().with_seconds(seconds));
    Ok(limits.map_err(de::Error::custom)?.time)
}

fn read_memory<'de, D: Deserializer<'de>>(deserializer: D) -> Result<NonZeroU32, D::Error> {
    let megabytes = u32::deserialize(deserializer).map_err(|_| LimitError::Memory);
    let limits = megabytes.and_then(|megabytes| Limits::default().with_megabytes(megabytes));
    Ok(limits.map_err(de::Error::custom)?.memory)
}

/// A limit that no judge could set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// The time is out of range.
    #[error("expected a number of seconds from 0.001 to 3600, such as 3 or 0.5")]
    Time,
    /// The memory is out of range.
    #[error("expected a whole number of megabytes from 1 to 65536")]
    Memory,
    /// The word names no [`Io`].
    #[error("expected std or file")]
    Io,
}
