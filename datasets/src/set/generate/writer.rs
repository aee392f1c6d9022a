use std::path::Path;

use mayan_generator::{Checkpoint, GenerateError, Generated};

use super::{candidate_log, checksums::Checksums};
use crate::{
    io::drain,
    manifest::{CANDIDATES, Job, Layout, Listed},
    set::{
        Assembly, Run, SetError,
        line_file::{LineFile, Mode},
        record::Record,
    },
};

/// The files of a generated set in the making, with its log of candidates and its checksums.
pub(crate) struct GeneratedSetWriter {
    pub(super) assembly: Assembly,
    log: LineFile,
    pub(super) checksums: Checksums,
}

impl GeneratedSetWriter {
    /// For a set in `folder`, on a stage at `scratch`. Only a shard has its log among its files.
    pub(crate) fn new(
        folder: &Path,
        scratch: &Path,
        job: &Job,
        layout: &Layout,
        mode: Mode,
    ) -> Self {
        Self {
            assembly: Assembly::new(folder, job.format(), layout.clone(), mode),
            log: LineFile::new(job.shard().map_or(scratch, |_| folder), CANDIDATES),
            checksums: Checksums::new(scratch, job.options(layout)),
        }
    }

    pub(super) fn push(&mut self, candidate: u64, record: &Record) -> Result<(), SetError> {
        self.assembly.push(record)?;
        (self.checksums).push(candidate, record, self.assembly.mode)?;
        let line = candidate_log::line(candidate, record.id);
        self.log.push(line.as_bytes(), self.assembly.mode)
    }

    fn flush(&mut self) -> Result<(), SetError> {
        self.log.flush()?;
        self.checksums.file.flush()?;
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
        let puzzles = job.puzzles_after(done, layout, run);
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
