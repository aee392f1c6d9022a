use std::collections::{HashSet, VecDeque};

use mayan_engine::{Board, Cell, Color};

use crate::{Generated, generator::Candidate};

/// The sequence of candidates for one n, sifted for distinct puzzles.
#[derive(Debug)]
pub(super) struct Lane {
    pub(super) steps: usize,
    pub(super) wanted: u64,
    /// The index of the next candidate.
    pub(super) next: u64,
    /// Puzzles that wait for their turn.
    pub(super) ready: VecDeque<Generated>,
    /// The work of the latest candidates in a row that brought nothing new.
    pub(super) wasted: u64,
    seen: HashSet<u128>,
}

impl Lane {
    pub(super) fn new(steps: usize, wanted: u64) -> Self {
        Self {
            steps,
            wanted,
            next: 0,
            ready: VecDeque::new(),
            wasted: 0,
            seen: HashSet::new(),
        }
    }

    pub(super) fn found(&self) -> u64 {
        self.seen.len() as u64
    }

    /// Takes the next candidate.
    pub(super) fn sift(&mut self, Candidate { generated, work }: Candidate) {
        self.next += 1;
        match generated {
            Some(generated) if self.seen.insert(fingerprint(generated.puzzle().board())) => {
                self.wasted = 0;
                self.ready.push_back(generated);
            }
            _ => self.wasted += work,
        }
    }
}

/// The canonical board as 35 digits in base 11: exact, and half the size of a board.
fn fingerprint(board: Board) -> u128 {
    let board = board.canonical();
    Cell::all().fold(0, |digits, cell| {
        11 * digits + u128::from(board.get(cell).map_or(0, Color::get))
    })
}
