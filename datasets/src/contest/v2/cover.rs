//! The tests so far, and the goals that they meet between them.
//!
//! This is set cover by local search. A goal that stays unmet gains worth, until some test gives up
//! others for it. Of all the choices on the way, the best is kept.

use std::collections::{BTreeMap, HashSet};

use mayan_engine::Puzzle;
use rustc_hash::FxHashMap;

use super::{Test, gap::Gap, goals::Goal, rated::Rated, variants};
use crate::{contest::split_mix::SplitMix, plan::Plan};

/// How a goal has fared.
struct Standing {
    /// The places of the tests that meet it.
    holders: Vec<usize>,
    /// How many should.
    wanted: usize,
    /// In how many rounds too few did.
    unmet_rounds: u64,
}

impl Standing {
    fn new(wanted: usize, unmet_rounds: u64) -> Self {
        Self {
            holders: Vec::new(),
            wanted,
            unmet_rounds,
        }
    }

    fn met(&self) -> usize {
        self.holders.len().min(self.wanted)
    }
}

/// How good a choice of tests is, the most important part first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How often variants are exposed, as far as they should be.
    catches: usize,
    /// The weight of the other goals that are met.
    weight: u64,
}

pub(super) struct Cover {
    tests: Vec<Rated>,
    /// The variants, and each goal that some test has ever met.
    goals: BTreeMap<Goal, Standing>,
    rounds: u64,
    best: (Merit, Vec<Test>),
    all_catches: usize,
}

impl Cover {
    pub(super) fn new(plan: &Plan, tests: Vec<Rated>) -> Self {
        let needed = || variants().iter().map(|known| known.tests_needed(plan));
        let standings = needed().map(|wanted| Standing::new(wanted, 0));
        let mut cover = Self {
            tests,
            goals: (0..).map(Goal::Variant).zip(standings).collect(),
            rounds: 0,
            best: Default::default(),
            all_catches: needed().sum(),
        };
        (0..cover.tests.len()).for_each(|place| cover.enter(place));
        cover.keep_if_best();
        cover
    }

    pub(super) fn test(&self, place: usize) -> &Rated {
        &self.tests[place]
    }

    /// Whether some choice has exposed every variant often enough.
    pub(super) fn has_caught_all(&self) -> bool {
        self.best.0.catches == self.all_catches
    }

    pub(super) fn into_best(self) -> Vec<Test> {
        self.best.1
    }

    /// What each goal is worth to the tests at `places`. They change at the same time, so a goal
    /// that several meet is left to one of those, drawn at random.
    pub(super) fn gaps(&self, places: &[usize], rng: &mut SplitMix) -> Vec<Gap> {
        let mut worths = vec![FxHashMap::default(); places.len()];
        for (&goal, standing) in &self.goals {
            let mut keepers = standing.holders.clone();
            keepers.retain(|place| places.contains(place));
            let wanted = (standing.wanted).saturating_sub(standing.holders.len() - keepers.len());
            while keepers.len() > wanted {
                keepers.swap_remove(rng.below(keepers.len()));
            }
            for (place, worth) in places.iter().zip(&mut worths) {
                let counts = keepers.len() < wanted || keepers.contains(place);
                worth.insert(goal, u64::from(counts) * goal.worth(standing.unmet_rounds));
            }
        }
        worths
            .into_iter()
            .map(|known| Gap::new(known, self.rounds))
            .collect()
    }

    /// Puts `new` at `place`, unless that loses worth, or another test has `taken` it.
    pub(super) fn offer(&mut self, place: usize, new: Rated, taken: &mut HashSet<Puzzle>) {
        let old = &self.tests[place];
        let [old_form, new_form] = [old, &new].map(|it| it.test.0.canonical());
        let is_taken = new_form != old_form && taken.contains(&new_form);
        if is_taken || self.worth(place, &new) < self.worth(place, old) {
            return;
        }
        taken.remove(&old_form);
        taken.insert(new_form);
        for standing in self.goals.values_mut() {
            standing.holders.retain(|&holder| holder != place);
        }
        self.tests[place] = new;
        self.enter(place);
        self.keep_if_best();
    }

    pub(super) fn end_round(&mut self) {
        self.rounds += 1;
        for standing in self.goals.values_mut() {
            standing.unmet_rounds += u64::from(standing.met() < standing.wanted);
        }
    }

    /// What `rated` would add at `place` to all the other tests.
    fn worth(&self, place: usize, rated: &Rated) -> u64 {
        let others = |it: &Standing| it.holders.iter().filter(|&&at| at != place).count();
        let worth = |goal: &Goal| match self.goals.get(goal) {
            Some(standing) if others(standing) >= standing.wanted => 0,
            Some(standing) => goal.worth(standing.unmet_rounds),
            None => goal.worth(self.rounds),
        };
        rated.goals.iter().map(worth).sum()
    }

    fn enter(&mut self, place: usize) {
        for &goal in &self.tests[place].goals {
            let standing = self
                .goals
                .entry(goal)
                .or_insert(Standing::new(1, self.rounds));
            standing.holders.push(place);
        }
    }

    fn keep_if_best(&mut self) {
        let mut merit = Merit::default();
        for (goal, standing) in &self.goals {
            match goal {
                Goal::Variant(_) => merit.catches += standing.met(),
                _ => merit.weight += standing.met() as u64 * goal.weight(),
            }
        }
        if merit >= self.best.0 {
            self.best = (merit, self.tests.iter().map(|it| it.test.clone()).collect());
        }
    }
}
