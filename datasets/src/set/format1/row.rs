use mayan_engine::{Answer, Board, Puzzle, PuzzleId};
use mayan_solver::{Bits, Count, Figures, Kind, Tier};
use serde::Serialize;

/// A puzzle as a row of JSONL. Its serialized form is that of set format 1.
///
/// Every row has the same keys and types, and no null.
///
/// ```
/// use mayan_datasets::set::Row;
/// use mayan_solver::Solver;
///
/// let puzzle = "1  1 0  0  0  0  0".parse()?;
/// let mut solver = Solver::new();
/// let row = Row::new(&puzzle, &solver.answer(&puzzle)?, &solver.figures(&puzzle)?);
/// let json = serde_json::to_string(&row)?;
/// assert!(json.ends_with(r#""min_moves":-1,"solutions":0,"blind_bits":0.0,"tier":"unsolvable"}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub(in crate::set) id: PuzzleId,
    steps: usize,
    kind: Kind,
    blocks: usize,
    colors: usize,
    columns: Board,
    input: String,
    answer: String,
    min_moves: i8,
    solutions: Count,
    blind_bits: Bits,
    tier: Tier,
}

impl Row {
    /// The row of `puzzle`, given its contest answer and its figures.
    pub fn new(puzzle: &Puzzle, answer: &Answer, figures: &Figures) -> Self {
        let board = puzzle.board();
        let min_moves = figures.min_moves().and_then(|moves| moves.try_into().ok());
        Self {
            id: PuzzleId::of(puzzle),
            steps: puzzle.steps(),
            kind: figures.kind(),
            blocks: board.blocks(),
            colors: board.colors(),
            columns: board,
            input: puzzle.to_string(),
            answer: answer.to_string(),
            min_moves: min_moves.unwrap_or(-1),
            solutions: figures.solutions(),
            blind_bits: figures.blind_bits(),
            tier: figures.tier(),
        }
    }
}
