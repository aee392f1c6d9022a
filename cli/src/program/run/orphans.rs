//! Ending the processes that have left a program's process group.
//!
//! Linux can hand such orphans to this process. On Windows a job object holds them all anyway.

#[cfg(target_os = "linux")]
pub use linux::Orphans;

#[cfg(not(target_os = "linux"))]
pub struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    /// While it lives, orphans become children of this process. Dropping it ends them.
    pub struct Orphans {
        /// Children that this process already had, as from a shell's `exec`. They are left alone.
        inherited: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            // If this fails, killing the process group still ends everything except daemons.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let inherited = children();
            Self { inherited }
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            // Killing an orphan makes its own children ours, so repeat until none is left.
            loop {
                let mut orphans = children();
                orphans.retain(|pid| !self.inherited.contains(pid));
                orphans.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
                if orphans.is_empty() {
                    break;
                }
                for pid in orphans {
                    let _ = process::waitpid(Some(pid), WaitOptions::empty());
                }
            }
            let _ = process::set_child_subreaper(None);
        }
    }

    fn children() -> Vec<Pid> {
        // Asking whether there are any is much cheaper than listing them.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::All, peek).is_err() {
            return Vec::new();
        }
        let own_id = process::getpid().as_raw_nonzero().get();
        let all = procfs::process::all_processes().into_iter().flatten();
        all.filter_map(|process| process.ok()?.stat().ok())
            .filter(|stat| stat.ppid == own_id)
            .filter_map(|stat| Pid::from_raw(stat.pid))
            .collect()
    }
}
