use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{Board, CellSet};

/// A board to clear in exactly `steps` moves. The board has blocks, and no run.
///
/// A puzzle prints and parses as contest text, and serializes as `steps` and `columns`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, derive_more::Display,
)]
#[display("{steps}\n{board}")]
pub struct Puzzle {
    pub(crate) steps: usize,
    #[serde(rename = "columns")]
    pub(crate) board: Board,
}

impl Puzzle {
    /// The most moves that a puzzle may ask for.
    pub const MAX_STEPS: usize = 30;

    /// The puzzle of clearing `board` in exactly `steps` moves.
    ///
    /// # Errors
    ///
    /// If `steps` is not from 1 to 30, or the board is empty or has a run.
    pub fn new(steps: usize, board: Board) -> Result<Self, PuzzleError> {
        Self::check_steps(i64::try_from(steps).unwrap_or(i64::MAX))?;
        if board.is_empty() {
            Err(PuzzleError::NoBlocks)
        } else if board.runs().is_empty() {
            Ok(Self { steps, board })
        } else {
            Err(PuzzleError::Run(board.runs()))
        }
    }

    pub(crate) fn check_steps(steps: i64) -> Result<usize, PuzzleError> {
        usize::try_from(steps)
            .ok()
            .filter(|steps| (1..=Self::MAX_STEPS).contains(steps))
            .ok_or(PuzzleError::Steps(steps))
    }

    /// The number of moves: the contest's n.
    pub const fn steps(&self) -> usize {
        self.steps
    }

    /// The starting board.
    pub const fn board(&self) -> Board {
        self.board
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Puzzle")]
        struct Unchecked {
            steps: usize,
            columns: Board,
        }

        let Unchecked { steps, columns } = Unchecked::deserialize(deserializer)?;
        Self::new(steps, columns).map_err(de::Error::custom)
    }
}

/// Why a board and a number of moves don't make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of moves is out of range.
    #[error("expected a number of moves from 1 to {max}, found {0}", max = Puzzle::MAX_STEPS)]
    Steps(i64),
    /// The board is empty.
    #[error("the board has no blocks")]
    NoBlocks,
    /// These cells form a run before the first move.
    #[error("the starting board already has a run, at {0}")]
    Run(CellSet),
}
