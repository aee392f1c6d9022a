use super::{Destination, SetError, assembly::Assembly, line_file::Mode, stage::SetStage};
use crate::manifest::{Format, Layout, Manifest, Origin};

/// Writes a set, which appears whole or not at all. Dropping it leaves nothing behind.
pub(crate) struct SetWriter {
    // First, so that its files close before the stage is cleared away.
    pub(crate) assembly: Assembly,
    pub(super) place: SetStage,
}

impl SetWriter {
    /// Takes the place for a set of about `puzzles` puzzles. Whatever can be known to stop the
    /// writing is found here, so call it before the long work.
    pub(crate) fn create(
        destination: &Destination,
        format: Format,
        layout: Layout,
        puzzles: u64,
    ) -> Result<Self, SetError> {
        let mut place = SetStage::lock(destination)?;
        place.check_target(&layout)?;
        place.reset()?;
        place.check_space(&layout, puzzles, 0)?;
        let assembly = Assembly::new(&place.stage.staged(), format, layout, Mode::Write);
        Ok(Self { assembly, place })
    }

    /// Writes the manifest, and puts the set in its place.
    pub(crate) fn finish(mut self, origin: Origin) -> Result<Manifest, SetError> {
        let manifest = self.assembly.finish(origin)?;
        self.place.publish(&manifest)?;
        Ok(manifest)
    }
}
