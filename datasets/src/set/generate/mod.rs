//! A set from a seed: in one run, with breaks, or in shards.

mod candidate_log;
mod checksums;
mod merge;
mod resume;
mod shard;
mod writer;

use std::time::{Duration, Instant};

use candidate_log::CandidateLog;
use mayan_generator::{Checkpoint, GenerateError, Generator, Puzzles};
pub use merge::{merge, mismatched_shards};
use resume::ResumeState;
pub(super) use shard::ShardReader;
pub(crate) use writer::GeneratedSetWriter;

use super::{Destination, Notice, Run, SetError, line_file::Mode, stage::SetStage};
use crate::manifest::{Job, Layout, Manifest, Origin};

/// A run that gives up sooner than this leaves nothing behind. A later one can be resumed with
/// more effort.
const WORTH_KEEPING: Duration = Duration::from_mins(1);

impl Job {
    /// The job's puzzles one by one, with the figures that `layout` needs. Nothing is written.
    pub fn puzzles(&self, layout: &Layout, run: &Run) -> Puzzles {
        self.puzzles_after(Checkpoint::new(), layout, run)
    }

    fn puzzles_after(&self, done: Checkpoint, layout: &Layout, run: &Run) -> Puzzles {
        let generator = self.generator(layout, run);
        generator
            .resume(self.count(), self.shard(), done)
            .impatient()
    }

    fn generator(&self, layout: &Layout, run: &Run) -> Generator {
        Generator::new(self.seed().clone(), self.recipe().clone())
            .with_algorithm(self.algorithm())
            .with_figures(layout.has_rows())
            .with_pool(run.pool.clone())
            .with_effort(run.effort)
    }

    /// Makes the set. It appears at `destination` whole, or not at all.
    ///
    /// If the run is cut short, its work stays in a hidden folder beside the destination. The next
    /// run of the same job goes on from there, after checking that work. Another job is refused,
    /// unless the destination is forced.
    ///
    /// # Errors
    ///
    /// If the destination is taken or can't be written, the generator gives up, or the run is
    /// stopped.
    pub fn write(
        &self,
        layout: &Layout,
        destination: &Destination,
        run: &mut Run,
    ) -> Result<Manifest, SetError> {
        self.write_on(SetStage::lock(destination)?, layout, run)
    }

    fn write_on(
        &self,
        mut place: SetStage,
        layout: &Layout,
        run: &mut Run,
    ) -> Result<Manifest, SetError> {
        if self.count() == 0 {
            return Err(SetError::Request("a set needs a puzzle".to_owned()));
        }
        (self.recipe().check_algorithm(self.algorithm())).map_err(GenerateError::from)?;
        place.check_target(layout)?;
        let share = self.count() / self.shard().map_or(1, |shard| shard.parts().into());
        // A count that the layout can't hold is refused before earlier work is dropped for it.
        place.check_space(layout, share, share)?;
        let (mut writer, done) = self.take_over(&mut place, layout, run)?;
        let inherited = writer.assembly.puzzles;
        place.check_space(layout, share, inherited)?;
        ResumeState::save(&place, self, layout).map_err(place.failure())?;

        let start = Instant::now();
        let filled = writer.fill(self, layout, done, run);
        let gave_up_soon =
            matches!(filled, Err(SetError::GaveUp(_))) && start.elapsed() < WORTH_KEEPING;
        place.stage.keep = inherited > 0 || writer.assembly.puzzles > 0 && !gave_up_soon;
        let written = filled.and_then(|()| {
            let manifest = writer
                .close(self)?
                .finish(Origin::Generated(self.clone()))?;
            place.remove_unlisted(&manifest).map_err(place.failure())?;
            place.publish(&manifest)?;
            Ok(manifest)
        });
        if place.stage.keep {
            run.tell(Notice::Kept);
        }
        written
    }

    /// Takes over the puzzles that an interrupted run of this job has left whole, up to the first
    /// that fails its checksum.
    fn take_over(
        &self,
        place: &mut SetStage,
        layout: &Layout,
        run: &mut Run,
    ) -> Result<(GeneratedSetWriter, Checkpoint), SetError> {
        match ResumeState::load(&place.stage) {
            Some(state) if state.is(self, layout) && place.stage.keep => {}
            _ => {
                let has_work = place.stage.has_interrupted_run();
                place.reset()?;
                if has_work {
                    run.tell(Notice::Restarted);
                }
            }
        }
        let folder = place.stage.staged();
        let log_folder = self.shard().map_or(place.stage.scratch(), |_| &folder);
        let (scratch, mut done) = (place.stage.scratch(), Checkpoint::new());
        let mut writer = GeneratedSetWriter::new(&folder, scratch, self, layout, Mode::Replay);
        let log = CandidateLog::open(&folder, log_folder, layout).map_while(Result::ok);
        for ((candidate, record), stored) in log.zip(checksums::read(scratch)) {
            run.pool.control().check()?;
            if writer.checksums.next(candidate, &record) != stored {
                run.tell(Notice::Damaged(writer.assembly.puzzles + 1));
                break;
            }
            done.add(&record.puzzle, candidate);
            writer.push(candidate, &record)?;
        }
        writer.assembly.mode = Mode::Write;
        if writer.assembly.puzzles > 0 {
            run.tell(Notice::Resumed(writer.assembly.puzzles));
        }
        Ok((writer, done))
    }
}
