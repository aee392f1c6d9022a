//! What the tests should show between them.
//!
//! The answer is unique, so a program fails a test as soon as it gets any part of that answer's
//! play wrong: it doesn't try one of the moves, gives up on one of the positions, or misses one of
//! the runs. A goal is one such part. Whoever meets many goals catches mistakes that nobody has
//! modeled. A goal with a number stands for "at least so many", so that coming near it counts.

mod moves;
mod positions;
mod rivals;
mod traits;
mod twins;
mod unrestored;
mod waves;

use mayan_engine::{Puzzle, Trace, kernel::Planes};
use mayan_solver::{Solver, Stopped};

/// How much a goal counts.
#[derive(Clone, Copy)]
pub(super) enum Weight {
    /// It is one of many alike, and only an odd mistake turns on it alone.
    Low = 1,
    Middle = 4,
    /// A common kind of slip turns on it: a bound that is off by one, or a tempting shortcut.
    High = 24,
    /// As `High`, but it takes a board that is built around it, so it must count from the start.
    Rare = 96,
    Variant = 560,
}

/// Colors that become one if a program reads a single digit, or keeps three bits.
const CONFUSED: [(u8, u8); 3] = [(10, 1), (10, 2), (9, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Goal {
    Position(positions::Goal),
    Move(moves::Goal),
    Wave(waves::Goal),
    Rival(rivals::Goal),
    /// The test exposes the variant at this place among the algorithm's.
    Variant(usize),
}

impl Goal {
    /// What it counts toward a choice of tests. A rare goal catches no more for being rare.
    pub(super) fn weight(self) -> u64 {
        (self.class() as u64).min(Weight::High as u64)
    }

    /// Whether it gains worth while it is unmet.
    pub(super) fn is_important(self) -> bool {
        !matches!(self.class(), Weight::Low | Weight::Middle)
    }

    /// What it is worth to the search, once it has been unmet for so many `rounds`. Only the
    /// important goals gain, since the many others would crowd them out.
    pub(super) fn worth(self, rounds: u64) -> u64 {
        let gain = match self.class() {
            Weight::Low | Weight::Middle => 0,
            Weight::High => 6,
            Weight::Rare => 16,
            Weight::Variant => 40,
        };
        self.class() as u64 + gain * rounds
    }

    fn class(self) -> Weight {
        match self {
            Self::Position(goal) => goal.weight(),
            Self::Move(goal) => goal.weight(),
            Self::Wave(goal) => goal.weight(),
            Self::Rival(goal) => goal.weight(),
            Self::Variant(_) => Weight::Variant,
        }
    }
}

/// Where in the answer a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Turn {
    First,
    Middle,
    Last,
}

/// A move of an answer, with those after it. Its goals don't depend on the moves before it, so
/// they are known as soon as a walk has taken it back.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) trace: &'a Trace,
    pub(super) later: &'a [Trace],
    /// Whether its board is the test's input.
    pub(super) is_first: bool,
}

impl Step<'_> {
    /// Reports the goals that take no search, some of them more than once.
    pub(super) fn own_goals(self, meet: &mut impl FnMut(Goal)) {
        positions::find(self, &mut |goal| meet(Goal::Position(goal)));
        self.move_goals(meet);
        waves::find(self, &mut |goal| meet(Goal::Wave(goal)));
    }

    /// Reports those of its own goals that differ between moves to the same waves.
    pub(super) fn move_goals(self, meet: &mut impl FnMut(Goal)) {
        moves::find(self, &mut |goal| meet(Goal::Move(goal)));
    }

    /// Reports the goals that depend on what else a search meets.
    pub(super) fn rival_goals(
        self,
        solver: &mut Solver,
        meet: &mut impl FnMut(Goal),
    ) -> Result<(), Stopped> {
        rivals::find(self, solver, &mut |goal| meet(Goal::Rival(goal)))
    }

    fn turn(self) -> Turn {
        match self.later {
            [] => Turn::Last,
            _ if self.is_first => Turn::First,
            _ => Turn::Middle,
        }
    }
}

/// Reports the goals of the wave that is about to vanish from `planes`.
pub(super) fn of_wave(planes: Planes, meet: &mut impl FnMut(Goal)) {
    waves::of_wave(planes, &mut |goal| meet(Goal::Wave(goal)));
}

/// Reports the goals of a `puzzle` whose answer is `-1`.
pub(super) fn of_unsolvable(
    puzzle: &Puzzle,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    rivals::of_unsolvable(puzzle, solver, &mut |goal| meet(Goal::Rival(goal)))
}

/// The multiples of `step` from `least` up to `reached`.
fn levels(least: usize, step: usize, reached: usize) -> impl Iterator<Item = u8> {
    (least..=reached).step_by(step).map(|level| level as u8)
}
