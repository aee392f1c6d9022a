//! Telling a program that reads or writes in the wrong place from one that is wrong.

use std::{
    fs::{self, File, FileTimes},
    io::Read,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use mayan_engine::{Answer, Puzzle};

use super::{
    IoMode, Program, TestLimits, Trial,
    run::{self, INPUT_FILE, OUTPUT_FILE, Scratch},
};

/// How a program's input or output doesn't fit `--io`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum IoHint {
    #[display("it opens mayan.in, which needs --io file or --io either")]
    OpensInputFile,
    #[display("it wrote mayan.out, which needs --io file or --io either")]
    WroteOutputFile,
    #[display("it opens mayan.in and mayan.out, which needs --io file or --io either")]
    OpensBothFiles,
    #[display("it reads standard input, and not mayan.in, which needs --io either")]
    ReadsStdin,
    #[display(
        "it wrote to standard output, and not to mayan.out, which needs --io std or --io either"
    )]
    WroteStdout,
}

impl IoHint {
    /// The hint in what a run has left in `scratch`: no answer, but output in the other place.
    pub(super) fn from_output(scratch: &Scratch, io: IoMode) -> Option<Self> {
        let file = scratch.inside(OUTPUT_FILE);
        match (io, run::size(&scratch.stdout()), run::size(&file)) {
            (IoMode::Std, 0, 1..) => Some(Self::WroteOutputFile),
            (IoMode::File, 1.., 0) => Some(Self::WroteStdout),
            _ => None,
        }
    }

    /// Gives the failures among `trials` a hint if `program` reads in the wrong place. `failed` is
    /// the index of one of them, and `test` is its test.
    pub fn add_to(
        trials: &mut [Trial],
        (failed, test): (usize, &(Puzzle, Answer)),
        program: &Program,
        limits: TestLimits,
    ) -> anyhow::Result<()> {
        // `-1` can be right without reading anything, but moves can't.
        let shows_reading = |trial: &Trial| trial.passed() && trial.printed.trim() != "-1";
        if !trials.iter().any(shows_reading)
            && let Some(hint) = Self::from_rerun(program, test, &trials[failed], limits)?
        {
            for trial in trials {
                trial.add_hint(hint);
            }
        }
        Ok(())
    }

    /// The hint in where `program` reads, given that it has `failed` on `test`.
    ///
    /// An attempt to open a missing file leaves no trace. So this runs the test once more, with the
    /// puzzle in both places, and watches `mayan.in`. That run earns no marks.
    fn from_rerun(
        program: &Program,
        test: &(Puzzle, Answer),
        failed: &Trial,
        limits: TestLimits,
    ) -> anyhow::Result<Option<Self>> {
        let io = IoMode::Either;
        if limits.io == io || failed.hint == Some(Self::WroteStdout) {
            return Ok(None);
        }
        let scratch = Trial::prepare(&test.0, io)?;
        let watch = OpenWatch::start(scratch.inside(INPUT_FILE));
        let rerun = Trial::run_in(&scratch, program, test, TestLimits { io, ..limits })?;
        // Some programs take the file if it is there, and standard input if not.
        let gives_same_answer = failed.is_wrong_answer()
            && !failed.printed.is_empty()
            && failed.printed == rerun.printed;
        let wrote_file = scratch.inside(OUTPUT_FILE).exists();
        Ok(match (limits.io, watch.saw_open()) {
            _ if gives_same_answer => None,
            (IoMode::Std, true) if wrote_file => Some(Self::OpensBothFiles),
            (IoMode::Std, true) => Some(Self::OpensInputFile),
            (IoMode::File, false) if rerun.passed() => Some(Self::ReadsStdin),
            _ => None,
        })
    }
}

/// Notices that a file is opened: through inotify on Linux, and anywhere by its time of last
/// access, which not every disk keeps.
struct OpenWatch {
    path: PathBuf,
    accessed: Option<SystemTime>,
    events: Option<File>,
}

impl OpenWatch {
    fn start(path: PathBuf) -> Self {
        // Systems update only a time of access that is old.
        let long_ago = SystemTime::now() - Duration::from_hours(48);
        let file = File::options().write(true).open(&path);
        let _ = file.and_then(|file| file.set_times(FileTimes::new().set_accessed(long_ago)));
        Self {
            accessed: accessed(&path),
            events: open_events(&path),
            path,
        }
    }

    fn saw_open(self) -> bool {
        let has_event = |mut events: File| events.read(&mut [0; 256]).is_ok();
        self.events.is_some_and(has_event) || accessed(&self.path) > self.accessed
    }
}

fn accessed(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.accessed().ok()
}

/// A file that has something to read once `path` has been opened.
#[cfg(target_os = "linux")]
fn open_events(path: &Path) -> Option<File> {
    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

    let events = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok()?;
    inotify::add_watch(&events, path, WatchFlags::OPEN).ok()?;
    Some(events.into())
}

#[cfg(not(target_os = "linux"))]
fn open_events(_path: &Path) -> Option<File> {
    None
}
