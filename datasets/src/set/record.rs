use mayan_engine::{Answer, Puzzle, PuzzleId};

/// A puzzle, ready to be written to a set.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) id: PuzzleId,
    /// Its line of JSONL, or its answer file.
    pub(super) text: String,
}

impl Record {
    pub(super) fn new(puzzle: Puzzle, text: String) -> Self {
        let id = PuzzleId::of(&puzzle);
        Self { puzzle, id, text }
    }

    /// The record of a test in contest files.
    pub(crate) fn test(puzzle: &Puzzle, answer: &Answer) -> Self {
        Self::new(*puzzle, answer.to_string())
    }
}
