use mayan_engine::{Answer, Move, Puzzle};

use super::{
    ArrayBoard, Output,
    choice::{IdleSwaps, MoveChoice, Order, Repeat, Skip},
    erasing::Erasing,
    falling::Falling,
    prune::{Memory, Prune},
    run_scan::RunScanBug,
    search::ModelSearch,
    settling::{Physics, Recheck, Timing},
    text::{Printing, Reading},
};

/// What a program does about a board that is empty early, or that it can't clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// It prints the moves so far.
    Early,
    /// It prints the moves so far, and then whatever its arrays hold.
    Padded,
    /// It tries one move, then two, and so on.
    Shortest,
    /// It prints nothing in place of `-1`.
    Silent,
}

/// One way to differ from the plain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deviation {
    Reading(Reading),
    IdleSwaps(IdleSwaps),
    Repeat(Repeat),
    Order(Order),
    RunScanBug(RunScanBug),
    Erasing(Erasing),
    Timing(Timing),
    Recheck(Recheck),
    Ending(Ending),
    Skip(Skip),
    Falling(Falling),
    Prune(Prune),
    Memory(Memory),
    Printing(Printing),
}

/// A plain contest program with some flaws. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    reading: Option<Reading>,
    pub(super) choice: MoveChoice,
    pub(super) physics: Physics,
    pub(super) prune: Option<Prune>,
    pub(super) memory: Option<Memory>,
    pub(super) ending: Option<Ending>,
    printing: Option<Printing>,
}

impl Model {
    /// Up to this n, a model always runs to its end.
    pub const MAX_STEPS: usize = 5;

    /// Adds `deviation`, and says whether its part of the program had none yet.
    pub(super) fn add(&mut self, deviation: Deviation) -> bool {
        match deviation {
            Deviation::Reading(way) => self.reading.replace(way).is_none(),
            Deviation::IdleSwaps(way) => self.choice.idle.replace(way).is_none(),
            Deviation::Repeat(way) => self.choice.repeat.replace(way).is_none(),
            Deviation::Order(way) => self.choice.order.replace(way).is_none(),
            Deviation::RunScanBug(way) => self.physics.scan_bug.replace(way).is_none(),
            Deviation::Erasing(way) => self.physics.erasing.replace(way).is_none(),
            Deviation::Timing(way) => self.physics.timing.replace(way).is_none(),
            Deviation::Recheck(way) => self.physics.recheck.replace(way).is_none(),
            Deviation::Ending(way) => self.ending.replace(way).is_none(),
            Deviation::Skip(way) => self.choice.skip.replace(way).is_none(),
            Deviation::Falling(way) => self.physics.falling.replace(way).is_none(),
            Deviation::Prune(way) => self.prune.replace(way).is_none(),
            Deviation::Memory(way) => self.memory.replace(way).is_none(),
            Deviation::Printing(way) => self.printing.replace(way).is_none(),
        }
    }

    /// What the program prints. Above [`MAX_STEPS`](Self::MAX_STEPS), it may be too slow to tell.
    pub fn run(&self, puzzle: &Puzzle) -> Option<Output> {
        let (steps, grid) = Reading::read(self.reading, puzzle);
        let budget = (steps > Self::MAX_STEPS).then_some(50_000);
        let mut search = ModelSearch::new(*self, budget);
        let deepens = self.ending == Some(Ending::Shortest);
        let first = if deepens { 1 } else { steps };
        for length in first..=steps {
            if search.run(grid, None, length)? {
                let is_padded = self.ending == Some(Ending::Padded) && search.moves.len() < steps;
                return Some(match Printing::print(self.printing, search.moves) {
                    Output::Answer(Answer::Moves(moves)) if is_padded => Output::Garbled(moves),
                    output => output,
                });
            }
        }
        Some(match self.ending {
            Some(Ending::Silent) => Output::Nothing,
            _ => Output::Answer(Answer::Impossible),
        })
    }

    /// Whether the program would try `moves`, and see the board empty after the last one.
    pub(super) fn accepts(&self, puzzle: &Puzzle, moves: &[Move]) -> bool {
        self.replay(puzzle, moves) == Some(moves.len())
    }

    /// Whether the program may print `output` for a puzzle with this `answer`. It takes no search,
    /// and rules out most models.
    pub(super) fn may_print(&self, puzzle: &Puzzle, answer: &Answer, output: &Output) -> bool {
        match output {
            _ if self.printing.is_some() && !output.is_giving_up() => true,
            Output::Garbled(moves) | Output::Answer(Answer::Moves(moves)) => {
                self.replay(puzzle, moves).is_some()
            }
            Output::Nothing if self.ending != Some(Ending::Silent) => false,
            _ => self.memory.is_some() || !self.accepts(puzzle, answer.moves()),
        }
    }

    /// Whether the program would print `moves` as they are.
    pub(super) fn prints_right(&self, moves: &[Move]) -> bool {
        self.printing.is_none() || Printing::print(self.printing, moves.to_vec()).moves() == moves
    }

    /// How many of `moves` it takes to clear the board, if the program would try them and they do.
    fn replay(&self, puzzle: &Puzzle, moves: &[Move]) -> Option<usize> {
        let (steps, mut grid) = Reading::read(self.reading, puzzle);
        let deepens = self.ending == Some(Ending::Shortest);
        let length = if deepens {
            moves.len().min(steps)
        } else {
            steps
        };
        let mut barred = None;
        for (played, &printed) in (1..=length).zip(moves) {
            let (mv, left) = (
                self.choice.meant(grid, barred, printed)?,
                length + 1 - played,
            );
            let (next, cleared) = self.physics.play(grid, mv);
            if let Some(prune) = self.prune
                && (prune.gives_up(grid, left)
                    || prune.rejects(cleared)
                    || self.sticks(grid, mv, left))
            {
                return None;
            }
            if next.is_empty() {
                return Some(played);
            }
            (grid, barred) = (next, self.choice.barred(mv, cleared));
        }
        None
    }

    /// Whether a move before `mv` empties the board too early, and the program leaves it so.
    fn sticks(&self, grid: ArrayBoard, mv: Move, left: usize) -> bool {
        let earlier = || (self.choice.moves(grid, None).into_iter()).take_while(|&it| it != mv);
        self.gets_stuck(left) && earlier().any(|it| self.physics.play(grid, it).0.is_empty())
    }

    /// Whether a move that empties the board, with `left` to make, ends the search of its position.
    pub(super) fn gets_stuck(&self, left: usize) -> bool {
        self.prune == Some(Prune::AfterEarlyClear) && left > 1 && !self.stops_early()
    }

    /// Whether it accepts a board that is empty before the last move.
    pub(super) fn stops_early(&self) -> bool {
        matches!(self.ending, Some(Ending::Early | Ending::Padded))
    }
}
