//! Watching long work on a set, and reporting how it ended.

use std::path::Path;

use mayan_datasets::set::{Manifest, Notice, Run, SetError};
use mayan_generator::GaveUp;
use mayan_solver::{Control, Stopped};

use crate::{
    exit::Status,
    interrupt,
    options::{Global, Limits},
    output::{self, counted},
    progress::Progress,
};

/// A run that shows a progress bar and prints its notices.
pub fn watched(global: Global, limits: Limits, control: &Control) -> Run<'static> {
    let progress = Progress::searching("puzzles", None, control);
    let listener = move |notice| match notice {
        Notice::Progress { done, total, .. } => match total {
            Some(total) => progress.set(done, total),
            None => progress.inc(),
        },
        Notice::Resumed(puzzles) => {
            let puzzles = counted(puzzles, "puzzle");
            output::note(format_args!(
                "resuming after {puzzles} of an interrupted run"
            ));
        }
        Notice::Restarted => output::note("dropping an interrupted run that had other options"),
        Notice::FinishedAlready => output::note("the set is finished already"),
        Notice::Kept => output::note("the work so far is kept; --resume goes on from there"),
        Notice::Repeats(repeats) => {
            output::note(format_args!(
                "passed over {}",
                counted(repeats, "duplicate")
            ));
        }
        _ => {}
    };
    Run::new()
        .with_pool(limits.pool(global, control))
        .with_listener(listener)
}

/// Has `write` make a set at `path`, lets Ctrl-C stop it in good order, and reports the outcome.
pub fn write_set(
    path: &Path,
    global: Global,
    limits: Limits,
    write: impl FnOnce(Run) -> Result<Manifest, SetError>,
) -> anyhow::Result<Status> {
    anyhow::ensure!(
        path != "-",
        "--out needs a folder; a set can't go to standard output"
    );
    let control = limits.control();
    interrupt::cancel_on_signal(&control);
    match write(watched(global, limits, &control)) {
        Ok(manifest) => {
            let puzzles = counted(manifest.puzzles(), "puzzle");
            output::note(format_args!("{}: a set of {puzzles}", path.display()));
            Ok(Status::Done)
        }
        Err(SetError::GaveUp(error)) => Ok(gave_up(&error)),
        Err(SetError::Stopped(Stopped::Cancelled)) => {
            interrupt::exit("interrupted; no set was written")
        }
        Err(error @ SetError::Stopped(_)) => {
            Err(anyhow::Error::new(error).context("no set was written"))
        }
        Err(error) => Err(error.into()),
    }
}

/// Reports that the generator gave up, with what to change.
pub fn gave_up(error: &GaveUp) -> Status {
    let options = error.limits().iter().map(|limit| format!("--{limit}"));
    let options = options.collect::<Vec<_>>().join(" or ");
    let fewer = if error.found() > 0 {
        ", lower --count"
    } else {
        ""
    };
    output::error(format_args!(
        "{error}; more may exist. Relax {options}{fewer}, or try longer with --effort"
    ));
    Status::Failed
}
