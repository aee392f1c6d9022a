//! The tests that programs and flaws are judged on.

use std::{collections::HashSet, path::Path};

use anyhow::ensure;
use mayan_datasets::{
    contest::{Contest, ContestOrigin, Limits},
    input::Entry,
    io::Shown,
    set::{Origin, Set},
};
use mayan_engine::{Answer, Puzzle};
use mayan_solver::Pool;

use crate::{
    inputs::{self, HOW_TO_ADD},
    output,
    progress::Progress,
};

const MAX_TESTS: usize = 100_000;
/// A table has a column for each test only if there are no more than this.
const MAX_COLUMNS: usize = 30;

pub struct Suite {
    pub tests: Vec<(Puzzle, Answer)>,
    /// A distinct name for each test.
    pub names: Vec<String>,
    origin: Option<ContestOrigin>,
}

impl Suite {
    /// The tests at `path`. Each is solved afresh, so a wrong answer file fails nobody.
    pub fn read(path: &Path, pool: &Pool) -> anyhow::Result<Self> {
        let entries: Vec<_> = inputs::puzzles(&[path])?
            .take(MAX_TESTS + 1)
            .collect::<Result<_, _>>()?;
        ensure!(
            entries.len() <= MAX_TESTS,
            "{} has more than {MAX_TESTS} puzzles; take some with `mayan select`",
            path.shown()
        );
        let names = names(&entries);
        let progress = Progress::new("puzzles", Some(entries.len() as u64), Some(pool.control()));
        let mut tests = Vec::new();
        for (entry, answer) in pool.map(entries.into_iter(), |solver, entry| {
            let answer = solver.answer(entry.puzzle());
            (entry, answer)
        }) {
            let answer = answer?;
            if !(entry.stored_answer()).is_ok_and(|stored| stored.is_none_or(|it| it == answer)) {
                let (path, line) = (entry.path().shown(), entry.line());
                output::warning(format_args!(
                    "{path}: line {line}: the stored answer is wrong; judging by the right one"
                ));
            }
            tests.push((*entry.puzzle(), answer));
            progress.inc();
        }
        let origin = contest_at(path)?;
        if let Some(origin) = &origin {
            let planned = origin.plan().tests() + origin.included();
            let (path, found) = (path.shown(), tests.len());
            ensure!(
                found == planned,
                "{path}: the plan has {planned} tests, not {found}. {HOW_TO_ADD}"
            );
        }
        Ok(Self {
            tests,
            names,
            origin,
        })
    }

    pub fn of_contest(contest: &Contest) -> Self {
        Self {
            tests: contest.tests().to_vec(),
            names: numbers(contest.tests().len()),
            origin: Some(contest.origin().clone()),
        }
    }

    /// The plan's limits, or else the usual ones.
    pub fn limits(&self) -> Limits {
        (self.origin.as_ref()).map_or_else(Limits::default, ContestOrigin::limits)
    }

    /// The points for the tests that are `passed`: by the plan, or else out of 100.
    pub fn score(&self, passed: impl Fn(usize) -> bool) -> f64 {
        if let Some(origin) = &self.origin {
            let subtasks = origin.subtasks().into_iter();
            return subtasks.map(|it| f64::from(it.earned(&passed))).sum();
        }
        // Rounded down, so that only a program without fault has 100.
        let count = (0..self.tests.len()).filter(|&test| passed(test)).count();
        (10_000 * count / self.tests.len().max(1)) as f64 / 100.0
    }

    /// The headings of a table's columns for the tests: none if there are too many.
    pub fn columns(&self) -> &[String] {
        let fit = self.names.len() <= MAX_COLUMNS;
        if fit { &self.names } else { &[] }
    }
}

fn contest_at(path: &Path) -> anyhow::Result<Option<ContestOrigin>> {
    let set = Set::open_if_set(path)?;
    Ok(match set.as_ref().map(|set| set.manifest().origin()) {
        Some(Origin::Contest(origin)) => Some(origin.clone()),
        _ => None,
    })
}

/// The numbers in the files' names, such as 7 for `mayan7.in`, if they tell the tests apart.
fn names(entries: &[Entry]) -> Vec<String> {
    let number = |entry: &Entry| {
        let stem = entry.path().file_stem()?.to_str()?;
        let digits = stem.trim_start_matches(|c: char| !c.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.to_owned())
    };
    let found: Option<Vec<_>> = entries.iter().map(number).collect();
    found
        .filter(|names| names.iter().collect::<HashSet<_>>().len() == names.len())
        .unwrap_or_else(|| numbers(entries.len()))
}

fn numbers(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}
