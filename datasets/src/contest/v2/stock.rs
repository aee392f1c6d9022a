//! Every test that has been found for one place.
//!
//! A test that was passed over may be just what is lacking once the others have changed.

use std::iter::zip;

use rustc_hash::FxHashMap;

use super::{gap::Gap, goals::Goal, rated::Rated};

#[derive(Default)]
pub(super) struct Stock {
    tests: Vec<Rated>,
    /// The places in `tests` of those that meet each goal.
    holders: FxHashMap<Goal, Vec<usize>>,
}

impl Stock {
    pub(super) fn add(&mut self, test: Rated) {
        for &goal in &test.goals {
            self.holders.entry(goal).or_default().push(self.tests.len());
        }
        self.tests.push(test);
    }

    /// The test that is worth the most, and the latest of those. The goals that many tests meet are
    /// seldom worth anything, so it is quicker to go by goal than by test.
    pub(super) fn best(&self, gap: &Gap) -> Option<&Rated> {
        let mut scores = vec![0; self.tests.len()];
        for (&goal, holders) in &self.holders {
            let worth = gap.worth(goal);
            if worth > 0 {
                for &holder in holders {
                    scores[holder] += worth;
                }
            }
        }
        let best = zip(&self.tests, scores).max_by_key(|&(_, score)| score);
        best.map(|(test, _)| test)
    }
}
