//! One search for each puzzle of some paths, with the results written as they come.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::Context;
use mayan_datasets::{
    input::{Entry, Input},
    io::{Shown, drain, is_stdio},
};
use mayan_engine::Puzzle;
use mayan_solver::{Pool, Results, Solver, Stopped};

use crate::{inputs, output, progress::Progress};

/// Does `work` on each puzzle at `paths`, and has `write` put the results in `out` in order. The first
/// puzzle that can't be read or finished ends it, after the results before it.
pub fn run<T: Send + 'static, W: Send>(
    paths: Vec<PathBuf>,
    pool: &Pool,
    work: impl Fn(&mut Solver, &Puzzle) -> Result<T, Stopped> + Send + Sync + 'static,
    out: &mut W,
    flush: fn(&mut W) -> io::Result<()>,
    mut write: impl FnMut(&mut W, &Entry, T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let input = inputs::puzzles(&paths)?;
    // A bar would get in the way of typing, so there each search has its own.
    let typed = announce_typing(&paths);
    let progress = (!typed).then(|| Progress::new("puzzles", None, Some(pool.control())));
    if let Some(progress) = &progress {
        progress.find_total(move || count(&paths));
    }
    let is_ready = |input: &Input| input.ready() > 0;
    let results = pool.map_when_ready(input, is_ready, move |solver, entry| {
        let entry = entry?;
        let _progress = typed.then(|| Progress::new("puzzles", None, Some(solver.control())));
        let result = work(solver, entry.puzzle()).with_context(|| unknown(&entry))?;
        anyhow::Ok((entry, result))
    });
    drain(results, Results::is_ready, out, flush, |out, found| {
        let (entry, result) = found?;
        progress.iter().for_each(Progress::inc);
        write(out, &entry, result)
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
    let (path, line) = (entry.path().shown(), entry.line());
    format!("{path}: line {line}: the result is unknown")
}
