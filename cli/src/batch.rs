//! One search for each puzzle of some paths, with the results written as they come.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::Context;
use mayan_datasets::{
    input::{Entry, Input},
    io::{drain, is_stdio},
};
use mayan_engine::Puzzle;
use mayan_solver::{Pool, Results, Solver, Stopped};

use crate::{output, progress::Progress};

/// Where results go.
pub trait Sink<T>: Send {
    fn put(&mut self, entry: &Entry, result: T) -> anyhow::Result<()>;

    /// Lets the reader see what has been put so far.
    fn flush(&mut self) -> anyhow::Result<()>;
}

/// Does `work` on each puzzle at `paths`, and puts the results in `sink` in order. The first
/// puzzle that can't be read or finished ends it, after the results before it.
pub fn run<T: Send + 'static>(
    paths: Vec<PathBuf>,
    pool: &Pool,
    work: impl Fn(&mut Solver, &Puzzle) -> Result<T, Stopped> + Send + Sync + 'static,
    sink: &mut impl Sink<T>,
) -> anyhow::Result<()> {
    let input = Input::open_all(&paths)?;
    // A bar would get in the way of typing, so there each search has its own.
    let typed = announce_typing(&paths);
    let progress = (!typed).then(|| Progress::searching("puzzles", None, pool.control()));
    if let Some(progress) = &progress {
        progress.find_total(move || count(&paths));
    }
    let is_ready = |input: &Input| input.ready() > 0;
    let results = pool.map_when_ready(input, is_ready, move |solver, entry| {
        let entry = entry?;
        let _progress = typed.then(|| Progress::searching("puzzles", None, solver.control()));
        let result = work(solver, entry.puzzle()).with_context(|| unknown(&entry))?;
        anyhow::Ok((entry, result))
    });
    drain(results, Results::is_ready, sink, Sink::flush, |sink, it| {
        progress.iter().for_each(Progress::inc);
        it.and_then(|(entry, result)| sink.put(&entry, result))
    })
}

/// Says what is expected if puzzles are to come from the keyboard, and returns whether they are.
fn announce_typing(paths: &[PathBuf]) -> bool {
    let typed = paths.iter().any(is_stdio) && io::stdin().is_terminal();
    if typed && io::stderr().is_terminal() {
        let end = if cfg!(windows) { "Z" } else { "D" };
        output::note(format_args!(
            "Type or paste puzzles: n, then five columns that end with 0. Ctrl-{end} ends."
        ));
    }
    typed
}

/// How many puzzles there are, if `paths` can be read a second time.
fn count(paths: &[PathBuf]) -> Option<u64> {
    let stored = |path: &PathBuf| !is_stdio(path) && (path.is_file() || path.is_dir());
    let input = paths.iter().all(stored).then(|| Input::open_all(paths))?;
    Some(input.ok()?.count() as u64)
}

/// What to say of a puzzle whose search was stopped.
pub fn unknown(entry: &Entry) -> String {
    let (path, line) = (entry.path().display(), entry.line());
    format!("{path}: line {line}: the result is unknown")
}
