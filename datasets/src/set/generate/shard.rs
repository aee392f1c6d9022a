use super::CandidateLog;
use crate::{
    manifest::{CANDIDATES, Job},
    set::{Problem, Record, Set},
};

/// A shard's log of candidates, held to its manifest.
pub(in crate::set) struct ShardReader<'a> {
    set: &'a Set,
    job: &'a Job,
    log: CandidateLog,
    pub(super) current: Option<(u64, Record)>,
    place: Option<u64>,
    read: u64,
}

impl<'a> ShardReader<'a> {
    pub(in crate::set) fn new(set: &'a Set, job: &'a Job) -> Self {
        Self {
            set,
            job,
            log: CandidateLog::open(set.path(), set.path(), set.manifest().layout()),
            current: None,
            place: None,
            read: 0,
        }
    }

    /// Reads the next puzzle, and gives its place among all the job's candidates.
    pub(in crate::set) fn advance(&mut self) -> Result<Option<u64>, Problem> {
        let fault = |line, cause| Problem::new(CANDIDATES, line, cause);
        let Some((candidate, record)) = self.log.next().transpose()? else {
            let whole = self.read == self.set.manifest().puzzles();
            let cause = "it doesn't have a line for each puzzle";
            return whole.then_some(None).ok_or_else(|| fault(None, cause));
        };
        self.read += 1;
        let steps = self.job.recipe().steps().range();
        let turn = steps.clone().position(|n| n == record.puzzle.steps());
        let round = candidate.saturating_mul(steps.count() as u64);
        let place = turn.map(|turn| round.saturating_add(turn as u64));
        if place <= self.place || place >= Some(self.job.count()) {
            let cause = "the candidate is out of order, or not of this job";
            return Err(fault(Some(self.read), cause));
        }
        (self.place, self.current) = (place, Some((candidate, record)));
        Ok(place)
    }
}
