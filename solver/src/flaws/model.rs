use mayan_engine::{Answer, Board, Move, Puzzle};

use super::{
    ArrayBoard, Output, Variant,
    choice::{Choice, Idle, Order, Repeat},
    erasing::Erasing,
    search::Search,
    settling::{Physics, Recheck, Timing},
    sight::Sight,
};

/// What a program makes of a board that is empty early, or that it can't clear.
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
    Idle(Idle),
    Repeat(Repeat),
    Order(Order),
    Sight(Sight),
    Erasing(Erasing),
    Timing(Timing),
    Recheck(Recheck),
    Ending(Ending),
}

/// A plain contest program with some flaws. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    reads_seven: Option<()>,
    pub(super) choice: Choice,
    pub(super) physics: Physics,
    pub(super) ending: Option<Ending>,
}

impl Model {
    /// Up to this n, a model always runs to its end.
    pub const MAX_STEPS: usize = 5;

    /// The model with all of `variants`, unless two of them rewrite the same part of the program.
    pub fn new(variants: &[&Variant]) -> Option<Self> {
        let mut model = Self::default();
        let fits = variants.iter().all(|variant| match variant.deviation {
            Deviation::ReadsSeven => model.reads_seven.replace(()).is_none(),
            Deviation::Idle(way) => model.choice.idle.replace(way).is_none(),
            Deviation::Repeat(way) => model.choice.repeat.replace(way).is_none(),
            Deviation::Order(way) => model.choice.order.replace(way).is_none(),
            Deviation::Sight(way) => model.physics.sight.replace(way).is_none(),
            Deviation::Erasing(way) => model.physics.erasing.replace(way).is_none(),
            Deviation::Timing(way) => model.physics.timing.replace(way).is_none(),
            Deviation::Recheck(way) => model.physics.recheck.replace(way).is_none(),
            Deviation::Ending(way) => model.ending.replace(way).is_none(),
        });
        fits.then_some(model)
    }

    /// What the program prints. Above [`MAX_STEPS`](Self::MAX_STEPS), it may be too slow to tell.
    pub fn run(&self, puzzle: &Puzzle) -> Option<Output> {
        let steps = puzzle.steps();
        let budget = (steps > Self::MAX_STEPS).then_some(50_000);
        let mut search = Search::new(self, budget);
        let first = match self.ending {
            Some(Ending::Shortest) => 1,
            _ => steps,
        };
        for length in first..=steps {
            if let Some(moves) = search.first(self.read(puzzle.board()), length).ok()? {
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
            let step = self.choice.meant(grid, barred, printed)?;
            let (next, cleared) = self.physics.play(grid, step);
            if next.is_empty() {
                return Some(played);
            }
            (grid, barred) = (next, self.choice.barred(step, cleared));
        }
        None
    }

    fn read(&self, board: Board) -> ArrayBoard {
        let mut grid = ArrayBoard::from(board);
        if self.reads_seven.is_some() {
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
