//! One search for each puzzle of some paths, with the results written as they come.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

use anyhow::Context;
use mayan_datasets::input::{Entry, Input};
use mayan_engine::Puzzle;
use mayan_solver::{Pool, Solver, Stopped};

use crate::{output, progress::Progress};

/// The longest that a result waits in a buffer while later ones are worked out.
const PATIENCE: Duration = Duration::from_millis(100);

/// Where results go.
pub trait Sink<T>: Send {
    fn put(&mut self, entry: Entry, result: T) -> anyhow::Result<()>;

    /// Lets the reader see what has been put so far.
    fn flush(&mut self) -> io::Result<()>;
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
    let results = pool.map_promptly(input, move |solver, entry| {
        let entry = entry?;
        let _progress = typed.then(|| Progress::searching("puzzles", None, solver.control()));
        let result = work(solver, entry.puzzle()).with_context(|| unknown(&entry))?;
        Ok((entry, result))
    });
    let results = results.inspect(|_| progress.iter().for_each(Progress::inc));
    let drained = drain(results, sink);
    let flushed = sink.flush();
    drained.and(flushed.map_err(Into::into))
}

fn drain<T>(
    mut results: impl Iterator<Item = anyhow::Result<(Entry, T)>>,
    sink: &mut impl Sink<T>,
) -> anyhow::Result<()> {
    let sink = &Mutex::new(sink);
    thread::scope(|scope| {
        let mut timer = None;
        while let Some(result) = results.next() {
            let (entry, result) = result?;
            let mut locked = lock(sink);
            locked.put(entry, result)?;
            if results.size_hint().0 == 0 {
                locked.flush()?;
            } else if timer.is_none() {
                // The next puzzle is at hand, but there is no telling how long it will take.
                let (alive, dropped) = mpsc::channel::<()>();
                timer = Some(alive);
                thread::Builder::new().spawn_scoped(scope, move || {
                    while dropped.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                        // What can't be written stays buffered, and fails again in the open.
                        let _ = lock(sink).flush();
                    }
                })?;
            }
        }
        Ok(())
    })
}

fn lock<S>(sink: &Mutex<S>) -> MutexGuard<'_, S> {
    sink.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says what is expected if puzzles are to come from the keyboard, and returns whether they are.
fn announce_typing(paths: &[PathBuf]) -> bool {
    let typed = paths.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal();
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
    let stored = |path: &PathBuf| !is_stdin(path) && (path.is_file() || path.is_dir());
    let input = paths.iter().all(stored).then(|| Input::open_all(paths))?;
    Some(input.ok()?.count() as u64)
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to say of a puzzle whose search was stopped.
pub fn unknown(entry: &Entry) -> String {
    let (path, line) = (entry.path().display(), entry.line());
    format!("{path}: line {line}: the result is unknown")
}
