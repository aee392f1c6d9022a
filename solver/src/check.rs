//! The one verdict on an answer.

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
}

type Finding = (Verdict, String);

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
    let (verdict, reason) = match attempt {
        Ok(Answer::Moves(moves)) => judge_moves(puzzle, expected, &moves),
        Ok(Answer::Impossible) if *expected == Answer::Impossible => exact(),
        Ok(Answer::Impossible) => {
            let reason = format!(
                "the board can be cleared in exactly {}",
                count(puzzle.steps(), "move")
            );
            (Verdict::FalseUnsolvable, reason)
        }
        Err(error) => judge_unreadable(puzzle, &error),
    };
    Judgement { verdict, reason }
}

fn exact() -> Finding {
    (Verdict::Exact, "this is the contest's answer".to_owned())
}

fn judge_moves(puzzle: &Puzzle, expected: &Answer, moves: &[Move]) -> Finding {
    let left = match replay(puzzle, moves) {
        Ok(left) => left,
        Err(finding) => return finding,
    };
    if moves.len() != puzzle.steps() {
        let reason = format!(
            "expected {}, found {}",
            count(puzzle.steps(), "move"),
            moves.len()
        );
        return (Verdict::WrongLength, reason);
    }
    if left > 0 {
        return (
            Verdict::BlocksLeft,
            format!("the last move leaves {}", count(left, "block")),
        );
    }
    if moves == expected.moves() {
        return exact();
    }
    let difference = (1..)
        .zip(moves.iter().zip(expected.moves()))
        .find(|(_, (a, b))| a != b);
    let detail = match difference {
        Some((number, (given, wanted))) => {
            format!("has `{wanted}` as move {number}, not `{given}`")
        }
        None => "is another".to_owned(),
    };
    (
        Verdict::Valid,
        format!("this clears the board, but the contest's answer {detail}"),
    )
}

fn judge_unreadable(puzzle: &Puzzle, error: &TextError) -> Finding {
    match error.cause() {
        Cause::Empty => (Verdict::Missing, "the answer is empty".to_owned()),
        Cause::EndlessAnswer => (Verdict::WrongLength, error.to_string()),
        // Programs that stop early often pad with zeros, so what came before is judged first.
        Cause::NoSuchMove { g, earlier, .. } => {
            replay(puzzle, earlier).err().unwrap_or_else(|| {
                let verdict = match g {
                    1 | -1 if earlier.len() >= puzzle.steps() => Verdict::WrongLength,
                    1 | -1 => Verdict::IllegalMove,
                    _ => Verdict::Malformed,
                };
                (verdict, error.to_string())
            })
        }
        _ => (Verdict::Malformed, error.to_string()),
    }
}

/// Plays the first n of `moves`, and returns how many blocks are left.
fn replay(puzzle: &Puzzle, moves: &[Move]) -> Result<usize, Finding> {
    let mut board = puzzle.board();
    for (number, &step) in (1..=puzzle.steps()).zip(moves) {
        board = board.play(step).map_err(|error| {
            (
                Verdict::IllegalMove,
                format!("move {number} ({step}): {error}"),
            )
        })?;
        if board.is_empty() && number < puzzle.steps() {
            let reason = format!(
                "the board is empty after move {number} of {}",
                puzzle.steps()
            );
            return Err((Verdict::ClearedEarly, reason));
        }
    }
    Ok(board.blocks())
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
