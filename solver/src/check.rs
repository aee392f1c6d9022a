//! Judging an attempt at a puzzle.

use std::fmt;

use mayan_engine::{
    Answer, Move, Puzzle,
    text::{Cause, TextError},
};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::{NameError, impl_names};

/// What an attempt at a puzzle amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case", parse_err_ty = NameError, parse_err_fn = NameError::new::<Self>)]
#[non_exhaustive]
pub enum Verdict {
    /// The contest's answer.
    Exact,
    /// It clears the board in n moves, but a smaller sequence does too.
    Valid,
    /// A move starts from an empty cell, or is not within the board.
    IllegalMove,
    /// Blocks remain after its n moves.
    BlocksLeft,
    /// The board is empty before the nth move.
    ClearedEarly,
    /// It has more or fewer moves than n.
    WrongLength,
    /// It says `-1`, but a solution exists.
    FalseUnsolvable,
    /// It is neither moves nor `-1`.
    Malformed,
    /// There is nothing to judge.
    Missing,
}

impl_names!(Verdict);

impl Verdict {
    /// Whether the attempt is right, if any solution of n moves will do.
    pub const fn solves(self) -> bool {
        matches!(self, Self::Exact | Self::Valid)
    }
}

/// A verdict with its reason, which is what it prints as.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{reason}")]
pub struct Judgement {
    verdict: Verdict,
    reason: String,
}

impl Judgement {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    fn new(verdict: Verdict, reason: impl fmt::Display) -> Self {
        let reason = reason.to_string();
        Self { verdict, reason }
    }
}

/// Judges `attempt`, the result of parsing someone's answer, given the contest's answer.
///
/// The moves are replayed, and the first thing that goes wrong decides. Text that is not moves, or
/// has more than 1,000 of them, is not replayed.
///
/// ```
/// use mayan_solver::{Solver, Verdict, check};
///
/// let puzzle = "1\n1 1 0\n0\n1 0\n1 0\n0\n".parse()?;
/// let expected = Solver::new().answer(&puzzle)?;
/// let judgement = check(&puzzle, &expected, "1 0 1".parse());
/// assert_eq!(judgement.verdict(), Verdict::IllegalMove);
/// assert_eq!(judgement.to_string(), "move 1 (1 0 1): there is no block at (1, 0)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &Puzzle, expected: &Answer, attempt: Result<Answer, TextError>) -> Judgement {
    match attempt {
        Ok(Answer::Moves(moves)) => judge_moves(puzzle, expected, &moves),
        Ok(Answer::Impossible) if *expected == Answer::Impossible => exact(),
        Ok(Answer::Impossible) => {
            let moves = count(puzzle.steps(), "move");
            let reason = format!("the board can be cleared in exactly {moves}");
            Judgement::new(Verdict::FalseUnsolvable, reason)
        }
        Err(error) => judge_unreadable(puzzle, &error),
    }
}

fn exact() -> Judgement {
    Judgement::new(Verdict::Exact, "this is the contest's answer")
}

fn judge_moves(puzzle: &Puzzle, expected: &Answer, moves: &[Move]) -> Judgement {
    let (steps, found) = (puzzle.steps(), moves.len());
    match replay(puzzle, moves) {
        Err(judgement) => judgement,
        Ok(_) if found != steps => {
            let reason = format!("expected {}, found {found}", count(steps, "move"));
            Judgement::new(Verdict::WrongLength, reason)
        }
        Ok(left @ 1..) => {
            let reason = format!("the last move leaves {}", count(left, "block"));
            Judgement::new(Verdict::BlocksLeft, reason)
        }
        Ok(0) if moves == expected.moves() => exact(),
        Ok(0) => {
            let wanted = expected.moves();
            let detail = match moves.iter().zip(wanted).position(|(a, b)| a != b) {
                Some(i) => format!("has `{}` as move {}, not `{}`", wanted[i], i + 1, moves[i]),
                None => "is another".to_owned(),
            };
            let reason = format!("this clears the board, but the contest's answer {detail}");
            Judgement::new(Verdict::Valid, reason)
        }
    }
}

fn judge_unreadable(puzzle: &Puzzle, error: &TextError) -> Judgement {
    let verdict = match error.cause() {
        Cause::Empty => return Judgement::new(Verdict::Missing, "the answer is empty"),
        Cause::EndlessAnswer => Verdict::WrongLength,
        // Programs that stop early often pad with zeros, so what came before is judged first.
        Cause::NoSuchMove { g, earlier, .. } => match (replay(puzzle, earlier), g) {
            (Err(judgement), _) => return judgement,
            (_, 1 | -1) if earlier.len() >= puzzle.steps() => Verdict::WrongLength,
            (_, 1 | -1) => Verdict::IllegalMove,
            _ => Verdict::Malformed,
        },
        _ => Verdict::Malformed,
    };
    Judgement::new(verdict, error)
}

/// Plays the first n of `moves`, and returns how many blocks are left.
fn replay(puzzle: &Puzzle, moves: &[Move]) -> Result<usize, Judgement> {
    let (steps, mut board) = (puzzle.steps(), puzzle.board());
    for (number, &mv) in (1..=steps).zip(moves) {
        board = board.play(mv).map_err(|error| {
            let reason = format!("move {number} ({mv}): {error}");
            Judgement::new(Verdict::IllegalMove, reason)
        })?;
        if board.is_empty() && number < steps {
            let reason = format!("the board is empty after move {number} of {steps}");
            return Err(Judgement::new(Verdict::ClearedEarly, reason));
        }
    }
    Ok(board.blocks())
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
