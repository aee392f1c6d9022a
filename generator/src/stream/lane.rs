use std::collections::VecDeque;

use super::checkpoint::Sifted;
use crate::{Generated, generator::Candidate};

/// The sequence of candidates for one n, sifted for distinct puzzles.
#[derive(Debug)]
pub(super) struct Lane {
    pub(super) steps: usize,
    pub(super) wanted: u64,
    /// How many puzzles came from a checkpoint, and are not dealt again.
    pub(super) inherited: u64,
    pub(super) sifted: Sifted,
    /// Puzzles that wait for their turn.
    pub(super) ready: VecDeque<Generated>,
    /// The work of the latest candidates in a row that brought nothing new.
    pub(super) wasted: u64,
}

impl Lane {
    pub(super) fn new(steps: usize, wanted: u64, sifted: Sifted) -> Self {
        Self {
            steps,
            wanted,
            inherited: sifted.found(),
            sifted,
            ready: VecDeque::new(),
            wasted: 0,
        }
    }

    /// Takes the candidate with this `index`.
    pub(super) fn sift(&mut self, index: u64, Candidate { generated, work }: Candidate) {
        let board = generated.as_ref().map(|made| made.puzzle().board());
        if self.sifted.add(board, index) {
            self.wasted = 0;
            self.ready.extend(generated);
        } else {
            self.wasted += work;
        }
    }
}
