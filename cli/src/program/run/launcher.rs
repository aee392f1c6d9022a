//! The small process that stands between the judge and a program: a second `mayan`.
//!
//! A program can't be the judge's own child. The system would count the judge's memory as the
//! program's, and the limits that the program must inherit would bind the judge too. The launcher
//! takes those limits on, runs the program, and prints a [`Report`].

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{BufRead, BufReader, Read},
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
    time::Instant,
};

use anyhow::Context;
use serde::{Deserialize, Serialize};
pub use system::largest_stack;

use super::{Allowance, CommandLine, RunEnd, Scratch, Usage};
use crate::{exit::Status, output};

/// The first argument of a launcher. The rest are `STACK_BYTES CPU_SECONDS STDOUT PROGRAM...`.
const FLAG: &str = "--internal-launcher";

/// How the program did.
#[derive(Serialize, Deserialize)]
pub struct Report {
    pub end: RunEnd,
    pub usage: Usage,
}

impl Report {
    /// What a launcher that ended with `status` has written to `pipe`.
    pub fn read(status: ExitStatus, pipe: impl Read) -> anyhow::Result<Self> {
        if status.code().is_none() {
            // A program that signals its whole process group takes the launcher with it.
            let (end, usage) = (status.into(), Usage::default());
            return Ok(Self { end, usage });
        }
        anyhow::ensure!(status.success(), "the launcher ended with {status}");
        let mut line = String::new();
        BufReader::new(pipe).read_line(&mut line)?;
        serde_json::from_str(&line).context("cannot read the launcher's report")
    }
}

/// The launcher for `line`. It passes its standard input and error on to the program.
pub fn command(
    line: &CommandLine,
    scratch: &Scratch,
    allowance: Allowance,
) -> anyhow::Result<Command> {
    let folder = scratch.inside("");
    // The system counts whole seconds, so its limit is only for when the judge can't step in.
    let cpu_seconds = allowance.cpu_time.as_secs() + 2;
    let mut command = Command::new(env::current_exe().context("cannot find mayan's own file")?);
    command
        .arg(FLAG)
        .args([allowance.stack, cpu_seconds].map(|number| number.to_string()))
        .arg(scratch.stdout())
        .args(line.words_in(&folder))
        .envs(line.variables())
        .current_dir(folder)
        .stdout(Stdio::piped());
    Ok(command)
}

/// Does a launcher's work, if this process was started as one.
pub fn launch_if_asked() -> Option<anyhow::Result<Status>> {
    let mut arguments = env::args_os().skip(1);
    (arguments.next()? == FLAG).then(|| launch(arguments))
}

fn launch(mut arguments: impl Iterator<Item = OsString>) -> anyhow::Result<Status> {
    let mut next = || arguments.next().context("the launcher lacks an argument");
    let stack = next()?.to_string_lossy().parse()?;
    let cpu_seconds = next()?.to_string_lossy().parse()?;
    let stdout = File::options().write(true).open(PathBuf::from(next()?))?;
    let mut command = Command::new(next()?);
    command.args(arguments).stdout(stdout);

    system::set_limits(stack, cpu_seconds);
    let start = Instant::now();
    let (end, mut usage) = match system::run_to_end(command) {
        Ok((status, usage)) => (status.into(), usage),
        Err(error) => (RunEnd::NotStarted(error.to_string()), Usage::default()),
    };
    usage.wall_time = start.elapsed();
    output::print(serde_json::to_string(&Report { end, usage })? + "\n")?;
    Ok(Status::Done)
}

#[cfg(unix)]
mod system {
    use std::{
        io,
        process::{Command, ExitStatus},
        time::Duration,
    };

    use nix::sys::{
        resource::{UsageWho, getrusage},
        time::TimeValLike,
    };
    use process_wrap::std::{CommandWrap, ResetSigmask};
    use rustix::process::{Resource, getrlimit, setrlimit};

    use super::{super::Orphans, Usage};

    /// The bytes in a unit of the peak resident size.
    const MEMORY_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

    /// The most bytes that the system lets a stack have, if there is a limit.
    pub fn largest_stack() -> Option<u64> {
        getrlimit(Resource::Stack).maximum
    }

    pub fn set_limits(stack: u64, cpu_seconds: u64) {
        let current_stack = getrlimit(Resource::Stack).current;
        if current_stack.is_some_and(|current| current < stack) {
            set_limit(Resource::Stack, stack);
        }
        set_limit(Resource::Cpu, cpu_seconds);
        set_limit(Resource::Core, 0);
        // With huge pages, one touched byte of a large array would count as 2 MB.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_thp_disable(true);
    }

    /// Comes as close to `wanted` as the system allows.
    fn set_limit(resource: Resource, wanted: u64) {
        let mut limit = getrlimit(resource);
        limit.current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
        let _ = setrlimit(resource, limit);
    }

    pub fn run_to_end(command: Command) -> io::Result<(ExitStatus, Usage)> {
        // This wrapper makes the standard library fork. Otherwise the child borrows our address
        // space until it starts the program, and our code counts toward its peak memory.
        let mut command = CommandWrap::from(command);
        command.wrap(ResetSigmask);
        let status = {
            // A process counts only once it has been waited for, which ending the orphans does.
            let _orphans = Orphans::adopt();
            command.spawn()?.wait()?
        };
        let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let micros = (used.user_time() + used.system_time()).num_microseconds();
        let usage = Usage {
            cpu_time: Duration::from_micros(micros.unsigned_abs()),
            memory: u64::try_from(used.max_rss()).unwrap_or(0) * MEMORY_UNIT,
            ..Usage::default()
        };
        Ok((status, usage))
    }
}

#[cfg(windows)]
mod system {
    use std::{
        io,
        process::{Command, ExitStatus},
    };

    use wait4::{ResUse, Wait4};

    use super::Usage;

    /// The size of a stack is set when its program is linked.
    pub fn largest_stack() -> Option<u64> {
        None
    }

    pub fn set_limits(_stack: u64, _cpu_seconds: u64) {}

    pub fn run_to_end(mut command: Command) -> io::Result<(ExitStatus, Usage)> {
        let ResUse { status, rusage } = command.spawn()?.wait4()?;
        let usage = Usage {
            cpu_time: rusage.utime + rusage.stime,
            memory: rusage.maxrss,
            ..Usage::default()
        };
        Ok((status, usage))
    }
}
