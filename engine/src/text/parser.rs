//! From numbers and line ends to puzzles.

use std::collections::VecDeque;

use super::{Blemish, Cause, TextError, lexer::Grammar};
use crate::{Board, BoardError, Color, ColorError, Puzzle, PuzzleError};

/// A puzzle that has begun.
struct Draft {
    steps: usize,
    board: Board,
    /// How many columns have had their 0.
    columns: usize,
    /// Whether n stood alone on its line, so that each column has a line of its own.
    line_per_column: bool,
}

#[derive(Default)]
pub(super) struct Parser {
    /// Finished puzzles, each with the line it starts on.
    pub(super) ready: VecDeque<(Puzzle, u64)>,
    strict: bool,
    draft: Option<Draft>,
    /// The line on which the latest puzzle starts; 0 before the first.
    start: u64,
    /// The line of the latest number.
    line: u64,
    numbers_on_line: u64,
    /// Whether the latest number was a column's 0.
    closed: bool,
}

impl Parser {
    pub(super) fn new(strict: bool) -> Self {
        Self {
            strict,
            ..Self::default()
        }
    }

    /// Checks that the text may end here.
    pub(super) fn finish(&self) -> Result<(), TextError> {
        let (line, cause) = match &self.draft {
            Some(draft) => (self.line, Cause::MissingColumns(draft.columns)),
            None if self.start == 0 => (1, Cause::Empty),
            None => return Ok(()),
        };
        Err(TextError { line, cause })
    }

    /// Moves an error about a whole board to the line where its puzzle starts.
    pub(super) fn locate(&self, mut error: TextError) -> TextError {
        if let Cause::Puzzle(PuzzleError::NoBlocks | PuzzleError::Run(_)) = error.cause {
            error.line = self.start;
        }
        error
    }

    fn complete(&mut self) -> Result<(), Cause> {
        if let Some(draft) = self.draft.take_if(|draft| draft.columns == Board::WIDTH) {
            let puzzle = Puzzle::new(draft.steps, draft.board)?;
            self.ready.push_back((puzzle, self.start));
        }
        Ok(())
    }
}

impl Grammar for Parser {
    fn number(&mut self, number: i64, line: u64) -> Result<(), Cause> {
        self.line = line;
        self.numbers_on_line += 1;
        let after_column = std::mem::replace(&mut self.closed, number == 0);
        let Some(draft) = &mut self.draft else {
            self.start = line;
            self.draft = Some(Draft {
                steps: Puzzle::check_steps(number)?,
                board: Board::EMPTY,
                columns: 0,
                line_per_column: false,
            });
            return Ok(());
        };

        if draft.line_per_column && after_column && self.numbers_on_line > 1 {
            return Err(Cause::AfterColumn(draft.columns - 1));
        }
        if self.strict && !draft.line_per_column {
            return Err(Blemish::SharedLine.into());
        }
        if number == 0 {
            draft.columns += 1;
            // With a line for each column, wait for the line end: more on that line is an error.
            if draft.line_per_column {
                return Ok(());
            }
            return self.complete();
        }
        let color = u8::try_from(number).ok().and_then(Color::new);
        let color = color.ok_or(BoardError::Color(ColorError(number)))?;
        Ok(draft.board.push(draft.columns, color)?)
    }

    fn line_end(&mut self) -> Result<(), Cause> {
        let numbers = std::mem::take(&mut self.numbers_on_line);
        match &mut self.draft {
            None => Ok(()),
            Some(draft) if draft.line_per_column && !self.closed => {
                Err(Cause::OpenColumn(draft.columns))
            }
            Some(draft) if draft.line_per_column => self.complete(),
            Some(draft) if numbers == 1 => {
                draft.line_per_column = true;
                Ok(())
            }
            Some(_) => Err(Cause::PartialLine),
        }
    }
}
