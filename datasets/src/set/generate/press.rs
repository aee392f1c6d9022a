use std::{
    path::Path,
    time::{Duration, Instant},
};

use mayan_generator::{Checkpoint, Generated};

use super::{Job, ledger};
use crate::set::{
    Layout, Run, SetError,
    assembly::Assembly,
    layout::CANDIDATES,
    listing::Listed,
    output::{Mode, Output},
    row::Record,
};

/// The most finished work that a killed run loses, in puzzles and in time.
const FLUSH_COUNT: u64 = 128;
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

/// The files of a generated set in the making, with its ledger.
pub(in crate::set) struct Press {
    pub(in crate::set) assembly: Assembly,
    ledger: Output,
}

impl Press {
    /// For a set in `folder`, with its ledger in `home`.
    pub(in crate::set) fn new(folder: &Path, home: &Path, layout: &Layout, mode: Mode) -> Self {
        Self {
            assembly: Assembly::new(folder, layout.clone(), mode),
            ledger: Output::new(home, CANDIDATES),
        }
    }

    pub(super) fn push(&mut self, candidate: u64, record: &Record) -> Result<(), SetError> {
        self.assembly.push(record)?;
        let line = ledger::line(candidate, record.id);
        self.ledger.push(line.as_bytes(), self.assembly.mode)
    }

    /// Generates what `job` has beyond `done`.
    pub(in crate::set) fn fill(
        &mut self,
        job: &Job,
        layout: &Layout,
        done: Checkpoint,
        run: &mut Run,
    ) -> Result<(), SetError> {
        let puzzles = job
            .generator(layout, run)
            .resume(job.count(), job.shard(), done);
        let wanted = puzzles.size_hint().1;
        let total = wanted.map(|wanted| self.assembly.puzzles() + wanted as u64);
        let mut flushed = Instant::now();
        for generated in puzzles {
            let generated = generated?;
            self.push(generated.candidate(), &record(&generated))?;
            let puzzles = self.assembly.puzzles();
            if puzzles.is_multiple_of(FLUSH_COUNT) || flushed.elapsed() > FLUSH_INTERVAL {
                self.ledger.flush()?;
                self.assembly.rows.iter_mut().try_for_each(Output::flush)?;
                flushed = Instant::now();
            }
            run.progress(puzzles, total);
        }
        Ok(())
    }

    /// The set's files, of which the ledger is one only for a shard.
    pub(in crate::set) fn close(mut self, job: &Job) -> Result<Assembly, SetError> {
        if job.shard().is_some() {
            let ledger = self.ledger.finish(self.assembly.mode)?;
            let listed = ledger.map(|file| Listed { rows: None, ..file });
            self.assembly.listed.extend(listed);
        }
        Ok(self.assembly)
    }
}

pub(super) fn record(generated: &Generated) -> Record {
    Record::new(generated.puzzle(), generated.answer(), generated.figures())
}
