//! What the tests should show between them.
//!
//! The answer is unique, so a program fails a test as soon as it gets any part of that answer's
//! play wrong: it doesn't try one of the moves, gives up on one of the positions, or misses one of
//! the runs. A goal is one such part. Whoever meets many goals catches mistakes that nobody has
//! modeled. A goal with a number stands for "at least so many", so that coming near it counts.

mod failures;
mod falls;
mod inputs;
mod moves;
mod overlooked;
mod positions;
mod sequences;
#[cfg(test)]
mod tests;
mod traits;
mod twins;
mod unrestored;
mod waves;
mod winners;

use std::iter;

use mayan_engine::{
    Board, Move, Puzzle, Trace,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Solver, Stopped};
pub(super) use moves::pair;
use overlooked::Overlooked;

/// How much a goal counts.
#[derive(Clone, Copy)]
pub(super) enum Weight {
    /// It is one of many alike, and only an odd mistake turns on it alone.
    Low = 2,
    Middle = 10,
    /// A common kind of slip turns on it: a bound that is off by one, or a tempting shortcut.
    High = 24,
    /// As `High`, but it takes a board that is built around it, so it must count for more.
    Rare = 88,
    /// As `Rare`, and one of the likeliest slips turns on it, or several do.
    Vital = 280,
    /// As `Vital`, but the search meets it only if it comes before those.
    Foremost = 540,
    Variant = 560,
}

/// In so many rounds, an important goal that stays unmet gains as much worth as it had at first.
const DOUBLING_ROUNDS: u64 = 14;

