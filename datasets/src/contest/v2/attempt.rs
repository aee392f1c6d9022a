//! A few tries for a better test, each from the best so far.

use mayan_solver::{Solver, Stopped};

use super::{
    archive::Find,
    gap::Gap,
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
        let mut goals = end.important_goals();
        goals.retain(|&goal| !self.old.goals.contains(&goal) && self.gap.worth(goal) > 0);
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

#[cfg(test)]
mod tests {
    use mayan_engine::Puzzle;
    use mayan_generator::Seed;
    use mayan_solver::Kind;

    use super::*;
    use crate::{
        contest::v2::{goals::Goal, variants},
        plan::Plan,
    };

    /// An attempt at a tight test like `puzzle`, where no other test meets any goal.
    fn attempt(solver: &mut Solver, puzzle: &str) -> Attempt {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let (steps, answer) = (puzzle.steps(), solver.answer(&puzzle).unwrap());
        let plan = format!("[[group]]\nscore = 1\nsteps = {steps}");
        let no_variants = (0..variants().len()).map(|place| (Goal::Variant(place), 0));
        Attempt {
            slot: Slot {
                group: plan.parse::<Plan>().unwrap().groups()[0].clone(),
                turn: 0,
                steps,
                kind: Kind::Tight,
            },
            old: Rated::new(solver, (puzzle, answer)).unwrap(),
            starts_over: false,
            repaints: false,
            lead: None,
            gap: Gap::new(no_variants.collect(), 0),
            finds: Vec::new(),
            rng: SplitMix::new(&Seed::new("attempt"), 0, 0),
        }
    }

    #[test]
    fn annealing_makes_an_end_worth_more_in_as_many_moves() {
        let solver = &mut Solver::new();
        let mut attempt = attempt(solver, "1  1 0  1 0  0  1 0  0");
        let old = attempt.old.clone();
        let board = attempt.polished(solver, &old).unwrap().unwrap();
        let puzzle = Puzzle::new(1, board).unwrap();
        let answer = solver.answer(&puzzle).unwrap();
        let new = Rated::new(solver, (puzzle, answer)).unwrap();
        assert_eq!(new.traces.len(), 1);
        assert!(new.traces[0].waves().len() > 1);
        assert!(attempt.gap.score(&new) > attempt.gap.score(&old));
    }

    #[test]
    fn repainting_keeps_the_answer_and_the_heights() {
        let solver = &mut Solver::new();
        let mut attempt = attempt(
            solver,
            "3  1 1 2 2 1 2 2 0  2 2 1 1 2 1 2 0  1 2 2 1 2 2 1 0  1 1 2 2 1 1 2 0  2 2 1 1 2 2 0",
        );
        let (new, old) = (attempt.repaint(solver).unwrap().remove(0), &attempt.old);
        assert_eq!(solver.answer(&new.test.0).unwrap(), old.test.1);
        assert!((0..5).all(|x| new.board().height(x) == old.board().height(x)));
        assert!(attempt.gap.score(&new) > attempt.gap.score(old));
    }
}
