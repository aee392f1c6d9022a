//! What a program has used so far, so that it can be stopped at a limit.
//!
//! Only Linux is asked. Elsewhere a running program seems to be idle and to use nothing, and the
//! launcher's report has the only figures.

use std::time::{Duration, Instant};

use super::Usage;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);

pub struct Meter {
    launcher_id: u32,
    start: Instant,
    /// As of the last sample.
    usage: Usage,
    idle_time: Duration,
}

impl Meter {
    /// Starts to measure the processes under a launcher.
    pub fn start(launcher_id: u32) -> Self {
        Self {
            launcher_id,
            start: Instant::now(),
            usage: Usage::default(),
            idle_time: Duration::ZERO,
        }
    }

    /// The usage so far. It takes a new sample if one is due.
    pub fn read(&mut self) -> Usage {
        let wall_time = self.start.elapsed();
        let interval = wall_time.saturating_sub(self.usage.wall_time);
        if interval >= SAMPLE_INTERVAL {
            let sample = Sample::under(self.launcher_id);
            if !sample.is_runnable {
                self.idle_time += interval;
            }
            self.usage = self.usage.max(Usage {
                wall_time,
                cpu_time: sample.cpu_time,
                memory: sample.memory,
            });
        }
        Usage {
            wall_time,
            ..self.usage
        }
    }

    /// The usage of a run that has ended. Samples may have seen processes that nobody waited for.
    pub fn completed_by(&self, reported: Usage) -> Usage {
        Usage {
            wall_time: reported.wall_time,
            ..self.usage.max(reported)
        }
    }

    /// For how long no thread was running, or waiting for a processor.
    pub fn idle_time(&self) -> Duration {
        self.idle_time
    }
}

/// A program's processes at one moment.
#[derive(Default)]
struct Sample {
    cpu_time: Duration,
    memory: u64,
    is_runnable: bool,
}

impl Sample {
    #[cfg(not(target_os = "linux"))]
    fn under(_launcher_id: u32) -> Self {
        Self::default()
    }

    #[cfg(target_os = "linux")]
    fn under(launcher_id: u32) -> Self {
        let (mut sample, mut ticks) = (Self::default(), 0);
        // Parents come first, so a child that is waited for meanwhile is not counted twice.
        let mut pending = vec![launcher_id];
        while let Some(id) = pending.pop() {
            let process = procfs::process::Process::new(id.cast_signed());
            let Ok((stat, threads)) = process.and_then(|it| Ok((it.stat()?, it.tasks()?))) else {
                // It has just ended.
                continue;
            };
            ticks += (stat.cutime + stat.cstime).unsigned_abs();
            if id != launcher_id {
                ticks += stat.utime + stat.stime;
                sample.memory = sample.memory.max(stat.rss * procfs::page_size());
            }
            for thread in threads.flatten() {
                sample.is_runnable |= thread.stat().is_ok_and(|stat| stat.state == 'R');
                pending.extend(thread.children().unwrap_or_default());
            }
        }
        sample.cpu_time = Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        sample
    }
}
