//! One candidate for each test, so that together they expose every variant often enough.
//!
//! This is set cover by local search. Each test in turn is replaced by the candidate that makes up
//! the most of what the others lack. A variant that stays lacking gains weight, until some test
//! gives up a lighter one for it.

use std::{cmp::Reverse, collections::HashSet};

use mayan_engine::Puzzle;

use super::{Variants, climb::Goal, lane::Lane, members, sieve::Candidate};

/// How often each test is reconsidered between two rounds of new candidates.
const SWEEPS: usize = 6;
/// A plan with more tests than this has little to gain from choosing the others too.
const MAX_CHOICES_A_LANE: usize = 8;
/// Among equals, prefer a test that catches what fewer than this many others do. A real program's
/// mistake may be a little different from every model.
const MARGIN: usize = 3;

#[derive(Clone, Copy)]
struct Slot {
    lane: usize,
    pick: usize,
}

pub(super) struct Cover {
    slots: Vec<Slot>,
    /// The best choice met so far, and how many catches it lacks.
    best: Vec<Slot>,
    shortfall: usize,
    /// For each variant, how many tests should expose it, and how many do.
    needs: Vec<usize>,
    counts: Vec<usize>,
    /// For each variant, how hard it has been to keep exposed.
    weights: Vec<usize>,
}

impl Cover {
    pub(super) fn new(needs: Vec<usize>) -> Self {
        Self {
            slots: Vec::new(),
            counts: vec![0; needs.len()],
            weights: vec![1; needs.len()],
            best: Vec::new(),
            shortfall: usize::MAX,
            needs,
        }
    }

    /// Adds a test, for now with `candidate`, which is at `pick` in its lane.
    pub(super) fn add(&mut self, lane: usize, pick: usize, candidate: &Candidate) {
        self.slots.push(Slot { lane, pick });
        members(candidate.exposed).for_each(|bit| self.counts[bit] += 1);
    }

    /// The lane and the candidate of each test, in the best choice so far.
    pub(super) fn best(&self) -> impl Iterator<Item = (usize, usize)> {
        self.best.iter().map(|slot| (slot.lane, slot.pick))
    }

    /// How many more catches the best choice so far needs.
    pub(super) fn shortfall(&self) -> usize {
        self.shortfall
    }

    /// The variants that too few tests expose.
    fn lacking(&self) -> Variants {
        self.fewer_than(|bit| self.needs[bit])
    }

    /// What each test of one lane could add to all the others.
    pub(super) fn goals(
        &self,
        lane: usize,
        candidates: &[Candidate],
    ) -> impl Iterator<Item = Goal> {
        let slots = self.slots.iter().filter(move |slot| slot.lane == lane);
        slots.map(|slot| {
            let Candidate { test, exposed, .. } = &candidates[slot.pick];
            let lacking = self.fewer_than(|bit| self.needs[bit] + (exposed >> bit & 1) as usize);
            let weighed = members(lacking).map(|bit| (bit, self.weights[bit]));
            let mut wanted: Vec<_> = weighed.collect();
            wanted.sort_by_key(|&(_, weight)| Reverse(weight));
            Goal {
                test: test.clone(),
                wanted,
            }
        })
    }

    fn fewer_than(&self, limit: impl Fn(usize) -> usize) -> Variants {
        let short = (0..self.counts.len()).filter(|&bit| self.counts[bit] < limit(bit));
        short.map(|bit| 1 << bit).sum()
    }

    /// Searches on from the present choice. `taken` holds the canonical forms of the chosen
    /// candidates, and of any to avoid.
    pub(super) fn improve(&mut self, lanes: &[Lane], taken: &mut HashSet<Puzzle>) {
        for _ in 0..SWEEPS {
            for index in 0..self.slots.len() {
                let lane = self.slots[index].lane;
                let earlier = index.checked_sub(MAX_CHOICES_A_LANE);
                if earlier.is_none_or(|earlier| self.slots[earlier].lane != lane) {
                    self.replace(index, &lanes[lane].candidates, taken);
                }
            }
            let pairs = self.needs.iter().zip(&self.counts);
            let shortfall = pairs.map(|(need, &count)| need.saturating_sub(count)).sum();
            if shortfall <= self.shortfall {
                (self.best, self.shortfall) = (self.slots.clone(), shortfall);
            }
            members(self.lacking()).for_each(|bit| self.weights[bit] += 1);
        }
    }

    fn replace(&mut self, index: usize, candidates: &[Candidate], taken: &mut HashSet<Puzzle>) {
        let mut pick = self.slots[index].pick;
        taken.remove(&candidates[pick].canonical);
        members(candidates[pick].exposed).for_each(|bit| self.counts[bit] -= 1);

        let (lacking, thin) = (self.lacking(), self.fewer_than(|_| MARGIN));
        let worth = |candidate: &Candidate| {
            let needed = members(candidate.exposed & lacking).map(|bit| self.weights[bit]);
            (
                needed.sum::<usize>(),
                (candidate.exposed & thin).count_ones(),
            )
        };
        let mut best = worth(&candidates[pick]);
        for (place, candidate) in candidates.iter().enumerate() {
            if worth(candidate) > best && !taken.contains(&candidate.canonical) {
                (pick, best) = (place, worth(candidate));
            }
        }

        self.slots[index].pick = pick;
        taken.insert(candidates[pick].canonical);
        members(candidates[pick].exposed).for_each(|bit| self.counts[bit] += 1);
    }
}
