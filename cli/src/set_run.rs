//! Watching long work on a set, and reporting how it ended.

use std::path::Path;

use mayan_datasets::{
    io::{Shown, is_stdio},
    set::{Manifest, Notice, Run, SetError},
};
use mayan_generator::{Algorithm, GaveUp, Generator, Supply};
use mayan_solver::{Pool, Stopped};

use crate::{
    exit::Status,
    interrupt,
    output::{self, counted},
    progress,
};

/// Algorithm 2 seldom finds a large board that needs more moves than this.
const LONGEST_WALK: usize = 14;

/// A run that shows a progress bar and prints its notices.
pub fn watched(pool: &Pool) -> Run<'static> {
    progress::watched("puzzles", pool, |notice| {
        output::note(match notice {
            Notice::Resumed(puzzles) => {
                let puzzles = counted(puzzles, "puzzle");
                format!("resuming after {puzzles} of an interrupted run")
            }
            Notice::Restarted => "dropping an interrupted run that had other options".into(),
            Notice::FinishedAlready => "the set is finished already".into(),
            Notice::Kept => "the work so far is kept; --resume goes on from there".into(),
            Notice::Repeats(repeats) => format!("passed over {}", counted(repeats, "duplicate")),
            Notice::Damaged(number) => format!(
                "the interrupted run fails its checks from puzzle {number} on, so that part is made again"
            ),
            _ => return,
        });
    })
}

/// Has `write` make a set at `path`, lets Ctrl-C stop it in good order, and reports the outcome.
pub fn write_set(
    path: &Path,
    pool: &Pool,
    write: impl FnOnce(Run) -> Result<Manifest, SetError>,
) -> anyhow::Result<Status> {
    let no_stream = "--out needs a folder; a set can't go to standard output";
    anyhow::ensure!(!is_stdio(path), no_stream);
    interrupt::cancel_on_signal(pool.control());
    match write(watched(pool)) {
        Ok(manifest) => {
            let puzzles = counted(manifest.puzzles(), "puzzle");
            output::note(format_args!("{}: a set of {puzzles}", path.shown()));
            Ok(Status::Done)
        }
        Err(SetError::GaveUp(error)) => Ok(gave_up(&error)),
        Err(SetError::Stopped(stop)) => Err(stopped(stop)),
        Err(error) => Err(error.into()),
    }
}

/// The error of a run that was stopped before it wrote its set. After Ctrl-C, it exits.
pub fn stopped(stop: Stopped) -> anyhow::Error {
    if stop == Stopped::Cancelled {
        interrupt::exit("interrupted; no set was written")
    }
    anyhow::Error::new(stop).context("no set was written")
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
    let remedy = format!("{options}{fewer}, or try longer with --effort");
    let deepest = Generator::DEEPEST_KNOWN;
    let advice = match (error.supply(), error.algorithm()) {
        (Supply::Exactly(0), _) => format!("none exists. Relax {options}"),
        (Supply::Exactly(1), _) => format!("only 1 exists. Lower --count, or relax {options}"),
        (Supply::Exactly(all), _) => format!("only {all} exist. Lower --count, or relax {options}"),
        (Supply::NoneKnown, _) => format!(
            "no board is known to need more than {deepest} moves, though none is ruled out. \
             Use --steps {deepest} with --algorithm 2, or --kind loose"
        ),
        (_, Algorithm::V1) => format!("more may exist. Use --algorithm 2, relax {remedy}"),
        _ if error.steps() > LONGEST_WALK => format!(
            "more may exist, but nearly all known ones of that depth have 14 blocks or fewer. \
             Relax {remedy}"
        ),
        _ => format!("more may exist. Relax {remedy}"),
    };
    output::error(format_args!("{error}; {advice}"));
    Status::Failed
}
