//! One try for a better test.

use mayan_solver::{Solver, Stopped};

use super::{
    Test,
    archive::Find,
    climb,
    gap::Gap,
    rated::Rated,
    slot::{SHALLOW, Slot},
};
use crate::contest::split_mix::SplitMix;

pub(super) struct Attempt {
    pub(super) slot: Slot,
    /// The test or the challenger to improve on.
    pub(super) old: Rated,
    /// Whether a worse test will do, as the start of a new challenger.
    pub(super) starts_over: bool,
    /// An end from the archive, which a walk may start from.
    pub(super) lead: Option<Rated>,
    pub(super) gap: Gap,
    /// What it has come across for the archive.
    pub(super) finds: Vec<Find>,
    pub(super) rng: SplitMix,
}

impl Attempt {
    /// Another test that is worth enough, if one is found, and the finds on the way.
    pub(super) fn run(
        mut self,
        solver: &mut Solver,
    ) -> Result<(Option<Rated>, Vec<Find>), Stopped> {
        // A walk places moves well. A climb finds long cascades, where it can solve many boards.
        let climbs_in_four = match self.slot.steps {
            _ if self.slot.group.recipe().bottom_row() => 4,
            _ if self.starts_over => 0,
            ..=climb::QUICK => 2,
            _ => 1,
        };
        let candidates = if self.rng.below(4) < climbs_in_four {
            self.climb(solver)?
        } else {
            self.walk(solver)?
        };
        let new = self.first_fit(solver, candidates)?;
        let new = new.map(|new| Rated::new(solver, new)).transpose()?;
        Ok((new, self.finds))
    }

    /// Keeps `end` for the archive, if it meets an important goal that is wanted of the old test.
    pub(super) fn note(&mut self, solver: &mut Solver, end: &Rated) -> Result<(), Stopped> {
        let mut goals: Vec<_> = end.goals.difference(&self.old.goals).copied().collect();
        goals.retain(|&goal| goal.is_important() && self.gap.worth(goal) > 0);
        goals.sort_unstable();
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
    ) -> Result<Option<Test>, Stopped> {
        let least = self.gap.score(&self.old);
        for new in candidates {
            if new.test != self.old.test
                && (self.starts_over || self.gap.score(&new) >= least)
                && self.slot.figures_fit(solver, &new.test.0)?
            {
                return Ok(Some(new.test));
            }
        }
        Ok(None)
    }
}
