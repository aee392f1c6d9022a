//! A few tries for a better test, each from the best so far.

use mayan_solver::{Solver, Stopped};

use super::{
    archive::Find,
    gap::Gap,
    goals::Goal,
    rated::Rated,
    slot::{SHALLOW, Slot},
};
use crate::contest::split_mix::SplitMix;

/// How many tries an attempt makes. The threads wait for each other only between attempts.
const TRIES: usize = 3;
/// One try in so many is a climb: where boards are quick to solve, and where they aren't.
const QUICK_CLIMBING_ODDS: usize = 4;
const SLOW_CLIMBING_ODDS: usize = 8;

pub(super) struct Attempt {
    pub(super) slot: Slot,
    /// The test or the challenger to improve on.
    pub(super) old: Rated,
    /// Whether a worse test will do, as the start of a new challenger.
    pub(super) starts_over: bool,
    /// Whether every other try, or so, is a repainting.
    pub(super) repaints: bool,
    /// An end from the archive, which a walk may start from.
    pub(super) lead: Option<Rated>,
    pub(super) gap: Gap,
    /// What it has come across for the archive.
    pub(super) finds: Vec<Find>,
    pub(super) rng: SplitMix,
}

impl Attempt {
    /// The tests that it goes through, in order, and the finds on the way.
    pub(super) fn run(mut self, solver: &mut Solver) -> Result<(Vec<Rated>, Vec<Find>), Stopped> {
        let mut tests = Vec::new();
        for _ in 0..TRIES {
            let candidates = self.candidates(solver)?;
            if let Some(new) = self.first_fit(solver, candidates)? {
                self.old = new.with_all_variants(solver)?;
                self.starts_over = false;
                tests.push(self.old.clone());
            }
        }
        Ok((tests, self.finds))
    }

    /// A walk places moves well. A climb finds long cascades, where it can solve many boards.
    /// Only a climb works without moves to keep, or among the few boards of the bottom row.
    fn candidates(&mut self, solver: &mut Solver) -> Result<Vec<Rated>, Stopped> {
        if self.slot.group.recipe().bottom_row() || !self.slot.has_moves() {
            return self.climb(solver);
        }
        let odds = if self.is_quick() {
            QUICK_CLIMBING_ODDS
        } else {
            SLOW_CLIMBING_ODDS
        };
        if self.repaints && self.rng.below(2) == 0 {
            self.repaint(solver)
        } else if !self.starts_over && self.rng.below(odds) == 0 {
            self.climb(solver)
        } else {
            self.walk(solver)
        }
    }

    /// Keeps `end` for the archive, if it meets or leads to an important goal that is wanted of the
    /// old test.
    pub(super) fn note(&mut self, solver: &mut Solver, end: &Rated) -> Result<(), Stopped> {
        let met = || end.goals.iter().copied();
        let is_wanted = |&goal: &Goal| {
            goal.is_important() && !self.old.goals.contains(&goal) && self.gap.worth(goal) > 0
        };
        let all = met().chain(met().filter_map(Goal::leads_to));
        let mut goals: Vec<_> = all.filter(is_wanted).collect();
        goals.sort_unstable();
        goals.dedup();
        if !goals.is_empty() && (1..SHALLOW).contains(&end.traces.len()) {
            let (end, kind) = (end.clone(), solver.kind(&end.test.0)?);
            self.finds.push(Find { end, kind, goals });
        }
        Ok(())
    }

    /// The first of `candidates` that is new, is worth enough, and has the right figures.
    fn first_fit(
        &self,
        solver: &mut Solver,
        candidates: Vec<Rated>,
    ) -> Result<Option<Rated>, Stopped> {
        let least = self.gap.score(&self.old);
        for new in candidates {
            if new.test != self.old.test
                && (self.starts_over || self.gap.score(&new) >= least)
                && self.slot.figures_fit(solver, &new.test.0)?
            {
                return Ok(Some(new));
            }
        }
        Ok(None)
    }
}
