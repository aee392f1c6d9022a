use mayan_engine::{Answer, Puzzle};

use super::{
    Destination, Layout, Manifest, Origin, SetError, assembly::Assembly, generate::INTENT,
    output::Mode, row::Record, stage::Stage,
};

/// Writes a set, which appears whole or not at all. Dropping it leaves nothing behind.
pub(crate) struct Writer {
    // Its files close before the stage is cleared away.
    pub(super) assembly: Assembly,
    pub(super) stage: Stage,
}

impl Writer {
    /// Takes the place for a set of about `puzzles` puzzles. Whatever can be known to stop the
    /// writing is found here, so call it before the long work.
    pub(crate) fn create(
        destination: &Destination,
        layout: Layout,
        puzzles: u64,
    ) -> Result<Self, SetError> {
        let mut stage = Stage::lock(destination)?;
        stage.check_target(&layout)?;
        if stage.keep && stage.scratch().join(INTENT).exists() && !destination.is_forced() {
            let reason =
                "has an interrupted run; `generate --resume` finishes it, and --force drops it";
            return Err(SetError::occupied(destination.path(), reason));
        }
        stage.reset()?;
        stage.check_room(&layout, puzzles, 0)?;
        let assembly = Assembly::new(&stage.new_set(), layout, Mode::Write);
        Ok(Self { assembly, stage })
    }

    /// Adds the next test to a set in contest layout.
    pub(crate) fn push_test(&mut self, puzzle: &Puzzle, answer: &Answer) -> Result<(), SetError> {
        self.assembly.push(&Record::new(puzzle, answer, None))
    }

    /// Adds the next sample, in `sample/`.
    pub(crate) fn push_sample(&mut self, puzzle: &Puzzle, answer: &Answer) -> Result<(), SetError> {
        self.assembly
            .push_sample(&Record::new(puzzle, answer, None))
    }

    /// Writes the manifest, and puts the set in its place.
    pub(crate) fn finish(self, origin: Origin) -> Result<Manifest, SetError> {
        let Self {
            mut stage,
            assembly,
        } = self;
        let manifest = assembly.finish(origin)?;
        stage.publish(&manifest)?;
        Ok(manifest)
    }
}
