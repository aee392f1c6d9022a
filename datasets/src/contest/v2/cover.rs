//! The tests so far, and the goals that they meet between them.
//!
//! This is set cover by local search. A goal that stays unmet gains worth, until some test gives up
//! others for it. Of all the choices on the way, the best is kept.

use std::{cmp::Ordering, collections::HashSet};

use mayan_engine::Puzzle;
use rustc_hash::FxHashMap;

use super::{Test, gap::Gap, goals::Goal, rated::Rated, variants};
use crate::plan::Plan;

/// A goal that is met already keeps one part in so many of its worth.
const SPARE_DIVISOR: u64 = 16;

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

    /// A goal that just enough other tests meet still counts a little, since meeting it once more
    /// frees one of those to change. Variants take too long to tell for that.
    fn worth_at(&self, place: usize, goal: Goal) -> u64 {
        let others = self.holders.iter().filter(|&&at| at != place).count();
        let worth = || goal.worth(self.unmet_rounds);
        match others.cmp(&self.wanted) {
            Ordering::Less => worth(),
            Ordering::Equal if !matches!(goal, Goal::Variant(_)) => worth() / SPARE_DIVISOR,
            _ => 0,
        }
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
    /// The canonical forms of the tests, and of any to avoid.
    taken: HashSet<Puzzle>,
    /// The variants, and each goal that some test has ever met.
    goals: FxHashMap<Goal, Standing>,
    rounds: u64,
    best: (Merit, Vec<Rated>),
    all_catches: usize,
}

impl Cover {
    pub(super) fn new(plan: &Plan, tests: Vec<Rated>, taken: HashSet<Puzzle>) -> Self {
        let needed = || variants().iter().map(|known| known.tests_needed(plan));
        let standings = needed().map(|wanted| Standing::new(wanted, 0));
        let mut cover = Self {
            tests,
            taken,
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
        self.best.1.into_iter().map(|rated| rated.test).collect()
    }

    /// Goes back to the best choice, and takes from each goal the worth that it has gained.
    pub(super) fn return_to_best(&mut self) {
        for rated in &self.tests {
            self.taken.remove(&rated.test.0.canonical());
        }
        self.tests.clone_from(&self.best.1);
        (self.taken).extend(self.tests.iter().map(|rated| rated.test.0.canonical()));
        for standing in self.goals.values_mut() {
            *standing = Standing::new(standing.wanted, 0);
        }
        self.rounds = 0;
        (0..self.tests.len()).for_each(|place| self.enter(place));
    }

    /// What each goal is worth to the test at `place`.
    pub(super) fn gap(&self, place: usize) -> Gap {
        let goals = self.goals.iter();
        let known = goals.map(|(&goal, standing)| (goal, standing.worth_at(place, goal)));
        Gap::new(known.collect(), self.rounds)
    }

    /// Puts `new` at `place`, unless that loses worth, or another test has taken it.
    pub(super) fn offer(&mut self, place: usize, new: Rated) {
        let old = &self.tests[place];
        let [old_form, new_form] = [old, &new].map(|it| it.test.0.canonical());
        let is_taken = new_form != old_form && self.taken.contains(&new_form);
        if is_taken || self.worth(place, &new) < self.worth(place, old) {
            return;
        }
        self.taken.remove(&old_form);
        self.taken.insert(new_form);
        for standing in self.goals.values_mut() {
            standing.holders.retain(|&holder| holder != place);
        }
        self.tests[place] = new;
        self.enter(place);
        self.keep_if_best();
    }

    /// Ends a round, after which the unmet goals are worth more.
    pub(super) fn raise_unmet(&mut self) {
        self.rounds += 1;
        for standing in self.goals.values_mut() {
            standing.unmet_rounds += u64::from(standing.met() < standing.wanted);
        }
    }

    /// What `rated` would add at `place` to all the other tests.
    fn worth(&self, place: usize, rated: &Rated) -> u64 {
        rated
            .goals
            .iter()
            .map(|&goal| self.worth_at(place, goal))
            .sum()
    }

    fn worth_at(&self, place: usize, goal: Goal) -> u64 {
        match self.goals.get(&goal) {
            Some(standing) => standing.worth_at(place, goal),
            None => goal.worth(self.rounds),
        }
    }

    fn enter(&mut self, place: usize) {
        for &goal in &self.tests[place].goals {
            let standing = self
                .goals
                .entry(goal)
                .or_insert(Standing::new(goal.tests_wanted(), self.rounds));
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
            self.best = (merit, self.tests.clone());
        }
    }
}
