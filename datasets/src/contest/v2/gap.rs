//! What goals are worth to one test, given what the others meet.

use mayan_engine::Trace;
use mayan_solver::flaws::Variant;
use rustc_hash::FxHashMap;

use super::{
    goals::{Goal, Step},
    rated::Rated,
    variants,
};

pub(super) struct Gap {
    /// The worth of each variant, and of each goal that some test has ever met.
    known: FxHashMap<Goal, u64>,
    /// The rounds so far, in all of which any other goal has been unmet.
    rounds: u64,
    /// The places of the variants that are worth anything.
    pub(super) variants: Vec<usize>,
}

impl Gap {
    pub(super) fn new(known: FxHashMap<Goal, u64>, rounds: u64) -> Self {
        let is_wanted = |&place: &usize| known[&Goal::Variant(place)] > 0;
        let variants = (0..variants().len()).filter(is_wanted).collect();
        Self {
            known,
            rounds,
            variants,
        }
    }

    pub(super) fn score(&self, rated: &Rated) -> u64 {
        rated.goals.iter().map(|&goal| self.worth(goal)).sum()
    }

    /// An empty tally of what a move would add before `end`.
    pub(super) fn gain<'a>(&'a self, end: Option<&'a Rated>) -> Gain<'a> {
        Gain {
            gap: self,
            end,
            goals: Vec::new(),
            worth: 0,
        }
    }

    /// The tally of the goals that take no search, for [all steps](Step::all) of `traces`.
    pub(super) fn guess(&self, traces: &[Trace], is_whole: bool) -> Gain<'_> {
        let mut gain = self.gain(None);
        for step in Step::all(traces, is_whole) {
            step.own_goals(&mut |goal| gain.meet(goal));
        }
        gain
    }

    pub(super) fn worth(&self, goal: Goal) -> u64 {
        (self.known.get(&goal).copied()).unwrap_or_else(|| goal.worth(self.rounds))
    }
}

/// The goals that a move adds to the end of a test, as far as they are worth anything.
#[derive(Clone)]
pub(super) struct Gain<'a> {
    gap: &'a Gap,
    end: Option<&'a Rated>,
    goals: Vec<Goal>,
    pub(super) worth: u64,
}

impl Gain<'_> {
    pub(super) fn meet(&mut self, goal: Goal) {
        let worth = self.gap.worth(goal);
        if worth > 0 && self.lacks(goal) {
            self.goals.push(goal);
            self.worth += worth;
        }
    }

    /// Adds the variants that matter, and that `go_wrong`.
    pub(super) fn expose(&mut self, go_wrong: impl Fn(&Variant) -> bool) {
        for &place in &self.gap.variants {
            if self.lacks(Goal::Variant(place)) && go_wrong(variants()[place].variant) {
                self.meet(Goal::Variant(place));
            }
        }
    }

    fn lacks(&self, goal: Goal) -> bool {
        self.end.is_none_or(|end| !end.goals.contains(&goal)) && !self.goals.contains(&goal)
    }
}
