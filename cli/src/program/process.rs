//! One run of a command, with every process that it starts.
//!
//! Its input and output are files, since a program could block us on a pipe by not reading it, or
//! by keeping it open.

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

use super::{CommandLine, orphans::Orphans};
use crate::{exit::Status, interrupt};

/// The most that is read of any file that a program writes.
pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// Judges allow debugging output on standard error, so its limit is higher.
const ERROR_LIMIT: u64 = 64 << 20;
/// The answer's file under `--io file`.
pub const OUTPUT_FILE: &str = "mayan.out";

const MIN_POLL_INTERVAL: Duration = Duration::from_micros(100);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(2);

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
pub enum RunEnd {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

/// A folder to run one command in. Dropping it removes it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> anyhow::Result<Self> {
        let context = "cannot make a scratch folder";
        let scratch = Self(TempDir::with_prefix("mayan-").context(context)?);
        fs::create_dir(scratch.inside("")).context(context)?;
        Ok(scratch)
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

    /// Runs `line` for at most `limit`, ends all its processes, and says how long it took.
    pub fn run(&self, line: &CommandLine, limit: Duration) -> io::Result<(RunEnd, Duration)> {
        let mut command = line.command_in(&self.inside(""));
        command
            .stdin(File::open(self.stdin()).map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(self.stdout())?)
            .stderr(File::create(self.stderr())?);
        let _orphans = Orphans::adopt();
        let mut tree = ProcessTree::spawn(command)?;
        let start = Instant::now();
        loop {
            let status = tree.0.inner_mut().try_wait()?;
            let time = start.elapsed();
            let end = match status {
                _ if INTERRUPTED.load(Relaxed) => return Err(io::ErrorKind::Interrupted.into()),
                _ if self.wrote_too_much() => RunEnd::TooMuchOutput,
                _ if time > limit => RunEnd::TimedOut,
                Some(status) => RunEnd::Exited(status),
                None => {
                    // Poll often at first: most runs take a millisecond or two.
                    thread::sleep((time / 8).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL));
                    continue;
                }
            };
            return Ok((end, time));
        }
    }

    fn wrote_too_much(&self) -> bool {
        size(&self.stdout()).max(size(&self.inside(OUTPUT_FILE))) > OUTPUT_LIMIT
            || size(&self.stderr()) > ERROR_LIMIT
    }
}

/// The size of the regular file at `path`, or 0.
pub fn size(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        _ => 0,
    }
}

/// The start of what a program wrote to `path`. It is empty unless that is a readable file.
pub fn written(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if size(path) > 0
        && let Ok(file) = File::open(path)
    {
        let mut start = text::decode(file).take(OUTPUT_LIMIT);
        let _ = start.read_to_end(&mut bytes);
    }
    bytes
}

/// A process and those that it starts. Dropping it ends them.
struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail if all have ended already. The first process may have left its group.
        let _ = self.0.start_kill();
        let first = self.0.inner_mut();
        let _ = first.start_kill();
        let _ = first.wait();
    }
}
