//! Going on from an interrupted run.

use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::{
    Remedy,
    io::Stage,
    manifest::{Format, Job, Layout, Manifest},
    set::{Destination, Notice, Run, Set, SetError, stage::SetStage},
};

/// What a run is making. It is saved on the stage before the first puzzle is.
#[derive(Serialize, Deserialize)]
pub(super) struct ResumeState {
    format_version: Format,
    job: Job,
    layout: Layout,
    force: bool,
}

impl ResumeState {
    pub(super) fn load(stage: &Stage) -> Option<Self> {
        serde_json::from_slice(&fs::read(stage.resume_state()).ok()?).ok()
    }

    pub(super) fn save(place: &SetStage, job: &Job, layout: &Layout) -> io::Result<()> {
        let state = Self {
            format_version: job.format(),
            job: job.clone(),
            layout: layout.clone(),
            force: place.destination.force,
        };
        // The work so far would be lost with half a file.
        place
            .stage
            .write_whole(&place.stage.resume_state(), &serde_json::to_vec(&state)?)
    }

    pub(super) fn is(&self, job: &Job, layout: &Layout) -> bool {
        self.job == *job && self.layout == *layout
    }
}

impl Job {
    /// The job and layout of the interrupted run at `destination`, if there is one.
    ///
    /// # Errors
    ///
    /// If another run is writing there, the place can't be written, or that run's record is damaged.
    pub fn interrupted_at(destination: &Destination) -> Result<Option<(Self, Layout)>, SetError> {
        let place = SetStage::lock(destination)?;
        let state = ResumeState::load(&place.stage);
        if state.is_none() && place.stage.has_interrupted_run() && !destination.force {
            let reason = "has an interrupted run whose options can't be read";
            return Err(SetError::occupied(
                destination.path(),
                reason,
                Some(Remedy::Replace),
            ));
        }
        Ok(state.map(|state| (state.job, state.layout)))
    }

    /// The job and layout of the interrupted run at `destination`, or else of the set there.
    ///
    /// # Errors
    ///
    /// If another run is writing there, the place can't be written, or that run's record is damaged.
    pub fn found_at(destination: &Destination) -> Result<Option<(Self, Layout)>, SetError> {
        Ok(Self::interrupted_at(destination)?.or_else(|| {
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
        let mut place = SetStage::lock(destination)?;
        if let Some(state) = ResumeState::load(&place.stage) {
            if !state.is(self, layout) {
                let reason = "has an interrupted run with other options";
                let remedy = Remedy::ResumeJob(Box::new((state.job, state.layout)));
                return Err(SetError::occupied(destination.path(), reason, Some(remedy)));
            }
            place.destination.force |= state.force;
        }
        match Set::open(destination.path()) {
            Ok(set) if self.has_made(&set, layout) => {
                place.stage.keep = false;
                run.tell(Notice::FinishedAlready);
                Ok(set.manifest().clone())
            }
            _ => self.write_on(place, layout, run),
        }
    }

    fn has_made(&self, set: &Set, layout: &Layout) -> bool {
        let manifest = set.manifest();
        manifest.job() == Some(self) && manifest.layout() == layout && set.check_bytes().is_ok()
    }
}
