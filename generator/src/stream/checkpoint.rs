use std::collections::{BTreeMap, HashSet};

use mayan_engine::{Board, Cell, Color, Puzzle};

/// The puzzles that have been made already, for [going on](crate::Generator::resume) from them.
///
/// It keeps 20 to 60 bytes for each.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint(BTreeMap<usize, SeenCandidates>);

impl Checkpoint {
    /// No puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle with its [candidate index](crate::Generated::candidate), and says whether it
    /// is new. For each n, indices must come in rising order.
    pub fn add(&mut self, puzzle: &Puzzle, candidate: u64) -> bool {
        let seen = self.0.entry(puzzle.steps()).or_default();
        seen.add(Some(puzzle.board()), candidate)
    }

    pub(super) fn take(&mut self, steps: usize) -> SeenCandidates {
        self.0.remove(&steps).unwrap_or_default()
    }
}

/// The candidates of one n that have been looked at.
#[derive(Clone, Debug, Default)]
pub(super) struct SeenCandidates {
    /// The index of the next candidate.
    pub(super) next: u64,
    boards: HashSet<u128>,
}

impl SeenCandidates {
    pub(super) fn found(&self) -> u64 {
        self.boards.len() as u64
    }

    /// Records a candidate, and says whether it has a board that wasn't seen before.
    pub(super) fn add(&mut self, board: Option<Board>, candidate: u64) -> bool {
        self.next = candidate.saturating_add(1);
        board.is_some_and(|board| self.boards.insert(packed(board)))
    }
}

/// The canonical board as 35 digits in base 11: exact, and half the size of a board.
fn packed(board: Board) -> u128 {
    let board = board.canonical();
    Cell::all().fold(0, |digits, cell| {
        11 * digits + u128::from(board.get(cell).map_or(0, Color::get))
    })
}
