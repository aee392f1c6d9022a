use std::path::Path;

use mayan_generator::{Checkpoint, GenerateError, Generated};

use super::candidate_log;
use crate::{
    io::drain,
    manifest::{CANDIDATES, Format, Job, Layout, Listed},
    set::{
        Assembly, Run, SetError,
        line_file::{LineFile, Mode},
        record::Record,
    },
};

/// The files of a generated set in the making, with its log of candidates.
pub(crate) struct GeneratedSetWriter {
    pub(super) assembly: Assembly,
    log: LineFile,
}

impl GeneratedSetWriter {
    pub(crate) fn new(
        folder: &Path,
        log_folder: &Path,
        format: Format,
        layout: &Layout,
        mode: Mode,
    ) -> Self {
        Self {
            assembly: Assembly::new(folder, format, layout.clone(), mode),
            log: LineFile::new(log_folder, CANDIDATES),
        }
    }

    pub(super) fn push(&mut self, candidate: u64, record: &Record) -> Result<(), SetError> {
        self.assembly.push(record)?;
        let line = candidate_log::line(candidate, record.id);
        self.log.push(line.as_bytes(), self.assembly.mode)
    }

    fn flush(&mut self) -> Result<(), SetError> {
        self.log.flush()?;
        self.assembly.rows.iter_mut().try_for_each(LineFile::flush)
    }

    /// Generates what `job` has beyond `done`.
    pub(crate) fn fill(
        &mut self,
        job: &Job,
        layout: &Layout,
        done: Checkpoint,
        run: &mut Run,
    ) -> Result<(), SetError> {
        let generator = job.generator(layout, run);
        let puzzles = generator.resume(job.count(), job.shard(), done);
        let total = self.assembly.puzzles + puzzles.remaining();
        let write = |writer: &mut Self, made: Result<Generated, GenerateError>| {
            let made = made?;
            writer.push(made.candidate(), &job.record(&made))?;
            run.progress(writer.assembly.puzzles, total);
            Ok(())
        };
        drain(puzzles, |_| true, self, Self::flush, write)
    }

    /// The set's files, of which the log is one only for a shard.
    pub(crate) fn close(mut self, job: &Job) -> Result<Assembly, SetError> {
        if job.shard().is_some() {
            let log = self.log.finish(self.assembly.mode)?;
            let listed = log.map(|file| Listed { rows: None, ..file });
            self.assembly.listed.extend(listed);
        }
        Ok(self.assembly)
    }
}
