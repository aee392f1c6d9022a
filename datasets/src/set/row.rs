use mayan_engine::{Answer, Board, Puzzle};
use mayan_solver::{Bits, Count, Figures, Kind, Solver, Stopped, Tier};
use serde::Serialize;

use crate::input::PuzzleId;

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
    id: PuzzleId,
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

/// A puzzle, ready to be written to a set.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) puzzle: Puzzle,
    pub(super) id: PuzzleId,
    /// Its line of JSONL, or its answer file.
    pub(super) text: Vec<u8>,
}

impl Record {
    /// A row if there are `figures`, and else a test.
    pub(super) fn new(puzzle: &Puzzle, answer: &Answer, figures: Option<&Figures>) -> Self {
        let Some(figures) = figures else {
            return Self::of_text(*puzzle, answer.to_string().into());
        };
        let row = Row::new(puzzle, answer, figures);
        let mut text = Vec::with_capacity(512);
        serde_json::to_writer(&mut text, &row).expect("a row is plain data");
        text.push(b'\n');
        Self {
            puzzle: *puzzle,
            id: row.id,
            text,
        }
    }

    /// Solves `puzzle`, for a row or for a test.
    pub(super) fn solve(
        puzzle: &Puzzle,
        as_row: bool,
        solver: &mut Solver,
    ) -> Result<Self, Stopped> {
        let figures = as_row.then(|| solver.figures(puzzle)).transpose()?;
        Ok(Self::new(puzzle, &solver.answer(puzzle)?, figures.as_ref()))
    }

    pub(super) fn of_text(puzzle: Puzzle, text: Vec<u8>) -> Self {
        let id = PuzzleId::of(&puzzle);
        Self { puzzle, id, text }
    }
}
