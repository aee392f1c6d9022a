//! The worth of a play, as far as it can be told without the solver.

use mayan_engine::Trace;

use super::{
    gap::{Gain, Gap},
    goals::Step,
};

#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// That of the goals that take no search.
    own: u64,
    /// That and the rest, which take longer to tell: the variants that misplay a move, and the
    /// positions that fail before one.
    pub(super) all: u64,
}

impl Guess {
    /// The guess for `traces`, which are an answer or, unless it `is_whole`, the end of one.
    pub(super) fn new(gap: &Gap, traces: &[Trace], is_whole: bool) -> Self {
        Self::completed(gap.guess(traces, is_whole), traces, is_whole)
    }

    /// The guess for other `traces`, if both of its parts reach so many `percent` of this one's.
    pub(super) fn rival(
        self,
        gap: &Gap,
        traces: &[Trace],
        is_whole: bool,
        percent: u64,
    ) -> Option<Self> {
        let reaches = |new: u64, old: u64| 100 * new >= percent * old;
        let gain = Some(gap.guess(traces, is_whole)).filter(|it| reaches(it.worth, self.own))?;
        Some(Self::completed(gain, traces, is_whole)).filter(|it| reaches(it.all, self.all))
    }

    fn completed(mut gain: Gain, traces: &[Trace], is_whole: bool) -> Self {
        let own = gain.worth;
        gain.expose(|variant| traces.iter().any(|trace| variant.misplays(trace)));
        for step in Step::all(traces, is_whole) {
            step.failure_goals(&mut |goal| gain.meet(goal));
        }
        Self {
            own,
            all: gain.worth,
        }
    }
}
