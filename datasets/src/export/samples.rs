//! The puzzles that we make up for a statement. Each comes from a fixed sequence, and is the first
//! there that gives no test away.

use std::collections::HashSet;

use mayan_engine::{Answer, Board, Move, Puzzle};
use mayan_generator::{Algorithm, Generator, Recipe, RecipeBuilder, Seed};
use mayan_solver::Solver;

use super::{
    ExportError,
    test::{self, Test},
};
use crate::input::PuzzleId;

/// The boards of each size that are tried for an example.
const TRIES_PER_SIZE: u64 = 200;

/// A sample for a set that has none: a small puzzle that is within the tests' n.
pub(super) fn invent(tests: &[Test]) -> Result<(Puzzle, Answer), ExportError> {
    let taken: HashSet<_> = (tests.iter().map(|test| PuzzleId::of(&test.puzzle))).collect();
    let steps = test::max_steps(tests).min(3);
    generator("sample", Recipe::builder().steps(steps).blocks(9..=14))
        .puzzles(taken.len() as u64 + 1)
        .map_while(Result::ok)
        .find(|sample| !taken.contains(&PuzzleId::of(sample.puzzle())))
        .map(|sample| (*sample.puzzle(), sample.answer().clone()))
        .ok_or_else(|| ExportError::Request("found no sample that is not among the tests".into()))
}

/// A puzzle for the statement's notes. Its n is 2, but one move can clear its board.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) puzzle: Puzzle,
    pub(super) answer: Answer,
    pub(super) clearing_move: Move,
}

impl Example {
    /// One whose answer starts with a swap of equal colors.
    pub(super) fn with_idle_swap(tests: &[Test]) -> Result<Self, ExportError> {
        Self::find(tests, |board, moves| {
            let is_idle = |&first| board.play(first).is_ok_and(|after| after == board);
            moves.first().is_some_and(is_idle)
        })
    }

    /// One whose answer is `-1`.
    pub(super) fn without_solution(tests: &[Test]) -> Result<Self, ExportError> {
        Self::find(tests, |_, moves| moves.is_empty())
    }

    /// A small one whose board and answer `fit`. No test has its board, with any n, in any colors
    /// or mirrored.
    fn find(tests: &[Test], fit: fn(Board, &[Move]) -> bool) -> Result<Self, ExportError> {
        let boards = tests.iter().map(|test| test.puzzle.board().canonical());
        let taken: HashSet<_> = boards.collect();
        let mut solver = Solver::new();
        for blocks in 6..=20 {
            let generator = generator("example", Recipe::builder().steps(1).blocks(blocks));
            for candidate in (0..TRIES_PER_SIZE).flat_map(|index| generator.puzzle_at(index)) {
                let board = candidate.puzzle().board();
                let puzzle = Puzzle::new(2, board).expect("the board is a puzzle's");
                let answer = solver.answer(&puzzle)?;
                if fit(board, answer.moves()) && !taken.contains(&board.canonical()) {
                    return Ok(Self {
                        puzzle,
                        answer,
                        clearing_move: candidate.answer().moves()[0],
                    });
                }
            }
        }
        let reason = "found no example for the statement that is not among the tests";
        Err(ExportError::Request(reason.into()))
    }
}

fn generator(seed: &str, recipe: RecipeBuilder) -> Generator {
    let recipe = recipe.build().expect("the ranges are valid");
    Generator::new(Seed::new(seed), recipe).with_algorithm(Algorithm::V1)
}
