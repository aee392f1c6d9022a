//! A set from a seed: in one run, with breaks, or in shards.

mod job;
mod ledger;
mod merge;
mod press;
mod resume;
mod shard;

use std::time::{Duration, Instant};

pub use job::Job;
use ledger::Ledger;
use mayan_generator::Checkpoint;
pub use merge::merge;
pub(super) use press::Press;
pub(super) use resume::INTENT;
use resume::Intent;
pub(super) use shard::ShardReader;

use super::{
    Destination, Layout, Manifest, Notice, Origin, Run, SetError, output::Mode, stage::Stage,
};

/// A run that gives up sooner than this leaves nothing behind. A later one can be resumed with
/// more effort.
const WORTH_KEEPING: Duration = Duration::from_mins(1);

impl Job {
    /// Makes the set. It appears at `destination` whole, or not at all.
    ///
    /// If the run is cut short, its work stays in a hidden folder beside the destination. The next
    /// run of the same job goes on from there, and one of another job drops it.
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
        self.write_on(Stage::lock(destination)?, layout, run)
    }

    fn write_on(
        &self,
        mut stage: Stage,
        layout: &Layout,
        run: &mut Run,
    ) -> Result<Manifest, SetError> {
        if self.count() == 0 {
            return Err(SetError::Request("a set needs a puzzle".to_owned()));
        }
        stage.check_target(layout)?;
        let share = self.count() / self.shard().map_or(1, |shard| shard.parts().into());
        // A count that the layout can't hold is refused before earlier work is dropped for it.
        stage.check_room(layout, share, share)?;
        let (mut press, done) = self.take_over(&mut stage, layout, run)?;
        let inherited = press.assembly.puzzles();
        stage.check_room(layout, share, inherited)?;
        Intent::save(&stage, self, layout)?;

        let start = Instant::now();
        let filled = press.fill(self, layout, done, run);
        let gave_up_soon =
            matches!(filled, Err(SetError::GaveUp(_))) && start.elapsed() < WORTH_KEEPING;
        stage.keep = inherited > 0 || press.assembly.puzzles() > 0 && !gave_up_soon;
        let written = filled.and_then(|()| {
            let manifest = press.close(self)?.finish(Origin::Generated(self.clone()))?;
            stage.sweep(&manifest)?;
            stage.publish(&manifest)?;
            Ok(manifest)
        });
        if stage.keep {
            run.tell(Notice::Kept);
        }
        written
    }

    /// Takes over the puzzles that an interrupted run of this job has left whole, if any.
    fn take_over(
        &self,
        stage: &mut Stage,
        layout: &Layout,
        run: &mut Run,
    ) -> Result<(Press, Checkpoint), SetError> {
        match Intent::load(stage.scratch()) {
            Some(intent) if intent.is(self, layout) && stage.keep => {}
            other => {
                if other.is_some() {
                    run.tell(Notice::Restarted);
                }
                stage.reset()?;
            }
        }
        let folder = stage.new_set();
        let home = self.shard().map_or(stage.scratch(), |_| &folder);
        let mut press = Press::new(&folder, home, layout, Mode::Replay);
        let mut done = Checkpoint::new();
        for (candidate, record) in Ledger::open(&folder, home, layout).map_while(Result::ok) {
            run.pool.control().check()?;
            done.add(&record.puzzle, candidate);
            press.push(candidate, &record)?;
        }
        press.assembly.mode = Mode::Write;
        if press.assembly.puzzles() > 0 {
            run.tell(Notice::Resumed(press.assembly.puzzles()));
        }
        Ok((press, done))
    }
}
