//! From numbers and line ends to an answer.

use std::{io::Read, str::FromStr};

use super::{
    Cause, TextError,
    decode::{decoder, read_available},
    lexer::{Grammar, Lexer},
};
use crate::{Answer, Cell, Direction, Move};

/// Far more than any puzzle needs: an answer that is merely too long can still be judged.
const MAX_MOVES: usize = 1000;

/// Reads one answer, as leniently as puzzles are read. A line holds whole moves, or `-1`.
///
/// # Errors
///
/// If the text is anything but one answer.
pub fn read_answer(source: impl Read) -> Result<Answer, TextError> {
    let mut source = decoder(source, true);
    let mut lexer = Lexer::default();
    let mut parser = AnswerParser::default();
    let mut read = || {
        while read_available(&mut source, |c| lexer.push(c, &mut parser))? {}
        lexer.finish(&mut parser)
    };
    read().map_err(|cause| lexer.error(cause))?;
    parser.answer.ok_or(TextError::new(1, Cause::Empty))
}

impl FromStr for Answer {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        read_answer(text.as_bytes())
    }
}

#[derive(Default)]
struct AnswerParser {
    answer: Option<Answer>,
    /// The numbers of a move that has begun.
    pending: Vec<i64>,
}

impl Grammar for AnswerParser {
    fn number(&mut self, number: i64, _line: u64) -> Result<(), Cause> {
        let &[x, y] = self.pending.as_slice() else {
            self.pending.push(number);
            return Ok(());
        };
        self.pending.clear();
        let Answer::Moves(moves) = self.answer.get_or_insert(Answer::Moves(Vec::new())) else {
            return Err(Cause::NotMoves);
        };
        if moves.len() == MAX_MOVES {
            return Err(Cause::EndlessAnswer);
        }
        let step = to_move(x, y, number).ok_or_else(|| Cause::NoSuchMove {
            x,
            y,
            g: number,
            earlier: moves.clone(),
        })?;
        moves.push(step);
        Ok(())
    }

    fn line_end(&mut self) -> Result<(), Cause> {
        match self.pending[..] {
            [] => {}
            [-1] if self.answer.is_none() => self.answer = Some(Answer::Impossible),
            _ => return Err(Cause::NotMoves),
        }
        self.pending.clear();
        Ok(())
    }
}

fn to_move(x: i64, y: i64, g: i64) -> Option<Move> {
    let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?)?;
    match g {
        1 => Some(Move::new(cell, Direction::Right)),
        -1 => Some(Move::new(cell, Direction::Left)),
        _ => None,
    }
}
