use mayan_engine::{
    Answer, Board, Move, Puzzle,
    text::{Cause, TextError},
};

use super::{
    ArrayBoard,
    choice::{IdleSwaps, MoveChoice, Order, Repeat},
    erasing::Erasing,
    run_scan::RunScanBug,
    search::ModelSearch,
    settling::{Physics, Recheck, Timing},
};

/// What a program printed, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Moves, or `-1`.
    Answer(Answer),
    /// These moves, and then junk.
    Garbled(Vec<Move>),
    /// Nothing at all.
    Nothing,
}

impl Output {
    /// The output that was parsed to `attempt`.
    pub fn new(attempt: &Result<Answer, TextError>) -> Self {
        match attempt.as_ref().map_err(TextError::cause) {
            Ok(answer) => Self::Answer(answer.clone()),
            Err(Cause::Empty) => Self::Nothing,
            Err(Cause::NoSuchMove { earlier, .. }) => Self::Garbled(earlier.clone()),
            Err(_) => Self::Garbled(Vec::new()),
        }
    }

    pub(super) fn moves(&self) -> &[Move] {
        match self {
            Self::Answer(answer) => answer.moves(),
            Self::Garbled(moves) => moves,
            Self::Nothing => &[],
        }
    }

    /// Whether this could be a model's `prediction`. Junk may happen to read as moves.
    pub(super) fn fits(&self, prediction: &Self) -> bool {
        match (self, prediction) {
            (Self::Answer(answer), Self::Garbled(start)) if answer.moves() == start => false,
            (_, Self::Garbled(start)) => self.moves().starts_with(start),
            _ => self == prediction,
        }
    }
}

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
    ReadsSeven,
    IdleSwaps(IdleSwaps),
    Repeat(Repeat),
    Order(Order),
    RunScanBug(RunScanBug),
    Erasing(Erasing),
    Timing(Timing),
    Recheck(Recheck),
    Ending(Ending),
}

/// A plain contest program with some flaws. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    reads_seven: bool,
    pub(super) choice: MoveChoice,
    pub(super) physics: Physics,
    pub(super) ending: Option<Ending>,
}

impl Model {
    /// Up to this n, a model always runs to its end.
    pub const MAX_STEPS: usize = 5;

    /// Adds `deviation`, and says whether its part of the program had none yet.
    pub(super) fn add(&mut self, deviation: Deviation) -> bool {
        match deviation {
            Deviation::ReadsSeven => !std::mem::replace(&mut self.reads_seven, true),
            Deviation::IdleSwaps(way) => self.choice.idle.replace(way).is_none(),
            Deviation::Repeat(way) => self.choice.repeat.replace(way).is_none(),
            Deviation::Order(way) => self.choice.order.replace(way).is_none(),
            Deviation::RunScanBug(way) => self.physics.scan_bug.replace(way).is_none(),
            Deviation::Erasing(way) => self.physics.erasing.replace(way).is_none(),
            Deviation::Timing(way) => self.physics.timing.replace(way).is_none(),
            Deviation::Recheck(way) => self.physics.recheck.replace(way).is_none(),
            Deviation::Ending(way) => self.ending.replace(way).is_none(),
        }
    }

    /// What the program prints. Above [`MAX_STEPS`](Self::MAX_STEPS), it may be too slow to tell.
    pub fn run(&self, puzzle: &Puzzle) -> Option<Output> {
        let steps = puzzle.steps();
        let mut search = ModelSearch {
            choice: self.choice,
            physics: self.physics,
            stops_early: matches!(self.ending, Some(Ending::Early | Ending::Padded)),
            budget: (steps > Self::MAX_STEPS).then_some(50_000),
            ..ModelSearch::default()
        };
        let deepens = self.ending == Some(Ending::Shortest);
        let first = if deepens { 1 } else { steps };
        for length in first..=steps {
            if search.run(self.read(puzzle.board()), None, length)? {
                let moves = search.moves;
                return Some(match self.ending {
                    Some(Ending::Padded) if moves.len() < steps => Output::Garbled(moves),
                    _ => Output::Answer(Answer::Moves(moves)),
                });
            }
        }
        Some(match self.ending {
            Some(Ending::Silent) => Output::Nothing,
            _ => Output::Answer(Answer::Impossible),
        })
    }

    /// How many of `moves` it takes to clear the board, if the program would try them and they do.
    pub(super) fn replay(&self, puzzle: &Puzzle, moves: &[Move]) -> Option<usize> {
        let (mut grid, mut barred) = (self.read(puzzle.board()), None);
        for (played, &printed) in (1..).zip(moves) {
            let mv = self.choice.meant(grid, barred, printed)?;
            let (next, cleared) = self.physics.play(grid, mv);
            if next.is_empty() {
                return Some(played);
            }
            (grid, barred) = (next, self.choice.barred(mv, cleared));
        }
        None
    }

    fn read(&self, board: Board) -> ArrayBoard {
        let mut grid = ArrayBoard::from(board);
        if self.reads_seven {
            // The 0 after a full column is taken for the next column, and the rest move right.
            for x in 1..Board::WIDTH {
                if !grid.0[x - 1].contains(&0) {
                    grid.0[x..].rotate_right(1);
                    grid.0[x].fill(0);
                }
            }
        }
        grid
    }
}
