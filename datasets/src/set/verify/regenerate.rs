//! A set against what its seed makes.

use std::collections::HashMap;

use mayan_generator::Checkpoint;

use super::Findings;
use crate::{
    contest::{ContestError, ContestOrigin},
    set::{
        Layout, MANIFEST, Origin, Problem, Run, Set, SetError, assembly::Assembly, generate::Press,
        output::Mode, row::Record,
    },
};

const DIFFERS: &str = "this is not what the seed makes";

pub(super) fn compare(set: &Set, run: &mut Run, findings: &mut Findings) -> Result<(), SetError> {
    let manifest = set.manifest();
    let assembly = match rebuild(set, run) {
        Err(SetError::Damaged { problem, .. }) => {
            findings.push(problem);
            return Ok(());
        }
        rebuilt => rebuilt?,
    };
    let rows = assembly.rows.iter();
    let lines: HashMap<_, _> = rows
        .map(|f| (f.name().to_owned(), f.first_difference()))
        .collect();
    let rebuilt = assembly.finish(manifest.origin().clone())?;

    for file in &rebuilt.files {
        run.pool.control().check()?;
        if set.inspect(file).is_some_and(|flaw| !flaw.is_harmless()) {
            let line = lines.get(&file.path).copied().flatten();
            findings.push(Problem::new(&file.path, line, DIFFERS));
        }
    }
    if findings.count == 0
        && (rebuilt.puzzles(), rebuilt.files.len()) != (manifest.puzzles(), manifest.files.len())
    {
        findings.file(MANIFEST, DIFFERS);
    }
    Ok(())
}

fn rebuild(set: &Set, run: &mut Run) -> Result<Assembly, SetError> {
    let layout = set.manifest().layout();
    match set.manifest().origin() {
        Origin::Generated(job) => {
            let mut press = Press::new(set.path(), set.path(), layout, Mode::Compare);
            press.fill(job, layout, Checkpoint::new(), run)?;
            press.close(job)
        }
        Origin::Contest(origin) => rebuild_contest(set, origin, run),
        Origin::Selected { .. } => Err(SetError::Request(format!(
            "{} was selected from other puzzles, and can't be rebuilt from a seed",
            set.path().display()
        ))),
    }
}

fn rebuild_contest(set: &Set, origin: &ContestOrigin, run: &Run) -> Result<Assembly, SetError> {
    // The tests on disk matter only if some were included.
    let needed = if origin.included() > 0 { usize::MAX } else { 0 };
    let tests = set
        .tests()
        .take(needed)
        .map(|test| test.map(|(puzzle, _)| puzzle));
    let tests = tests.collect::<Result<Vec<_>, _>>().map_err(|error| {
        let cause =
            format!("a contest with included tests is rebuilt only if all can be read: {error}");
        set.damaged(Problem::new(MANIFEST, None, cause))
    })?;
    let contest = origin
        .rebuild(&tests, &run.pool)
        .map_err(|error| match error {
            ContestError::Stopped(stopped) => stopped.into(),
            other => set.damaged(Problem::new(MANIFEST, None, other)),
        })?;
    if contest.origin() != origin {
        let cause = "its origin is not what its seed and plan give";
        return Err(set.damaged(Problem::new(MANIFEST, None, cause)));
    }

    let mut assembly = Assembly::new(set.path(), Layout::Contest, Mode::Compare);
    for (puzzle, answer) in contest.tests() {
        assembly.push(&Record::new(puzzle, answer, None))?;
    }
    for (puzzle, answer) in contest.samples() {
        assembly.push_sample(&Record::new(puzzle, answer, None))?;
    }
    Ok(assembly)
}
