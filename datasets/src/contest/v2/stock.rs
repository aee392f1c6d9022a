//! Every test that has been found for one place.
//!
//! A test that was passed over may be just what is lacking once the others have changed.

use rustc_hash::FxHashMap;

use super::{gap::Gap, goals::Goal, rated::Rated};

#[derive(Default)]
pub(super) struct Stock {
    /// The goals that any of the tests meets, and the number of each: its place in that list.
    goals: Vec<Goal>,
    numbers: FxHashMap<Goal, usize>,
    /// Each test, with the numbers of its goals.
    tests: Vec<(Rated, Vec<usize>)>,
}

impl Stock {
    pub(super) fn add(&mut self, test: Rated) {
        let number = |&goal| {
            *self.numbers.entry(goal).or_insert_with(|| {
                self.goals.push(goal);
                self.goals.len() - 1
            })
        };
        let numbers = test.goals.iter().map(number).collect();
        self.tests.push((test, numbers));
    }

    /// The test that is worth the most, and the latest of those.
    pub(super) fn best(&self, gap: &Gap) -> Option<&Rated> {
        let worths: Vec<_> = self.goals.iter().map(|&goal| gap.worth(goal)).collect();
        let worth = |numbers: &[usize]| numbers.iter().map(|&it| worths[it]).sum::<u64>();
        let best = self.tests.iter().max_by_key(|(_, numbers)| worth(numbers));
        best.map(|(test, _)| test)
    }
}
