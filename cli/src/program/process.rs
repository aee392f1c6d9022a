//! One run of a command, with all that it starts.
//!
//! Its input and output are files and not pipes, so nothing that it does or leaves undone can make
//! us wait.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use mayan_engine::text;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::orphans::Orphans;
use crate::{exit::Status, interrupt};

/// The most that is read of any file that a program writes.
pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// Judges put up with debugging output on standard error, so it gets more room.
const ERROR_LIMIT: u64 = 64 << 20;
/// The answer's file under `--io file`.
pub const OUTPUT_FILE: &str = "mayan.out";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Does `work`, and lets Ctrl-C end it without leaving a program or a scratch folder behind.
pub fn supervised(work: impl FnOnce() -> anyhow::Result<Status>) -> anyhow::Result<Status> {
    // A program has its own process group, so the terminal's signal doesn't reach it.
    ctrlc::set_handler(interrupt::handler(|| INTERRUPTED.store(true, Relaxed)))?;
    let result = work();
    if INTERRUPTED.load(Relaxed) {
        interrupt::exit("interrupted");
    }
    result
}

/// How a run ended.
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// A folder to run one command in. Dropping it removes it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> anyhow::Result<Self> {
        let make = || {
            let scratch = Self(TempDir::with_prefix("mayan-")?);
            fs::create_dir(scratch.inside(""))?;
            io::Result::Ok(scratch)
        };
        make().context("cannot make a scratch folder")
    }

    /// The path of `name` in the command's working directory.
    pub fn inside(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    /// The file that is standard input, if it exists when the command is run.
    pub fn stdin(&self) -> PathBuf {
        self.0.path().join("stdin")
    }

    pub fn stdout(&self) -> PathBuf {
        self.0.path().join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.0.path().join("stderr")
    }

    /// Runs `command` for at most `limit`, and says how long it took. Nothing of it runs on.
    pub fn run(&self, mut command: Command, limit: Duration) -> io::Result<(Ending, Duration)> {
        command
            .current_dir(self.inside(""))
            .stdin(File::open(self.stdin()).map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(self.stdout())?)
            .stderr(File::create(self.stderr())?);
        let _orphans = Orphans::adopt();
        let mut family = Family::spawn(command)?;
        let start = Instant::now();
        loop {
            let status = family.0.inner_mut().try_wait()?;
            let time = start.elapsed();
            let ending = match status {
                _ if INTERRUPTED.load(Relaxed) => return Err(io::ErrorKind::Interrupted.into()),
                _ if self.is_flooded() => Ending::Flooded,
                _ if time > limit => Ending::TimedOut,
                Some(status) => Ending::Exited(status),
                None => {
                    // Look often at first: most runs take a millisecond or two.
                    thread::sleep(
                        (time / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
                    );
                    continue;
                }
            };
            return Ok((ending, time));
        }
    }

    fn is_flooded(&self) -> bool {
        size(&self.stdout()).max(size(&self.inside(OUTPUT_FILE))) > OUTPUT_LIMIT
            || size(&self.stderr()) > ERROR_LIMIT
    }
}

/// The size of the regular file at `path`, or 0.
pub fn size(path: &Path) -> u64 {
    let metadata = fs::symlink_metadata(path)
        .ok()
        .filter(fs::Metadata::is_file);
    metadata.map_or(0, |metadata| metadata.len())
}

/// The start of what a program wrote to `path`. Anything but a readable file holds nothing.
pub fn written(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if size(path) > 0
        && let Ok(file) = File::open(path)
    {
        let _ = text::decode(file)
            .take(OUTPUT_LIMIT)
            .read_to_end(&mut bytes);
    }
    bytes
}

/// A process and those that it starts. Dropping it ends them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail if all have ended already. The first process may have left its group.
        let _ = self.0.start_kill();
        let first = self.0.inner_mut();
        let _ = first.start_kill();
        let _ = first.wait();
    }
}
