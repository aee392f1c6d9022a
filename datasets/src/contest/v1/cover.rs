//! One candidate for each test, so that together they expose every variant often enough.
//!
//! This is set cover by local search. Each test in turn is replaced by the candidate that makes up
//! the most of what the others lack. A variant that stays uncaught gains weight, until some test is
//! replaced by one that catches it instead of a lighter one.

use std::{cmp::Reverse, collections::HashSet};

use mayan_engine::Puzzle;

use super::{
    Tests,
    bucket::Bucket,
    climb::Gap,
    requirements::Candidate,
    variants::{VariantSet, members, variants},
};
use crate::contest::Plan;

/// How often each test is reconsidered between two rounds of new candidates.
const SWEEPS: usize = 6;
/// Only the first few tests of a bucket are reconsidered, since the rest would gain little.
const MAX_CHOICES_PER_BUCKET: usize = 8;
/// Among equals, prefer a test that catches what fewer than this many others do. A real program's
/// mistake may be a little different from every model.
const MARGIN: usize = 3;

/// One test: its bucket, and the index of its candidate there.
#[derive(Clone, Copy)]
struct Slot {
    bucket: usize,
    pick: usize,
}

pub(super) struct Cover {
    slots: Vec<Slot>,
    /// The best choice met so far, and how many catches it lacks.
    best: Vec<Slot>,
    pub(super) shortfall: usize,
    /// For each variant, how many tests should expose it, and how many do.
    needs: Vec<usize>,
    counts: Vec<usize>,
    /// For each variant, how hard it has been to keep exposed.
    weights: Vec<usize>,
}

impl Cover {
    pub(super) fn new(plan: &Plan) -> Self {
        let needs: Vec<_> = variants().iter().map(|v| v.tests_needed(plan)).collect();
        Self {
            slots: Vec::new(),
            counts: vec![0; needs.len()],
            weights: vec![1; needs.len()],
            best: Vec::new(),
            shortfall: usize::MAX,
            needs,
        }
    }

    /// Adds a test, for now with `candidate`, which is at `pick` in its bucket.
    pub(super) fn add(&mut self, bucket: usize, pick: usize, candidate: &Candidate) {
        self.slots.push(Slot { bucket, pick });
        members(candidate.exposed).for_each(|bit| self.counts[bit] += 1);
    }

    /// The tests of the best choice so far.
    pub(super) fn best_tests(&self, buckets: &[Bucket]) -> Tests {
        let test = |slot: &Slot| buckets[slot.bucket].candidates[slot.pick].test.clone();
        self.best.iter().map(test).collect()
    }

    /// The variants that too few tests expose.
    fn lacking(&self) -> VariantSet {
        self.fewer_than(|bit| self.needs[bit])
    }

    /// What each test of one bucket could add to all the others.
    pub(super) fn gaps(&self, index: usize, bucket: &Bucket) -> impl Iterator<Item = Gap> {
        let slots = self.slots.iter().filter(move |slot| slot.bucket == index);
        slots.map(|slot| {
            let Candidate { test, exposed, .. } = &bucket.candidates[slot.pick];
            let lacking = self.fewer_than(|bit| self.needs[bit] + (exposed >> bit & 1) as usize);
            let weighed = members(lacking).map(|bit| (bit, self.weights[bit]));
            let (test, mut wanted) = (test.clone(), weighed.collect::<Vec<_>>());
            wanted.sort_by_key(|&(_, weight)| Reverse(weight));
            Gap { test, wanted }
        })
    }

    fn fewer_than(&self, limit: impl Fn(usize) -> usize) -> VariantSet {
        let short = (0..self.counts.len()).filter(|&bit| self.counts[bit] < limit(bit));
        short.map(|bit| 1 << bit).sum()
    }

    /// Searches on from the present choice. `taken` holds the canonical forms of the chosen
    /// candidates, and of any to avoid.
    pub(super) fn improve(&mut self, buckets: &[Bucket], taken: &mut HashSet<Puzzle>) {
        for _ in 0..SWEEPS {
            for index in 0..self.slots.len() {
                let bucket = self.slots[index].bucket;
                let earlier = index.checked_sub(MAX_CHOICES_PER_BUCKET);
                if earlier.is_none_or(|earlier| self.slots[earlier].bucket != bucket) {
                    self.replace(index, &buckets[bucket].candidates, taken);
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

        let (lacking, rare) = (self.lacking(), self.fewer_than(|_| MARGIN));
        let worth = |&Candidate { exposed, .. }: &Candidate| {
            let needed = members(exposed & lacking).map(|bit| self.weights[bit]);
            (needed.sum::<usize>(), (exposed & rare).count_ones())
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
