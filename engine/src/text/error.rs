use std::io;

use super::{
    Blemish,
    lexer::{MAX_DIGITS, MAX_GAP},
};
use crate::{Board, BoardError, Move, Puzzle, PuzzleError};

/// Text that can't be read: where, and why.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TextError {
    pub(super) line: u64,
    pub(super) cause: Cause,
}

impl TextError {
    pub(super) fn new(line: u64, cause: Cause) -> Self {
        Self { line, cause }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// What is wrong with a text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The stream itself failed.
    #[error(transparent)]
    Io(io::Error),
    /// The bytes are not text.
    #[error("this is binary data, or text that is neither UTF-8 nor UTF-16 with a byte order mark")]
    NotText,
    /// A character has no place in the format.
    #[error("expected a number, found {0:?} (U+{code:04X})", code = u32::from(*.0))]
    Character(char),
    /// A number is absurdly long.
    #[error("a number has more than {MAX_DIGITS} digits")]
    HugeNumber,
    /// There is nothing but spacing for too long.
    #[error("more than {MAX_GAP} blank characters in a row")]
    HugeGap,
    /// There is more after a Ctrl-Z.
    #[error("the text goes on after an end-of-file mark (Ctrl-Z)")]
    AfterEnd,
    /// There is not a single number.
    #[error("the text is empty")]
    Empty,
    /// The column with this `x` has no closing 0 on its line.
    #[error("column x = {0} doesn't end with 0 on its line (or that column is missing)")]
    OpenColumn(usize),
    /// The line goes on after the 0 of the column with this `x`.
    #[error("the line goes on after the 0 that ends column x = {0}")]
    AfterColumn(usize),
    /// The text ends after this many columns.
    #[error("expected {width} columns, found {0}", width = Board::WIDTH)]
    MissingColumns(usize),
    /// A line holds more than n, but not a whole puzzle.
    #[error(
        "expected the number of moves alone on its line, or a whole puzzle; \
         is that number missing, or is this a sixth column?"
    )]
    PartialLine,
    /// One puzzle was expected, and another follows.
    #[error("expected one puzzle, found a second")]
    SecondPuzzle,
    /// The columns don't make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The board and n don't make a puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The text is readable, but not in the byte-exact format.
    #[error(transparent)]
    Blemish(#[from] Blemish),
    /// A line of an answer is neither moves nor `-1`.
    #[error("expected moves as `x y g`, or -1 and nothing else")]
    NotMoves,
    /// An answer is far longer than any puzzle allows.
    #[error("the answer is far longer than the limit of {max} moves", max = Puzzle::MAX_STEPS)]
    EndlessAnswer,
    /// Three numbers of an answer name no cell, or no direction.
    #[error("`{x} {y} {g}` is no move: x is 0 to 4, y is 0 to 6, and g is 1 or -1")]
    #[non_exhaustive]
    NoSuchMove {
        /// The column given.
        x: i64,
        /// The row given.
        y: i64,
        /// The direction given.
        g: i64,
        /// The moves that came before.
        earlier: Vec<Move>,
    },
}