/// Colors that become one if a program reads a single digit, keeps three bits, stops at nine, or
/// reads digits in base eight.
const CONFUSED: [(u8, u8); 5] = [(10, 1), (10, 2), (9, 1), (10, 9), (10, 8)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Goal {
    Input(inputs::Goal),
    Position(positions::Goal),
    Move(moves::Goal),
    Sequence(sequences::Goal),
    Wave(waves::Goal),
    Fall(falls::Goal),
    Winner(winners::Goal),
    Failure(failures::Goal),
    /// The test exposes the variant at this place among the algorithm's.
    Variant(usize),
}

impl Goal {
    /// What it counts toward a choice of tests.
    pub(super) fn weight(self) -> u64 {
        self.class() as u64
    }

    /// How many tests should meet it. Several should fill a table of seen boards, since each is one
    /// more chance of a collision.
    pub(super) fn tests_wanted(self) -> usize {
        match self {
            Self::Failure(failures::Goal::Seen(_)) => 3,
            _ => 1,
        }
    }

    /// Whether it gains worth while it is unmet.
    pub(super) fn is_important(self) -> bool {
        !matches!(self.class(), Weight::Low | Weight::Middle)
    }

    /// What it is worth to the search, once it has been unmet for so many `rounds`. Only the
    /// important goals gain, since the many others would crowd them out.
    pub(super) fn worth(self, rounds: u64) -> u64 {
        let rounds = if self.is_important() { rounds } else { 0 };
        self.weight() + self.weight() * rounds / DOUBLING_ROUNDS
    }

    /// The goal that moves before an end with this one are likely to meet, if there is any.
    pub(super) fn leads_to(self) -> Option<Self> {
        match self {
            Self::Position(positions::Goal::Shelf(4)) => {
                Some(Self::Wave(waves::Goal::Needs(Overlooked::LastTriple)))
            }
            Self::Winner(winners::Goal::NoMoveToSpare) => {
                let blind = twins::Blind::Depth { had_more: true };
                Some(Self::Failure(failures::Goal::Twin(blind)))
            }
            _ => None,
        }
    }

    fn class(self) -> Weight {
        match self {
            Self::Input(goal) => goal.weight(),
            Self::Position(goal) => goal.weight(),
            Self::Move(goal) => goal.weight(),
            Self::Sequence(goal) => goal.weight(),
            Self::Wave(goal) => goal.weight(),
            Self::Fall(goal) => goal.weight(),
            Self::Winner(goal) => goal.weight(),
            Self::Failure(goal) => goal.weight(),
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

impl<'a> Step<'a> {
    /// The steps of `traces`, which are an answer or, unless it `is_whole`, the end of one.
    pub(super) fn all(traces: &'a [Trace], is_whole: bool) -> impl Iterator<Item = Self> {
        traces.iter().enumerate().map(move |(place, trace)| Self {
            trace,
            later: &traces[place + 1..],
            is_first: is_whole && place == 0,
        })
    }

    /// Reports the goals that take no search, some of them more than once.
    pub(super) fn own_goals(self, meet: &mut impl FnMut(Goal)) {
        if self.is_first {
            inputs::find(self, &mut |goal| meet(Goal::Input(goal)));
        }
        positions::find(self, &mut |goal| meet(Goal::Position(goal)));
        moves::find(self, &mut |goal| meet(Goal::Move(goal)));
        sequences::find(self, &mut |goal| meet(Goal::Sequence(goal)));
        waves::find(self, &mut |goal| meet(Goal::Wave(goal)));
        falls::find(self, &mut |goal| meet(Goal::Fall(goal)));
    }

    /// Reports those of its own goals that differ the most between moves to the same waves.
    pub(super) fn move_goals(self, meet: &mut impl FnMut(Goal)) {
        if self.later.is_empty() {
            positions::find(self, &mut |goal| meet(Goal::Position(goal)));
        }
        moves::find(self, &mut |goal| meet(Goal::Move(goal)));
        sequences::find(self, &mut |goal| meet(Goal::Sequence(goal)));
    }

    /// Reports the goals that depend on the moves before it in order, which have all failed.
    pub(super) fn failure_goals(self, meet: &mut impl FnMut(Goal)) {
        failures::find(self, &mut |goal| meet(Goal::Failure(goal)));
    }

    /// Reports the goals that depend on what else a search meets.
    pub(super) fn rival_goals(
        self,
        solver: &mut Solver,
        meet: &mut impl FnMut(Goal),
    ) -> Result<(), Stopped> {
        self.failure_goals(meet);
        winners::find(self, solver, &mut |goal| meet(Goal::Winner(goal)))
    }

    /// This move, and those after it.
    fn traces(self) -> impl Iterator<Item = &'a Trace> {
        iter::once(self.trace).chain(self.later)
    }

    /// Whether those moves empty `planes`, if `resolve` is what happens once a move has landed.
    fn empties(self, planes: Planes, resolve: impl Fn(Planes) -> Planes) -> bool {
        empties(self.traces(), planes, resolve)
    }

    /// Whether the answer fails if this move leads to `outcome`.
    fn fails_after(self, outcome: Planes) -> bool {
        outcome != kernel::planes(self.trace.after())
            && !empties(self.later.iter(), outcome, Planes::resolved)
    }

    /// Whether the answer fails if this move stops short of its wave at `place`. Otherwise a later
    /// move makes up for that, by clearing the runs that are left.
    fn needs_wave(self, place: usize) -> bool {
        (wave_planes(self.trace).nth(place)).is_some_and(|planes| self.fails_after(planes))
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
    falls::of_wave(planes, &mut |goal| meet(Goal::Fall(goal)));
}

/// Reports the goals of a `puzzle` whose answer is `-1`.
pub(super) fn of_unsolvable(
    puzzle: &Puzzle,
    solver: &mut Solver,
    meet: &mut impl FnMut(Goal),
) -> Result<(), Stopped> {
    // Most programs don't search a dead end, so what a search would meet there doesn't count.
    if is_dead_end(kernel::planes(puzzle.board())) {
        inputs::of_dead_end(puzzle, &mut |goal| meet(Goal::Input(goal)));
        return Ok(());
    }
    failures::of_unsolvable(puzzle, &mut |goal| meet(Goal::Failure(goal)));
    winners::of_unsolvable(puzzle, solver, &mut |goal| meet(Goal::Winner(goal)))
}

/// The moves of a plain search on `board`, in order, each with the position that it leads to.
fn tried(board: Board) -> impl Iterator<Item = (Move, Planes)> {
    let planes = kernel::planes(board);
    kernel::moves(&planes, planes.all_pairs()).map(move |(mv, pair)| (mv, planes.played(pair)))
}

/// Whether the moves of `traces` can be played on `planes`, and empty it.
fn empties<'a>(
    mut traces: impl Iterator<Item = &'a Trace>,
    planes: Planes,
    resolve: impl Fn(Planes) -> Planes,
) -> bool {
    let play = |planes: Planes, trace: &Trace| {
        let mut moves = kernel::moves(&planes, planes.all_pairs());
        let (_, pair) = moves.find(|&(mv, _)| mv == trace.step())?;
        Some(resolve(planes.moved(pair)))
    };
    (traces.try_fold(planes, play)).is_some_and(|end| end.is_empty())
}

/// The board before each wave of `trace`.
pub(super) fn wave_planes(trace: &Trace) -> impl Iterator<Item = Planes> {
    (trace.waves().iter()).map(|wave| kernel::planes(wave.board()))
}

/// Whether some color has only one block or two.
fn is_dead_end(planes: Planes) -> bool {
    let has_too_few = |cells: u64| cells != 0 && kernel::bits(cells).nth(2).is_none();
    (1..=10).any(|color| has_too_few(planes.cells_of(color)))
}

/// The multiples of `step` from `least` up to `reached`.
fn levels(least: usize, step: usize, reached: usize) -> impl Iterator<Item = u8> {
    (least..=reached).step_by(step).map(|level| level as u8)
}
