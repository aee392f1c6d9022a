use crate::{Board, CellSet, Move, PlayError, kernel::Grid};

/// One move, wave by wave.
///
/// ```
/// use mayan_engine::{Board, Cell, Direction, Move};
///
/// let board = Board::from_columns([&[1, 2][..], &[1, 2], &[2, 2], &[1], &[]])?;
/// let trace = board.trace(Move::new(Cell::new(2, 0).unwrap(), Direction::Right))?;
/// assert_eq!(trace.waves().len(), 1);
/// assert_eq!(trace.waves()[0].vanishing().len(), 6);
/// assert_eq!(trace.after().blocks(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    before: Board,
    step: Move,
    waves: Vec<Wave>,
    after: Board,
}

impl Trace {
    /// The board that the move is played on.
    pub fn before(&self) -> Board {
        self.before
    }

    /// The move.
    pub fn step(&self) -> Move {
        self.step
    }

    /// The waves of vanishing blocks, first to last. A quiet move has none.
    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    /// The board once everything has come to rest.
    pub fn after(&self) -> Board {
        self.after
    }
}

/// The moment when all blocks have landed and some are about to vanish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave(Board);

impl Wave {
    /// The board, with the vanishing blocks still on it.
    pub fn board(&self) -> Board {
        self.0
    }

    /// The blocks that vanish.
    pub fn vanishing(&self) -> CellSet {
        self.0.runs()
    }
}

impl Board {
    /// Plays `step` like [`play`](Self::play), keeping each wave.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn trace(&self, step: Move) -> Result<Trace, PlayError> {
        let mut waves = Vec::new();
        let landed = self.land(step)?;
        let after = landed.cascade(|&planes, _| waves.push(Wave(Self(planes))));
        Ok(Trace {
            before: *self,
            step,
            waves,
            after: Self(after),
        })
    }
}
