//! What an interrupted run meant to do.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use super::Job;
use crate::set::{
    Destination, Layout, Manifest, Notice, Origin, Run, Set, SetError, listing::FORMAT_VERSION,
    stage::Stage,
};

pub(in crate::set) const INTENT: &str = "intent.json";

/// Saved on the stage before the first puzzle is made.
#[derive(Serialize, Deserialize)]
pub(super) struct Intent {
    format_version: u64,
    job: Job,
    layout: Layout,
    force: bool,
}

impl Intent {
    pub(super) fn load(scratch: &Path) -> Option<Self> {
        let intent: Self = serde_json::from_slice(&fs::read(scratch.join(INTENT)).ok()?).ok()?;
        (intent.format_version == FORMAT_VERSION).then_some(intent)
    }

    pub(super) fn save(stage: &Stage, job: &Job, layout: &Layout) -> Result<(), SetError> {
        let intent = Self {
            format_version: FORMAT_VERSION,
            job: job.clone(),
            layout: layout.clone(),
            force: stage.destination.is_forced(),
        };
        // Through a rename, since the work so far would be lost with half a file.
        let path = stage.scratch().join(INTENT);
        let fresh = path.with_extension("new");
        let text = serde_json::to_vec(&intent).expect("an intent is plain data");
        fs::write(&fresh, text)
            .and_then(|()| fs::rename(&fresh, &path))
            .map_err(SetError::writing(stage.destination.path()))
    }

    pub(super) fn is(&self, job: &Job, layout: &Layout) -> bool {
        self.job == *job && self.layout == *layout
    }
}

impl Job {
    /// The job and layout of the interrupted run at `destination`, or else of the set there.
    ///
    /// # Errors
    ///
    /// If another run is writing there, or the place can't be written.
    pub fn found_at(destination: &Destination) -> Result<Option<(Self, Layout)>, SetError> {
        let stage = Stage::lock(destination)?;
        let interrupted = Intent::load(stage.scratch()).map(|intent| (intent.job, intent.layout));
        Ok(interrupted.or_else(|| {
            let manifest = Manifest::read(destination.path()).ok()?;
            Some((manifest.job()?.clone(), manifest.layout().clone()))
        }))
    }

    /// Like [`write`](Self::write), but safe to repeat until it succeeds.
    ///
    /// It never drops the work of an interrupted run, and may replace an earlier set if that run
    /// might. If this job's set is at `destination` already, there is nothing to do.
    ///
    /// # Errors
    ///
    /// As for `write`, and if the interrupted run had another job or layout.
    pub fn resume(
        &self,
        layout: &Layout,
        destination: &Destination,
        run: &mut Run,
    ) -> Result<Manifest, SetError> {
        let mut stage = Stage::lock(destination)?;
        if let Some(intent) = Intent::load(stage.scratch()) {
            if !intent.is(self, layout) {
                let options = intent.job.options(&intent.layout);
                let reason = format!(
                    "has an interrupted run with other options ({options}); \
                     give those or none, or drop --resume to start over"
                );
                return Err(SetError::occupied(destination.path(), reason));
            }
            let force = intent.force || destination.is_forced();
            stage.destination = destination.clone().with_force(force);
        }
        match Set::open(destination.path()) {
            Ok(set) if self.has_made(&set, layout) => {
                stage.keep = false;
                run.tell(Notice::FinishedAlready);
                Ok(set.manifest().clone())
            }
            _ => self.write_on(stage, layout, run),
        }
    }

    fn has_made(&self, set: &Set, layout: &Layout) -> bool {
        let manifest = set.manifest();
        matches!(manifest.origin(), Origin::Generated(job) if job == self)
            && manifest.layout() == layout
            && manifest
                .files
                .iter()
                .all(|file| set.inspect(file).is_none())
    }
}
