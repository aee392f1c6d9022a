//! All the puzzles of a set, streamed through the solvers, and what must hold between them.

use std::{
    collections::{BTreeMap, HashMap},
    fs::File,
    sync::Arc,
};

use mayan_engine::PuzzleId;
use sha2::{Digest, Sha256};

use super::{
    Findings,
    files::{PuzzleFiles, RESAVED, RowFile},
    puzzle::{Checked, Rules},
};
use crate::{
    io::{Lines, ROW_LIMIT},
    manifest::{ContestOrigin, Job, MANIFEST, Origin, test_files},
    set::{Problem, Run, Set, SetError, generate::ShardReader},
};

/// After so many unreadable rows in a row, the rest of a file is taken to be something else.
const MAX_BAD_ROWS: u64 = 100;

pub(super) fn check(
    set: &Set,
    files: PuzzleFiles,
    run: &mut Run,
    findings: &mut Findings,
) -> Result<(), SetError> {
    let manifest = set.manifest();
    let rules = Arc::new(Rules {
        format: manifest.format,
        layout: manifest.layout().clone(),
        recipe: manifest.job().map(|job| job.recipe().clone()),
    });
    let mut seen = Seen::new(set);
    for file in &files.rows {
        check_rows(file, &rules, &mut seen, run, findings)?;
    }
    let tests = files.tests.len();
    let all = files.tests.into_iter().chain(files.samples);
    let checked = (run.pool).map(all, move |solver, test| rules.check_test(&test, solver));
    for (place, checked) in checked.enumerate() {
        if place < tests {
            seen.add(checked?, findings);
            run.progress(seen.puzzles, manifest.puzzles());
        } else {
            findings.extend(checked?.problems);
        }
    }

    // Each of these would only repeat that a file is damaged.
    if findings.count == 0 {
        seen.check_totals(run, findings)?;
    }
    Ok(())
}

fn check_rows(
    RowFile { file, split, rows }: &RowFile,
    rules: &Arc<Rules>,
    seen: &mut Seen,
    run: &mut Run,
    findings: &mut Findings,
) -> Result<(), SetError> {
    let Ok(source) = File::open(&file.path) else {
        return Ok(());
    };
    let (rules, name, split) = (Arc::clone(rules), Arc::from(&*file.name), *split);
    let lines = Lines::new(source, ROW_LIMIT);
    let (mut found, mut text, mut unreadable) = (0, Sha256::new(), 0);
    for checked in run.pool.map(lines, move |solver, line| {
        rules.check_row((Arc::clone(&name), split), line, solver)
    }) {
        let checked = checked?;
        found += 1;
        text.update(&checked.row);
        text.update(b"\n");
        unreadable = checked.puzzle.map_or(unreadable + 1, |_| 0);
        seen.add(checked, findings);
        run.progress(seen.puzzles, seen.set.manifest().puzzles());
        if unreadable == MAX_BAD_ROWS {
            findings.file(&file.name, "the rest of the file was not read");
            return Ok(());
        }
    }
    if *rows != Some(found) {
        let cause = format!("it has {found} rows, and not {}", rows.unwrap_or(0));
        findings.file(&file.name, cause);
    } else if file.is_resaved(text) {
        findings.file(&file.name, RESAVED);
    }
    Ok(())
}

/// What has been seen so far.
struct Seen<'a> {
    set: &'a Set,
    puzzles: u64,
    by_steps: BTreeMap<usize, u64>,
    /// The files so far, each with the number of puzzles before it.
    files: Vec<(u64, Arc<str>)>,
    /// The number of each puzzle, from 0.
    numbers: HashMap<PuzzleId, u64>,
}

impl<'a> Seen<'a> {
    fn new(set: &'a Set) -> Self {
        Self {
            set,
            puzzles: 0,
            by_steps: BTreeMap::new(),
            files: Vec::new(),
            numbers: HashMap::new(),
        }
    }

    fn add(&mut self, checked: Checked, findings: &mut Findings) {
        if self.files.last().map(|(_, file)| file) != Some(&checked.file) {
            self.files.push((self.puzzles, Arc::clone(&checked.file)));
        }
        findings.extend(checked.problems);
        if let Some((id, steps)) = checked.puzzle {
            *self.by_steps.entry(steps).or_default() += 1;
            let first = *self.numbers.entry(id).or_insert(self.puzzles);
            if first != self.puzzles {
                let index = self.files.partition_point(|&(start, _)| start <= first);
                let (start, file) = &self.files[index - 1];
                let row = (checked.line).map(|_| format!("row {} of ", first - start + 1));
                let cause = format!("a duplicate of {}{file}", row.unwrap_or_default());
                findings.extend([Problem::new(&checked.file, checked.line, cause)]);
            }
        }
        self.puzzles += 1;
    }

    fn check_totals(&self, run: &Run, findings: &mut Findings) -> Result<(), SetError> {
        let (listed, found) = (self.set.manifest().puzzles(), self.puzzles);
        if listed != found {
            let cause = format!("it says {listed} puzzles, but the set has {found}");
            findings.file(MANIFEST, cause);
            return Ok(());
        }
        match self.set.manifest().origin() {
            Origin::Generated(job) if job.shard().is_some() => self.check_candidates(job, findings),
            Origin::Generated(job) => self.check_dealing(job, findings),
            Origin::Contest(contest) => self.check_plan(contest, run, findings)?,
            Origin::Selected { .. } => {}
        }
        Ok(())
    }

    fn check_plan(
        &self,
        contest: &ContestOrigin,
        run: &Run,
        findings: &mut Findings,
    ) -> Result<(), SetError> {
        let tests = self.set.tests().map(|test| test.map(|(puzzle, _)| puzzle));
        let tests = tests.collect::<Result<Vec<_>, _>>()?;
        for (place, cause) in contest.check(&tests, &mut run.pool.solver())? {
            let input = place.map(|place| test_files(place as u64 + 1));
            findings.file(input.as_ref().map_or(MANIFEST, |[input, _]| input), cause);
        }
        Ok(())
    }

    fn check_dealing(&self, job: &Job, findings: &mut Findings) {
        let steps = job.recipe().steps().range();
        let width = steps.clone().count() as u64;
        for (turn, steps) in (0..).zip(steps) {
            let wanted = job.count().saturating_sub(turn).div_ceil(width);
            let found = self.by_steps.get(&steps).copied().unwrap_or(0);
            if found != wanted {
                let cause = format!(
                    "its count makes {wanted} puzzles with n = {steps}, but the set has {found}"
                );
                findings.file(MANIFEST, cause);
            }
        }
    }

    fn check_candidates(&self, job: &Job, findings: &mut Findings) {
        let mut reader = ShardReader::new(self.set, job);
        let mut places = std::iter::from_fn(|| reader.advance().transpose());
        findings.extend(places.find_map(Result::err));
    }
}
