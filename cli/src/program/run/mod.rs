//! One run of a command, with every process that it starts.
//!
//! Its input and output are files, since a program could block us on a pipe by not reading it, or
//! by keeping it open.

mod launcher;
mod meter;
mod orphans;
mod scratch;

use std::{
    fs::File,
    io,
    process::{Command, ExitStatus, Stdio},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::Context;
use launcher::Report;
pub use launcher::{largest_stack, launch_if_asked};
use meter::Meter;
use orphans::Orphans;
use process_wrap::std::{ChildWrapper, CommandWrap};
pub use scratch::{INPUT_FILE, OUTPUT_FILE, Scratch, excerpt, size, written};
use serde::{Deserialize, Serialize};

use super::CommandLine;
use crate::{exit::Status, interrupt};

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

/// The most that a run may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub cpu_time: Duration,
    pub memory: Option<u64>,
    /// The system's limit on the stack is raised to this, and never lowered.
    pub stack: u64,
}

impl Allowance {
    /// No more than a limit on CPU time.
    pub const fn of_time(cpu_time: Duration) -> Self {
        Self {
            cpu_time,
            memory: None,
            stack: 0,
        }
    }

    /// How long a run may sleep or be blocked.
    pub fn idle_time(self) -> Duration {
        3 * self.cpu_time + Duration::from_secs(2)
    }

    /// How long a run may last, even if it spends the time waiting for a busy machine.
    fn wall_time(self) -> Duration {
        20 * self.idle_time()
    }

    fn exceeded_by(self, usage: Usage) -> Option<RunEnd> {
        if self.memory.is_some_and(|most| usage.memory > most) {
            return Some(RunEnd::TooMuchMemory);
        }
        (usage.cpu_time > self.cpu_time).then_some(RunEnd::TooMuchCpuTime)
    }
}

/// What a run has used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall_time: Duration,
    /// Of all its threads and processes.
    pub cpu_time: Duration,
    /// The peak resident size of its largest process, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Self) -> Self {
        Self {
            wall_time: self.wall_time.max(other.wall_time),
            cpu_time: self.cpu_time.max(other.cpu_time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// How a run ended.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunEnd {
    Succeeded,
    /// With the signal or the exit code, in words.
    Failed(String),
    /// With the system's error.
    NotStarted(String),
    TooMuchCpuTime,
    /// It slept or was blocked for too long.
    Stalled,
    TooMuchMemory,
    TooMuchOutput,
}

impl From<ExitStatus> for RunEnd {
    fn from(status: ExitStatus) -> Self {
        if status.success() {
            Self::Succeeded
        } else {
            Self::Failed(status.to_string())
        }
    }
}

/// Runs `line` in `scratch`, and ends all its processes. An error is ours, and not the program's.
pub fn run(
    line: &CommandLine,
    scratch: &Scratch,
    allowance: Allowance,
) -> anyhow::Result<(RunEnd, Usage)> {
    Scratch::write(&scratch.stdout(), [])?;
    let mut command = launcher::command(line, scratch, allowance)?;
    command
        .stdin(File::open(scratch.stdin()).map_or(Stdio::null(), Stdio::from))
        .stderr(Scratch::create(&scratch.stderr())?);
    let _orphans = Orphans::adopt();
    let mut tree = ProcessTree::spawn(command).context("cannot start a process")?;
    let mut meter = Meter::start(tree.0.id());
    loop {
        let report = tree.report()?;
        let usage = match &report {
            Some(report) => meter.completed_by(report.usage),
            None => meter.read(),
        };
        if INTERRUPTED.load(Relaxed) {
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        }
        let stalled =
            meter.idle_time() > allowance.idle_time() || usage.wall_time > allowance.wall_time();
        let end = (scratch
            .holds_too_much_output()
            .then_some(RunEnd::TooMuchOutput))
        .or(allowance.exceeded_by(usage))
        .or(report.map(|report| report.end))
        .or(stalled.then_some(RunEnd::Stalled));
        if let Some(end) = end {
            return Ok((end, usage));
        }
        // Poll often at first: most runs take a millisecond or two.
        thread::sleep((usage.wall_time / 8).clamp(MIN_POLL_INTERVAL, MAX_POLL_INTERVAL));
    }
}

/// The launcher and the processes under it. Dropping it ends them.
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

    /// The launcher's report, once it has ended.
    fn report(&mut self) -> anyhow::Result<Option<Report>> {
        let launcher = self.0.inner_mut();
        let Some(status) = launcher.try_wait()? else {
            return Ok(None);
        };
        let pipe = launcher
            .stdout()
            .take()
            .context("the launcher has no pipe")?;
        Report::read(status, pipe).map(Some)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}
