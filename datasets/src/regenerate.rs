//! A set against what its seed makes. It needs both sets and contests, so it comes after them.

use std::collections::HashMap;

use mayan_generator::Checkpoint;

use crate::{
    contest::{Contest, ContestError},
    io::Shown,
    manifest::{ContestOrigin, Layout, MANIFEST, Origin},
    set::{Assembly, GeneratedSetWriter, Mode, Problem, Run, Set, SetError},
};

impl Set {
    /// Rebuilds the set from its seed without writing anything, gives each difference to `report`,
    /// and returns how many there were.
    ///
    /// # Errors
    ///
    /// If the set has no seed, the generator gives up, or the run is stopped.
    pub fn regenerate(
        &self,
        run: &mut Run,
        mut report: impl FnMut(Problem),
    ) -> Result<u64, SetError> {
        const DIFFERS: &str = "this is not what the seed makes";
        let assembly = match self.rebuild(run) {
            Err(SetError::Damaged { problem, .. }) => {
                report(problem);
                return Ok(1);
            }
            rebuilt => rebuilt?,
        };
        let rows = assembly.rows.iter();
        let lines: HashMap<_, _> = rows.map(|f| (f.name.clone(), f.first_difference)).collect();
        let (stored, mut count) = (self.manifest(), 0);
        let rebuilt = assembly.finish(stored.origin().clone())?;
        for file in &rebuilt.files {
            run.pool.control().check()?;
            if self.inspect(file).is_some_and(|it| !it.is_harmless()) {
                let line = lines.get(&file.path).copied().flatten();
                report(Problem::new(&file.path, line, DIFFERS));
                count += 1;
            }
        }
        let same_size =
            rebuilt.puzzles == stored.puzzles && rebuilt.files.len() == stored.files.len();
        if count == 0 && !same_size {
            report(Problem::new(MANIFEST, None, DIFFERS));
            count += 1;
        }
        Ok(count)
    }

    fn rebuild(&self, run: &mut Run) -> Result<Assembly, SetError> {
        let (path, manifest) = (self.path(), self.manifest());
        let (format, layout) = (manifest.format, manifest.layout());
        match manifest.origin() {
            Origin::Generated(job) => {
                let mut writer = GeneratedSetWriter::new(path, path, job, layout, Mode::Compare);
                writer.fill(job, layout, Checkpoint::new(), run)?;
                writer.close(job)
            }
            Origin::Contest(origin) => {
                let mut assembly = Assembly::new(path, format, Layout::Contest, Mode::Compare);
                self.rebuild_contest(origin, run)?.assemble(&mut assembly)?;
                Ok(assembly)
            }
            Origin::Selected { .. } => Err(SetError::Request(format!(
                "{} was selected from other puzzles, and can't be rebuilt from a seed",
                path.shown()
            ))),
        }
    }

    fn rebuild_contest(&self, origin: &ContestOrigin, run: &Run) -> Result<Contest, SetError> {
        let damaged = |cause: &str| self.damaged(Problem::new(MANIFEST, None, cause));
        // The tests on disk matter only if some were included.
        let needed = if origin.included() > 0 { usize::MAX } else { 0 };
        let tests: Result<Vec<_>, _> = self.tests().take(needed).collect();
        let unreadable = "a contest with included tests is rebuilt only if all can be read";
        let tests = tests.map_err(|error| damaged(&format!("{unreadable}: {error}")))?;
        let tests: Vec<_> = tests.into_iter().map(|(puzzle, _)| puzzle).collect();
        match origin.rebuild(&tests, &run.pool) {
            Ok(contest) if contest.origin() == origin => Ok(contest),
            Ok(_) => Err(damaged("its origin is not what its seed and plan give")),
            Err(ContestError::Stopped(stopped)) => Err(stopped.into()),
            Err(error) => Err(damaged(&error.to_string())),
        }
    }
}
