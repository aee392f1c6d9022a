use std::{fmt, io::Read, str::FromStr};

use super::{Cause, TextError, decode::Characters, lexer::Lexer, parser::Parser, strict::Style};
use crate::Puzzle;

/// The puzzles in a stream, one after another, read in constant memory.
///
/// A puzzle is yielded as soon as its last line has arrived, and the lower bound of
/// [`size_hint`](Iterator::size_hint) is the number that can be had without reading again. The
/// first error ends the iteration. A stream without a puzzle is an error.
pub struct Reader<R> {
    characters: Characters<R>,
    style: Option<Style>,
    lexer: Lexer,
    parser: Parser,
    ended: bool,
    error: Option<TextError>,
    line: u64,
}

impl<R: Read> Reader<R> {
    /// Reads `source` leniently. It needs no buffering.
    pub fn new(source: R) -> Self {
        Self::with_style(source, None)
    }

    /// Holds `source` to the byte-exact format, which is what puzzles print as.
    pub fn strict(source: R) -> Self {
        Self::with_style(source, Some(Style::default()))
    }

    fn with_style(source: R, style: Option<Style>) -> Self {
        Self {
            characters: Characters::new(source, style.is_none()),
            style,
            lexer: Lexer::default(),
            parser: Parser::new(style.is_some()),
            ended: false,
            error: None,
            line: 0,
        }
    }

    /// The line on which the puzzle last yielded starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Reads the one puzzle that the stream holds.
    ///
    /// # Errors
    ///
    /// If the text is anything but one puzzle.
    pub fn single(mut self) -> Result<Puzzle, TextError> {
        let first = self.next().transpose()?;
        let (line, cause) = match (first, self.next().transpose()?) {
            (Some(puzzle), None) => return Ok(puzzle),
            (Some(_), Some(_)) => (self.line, Cause::SecondPuzzle),
            (None, _) => (self.line.max(1), Cause::Empty),
        };
        Err(TextError { line, cause })
    }

    /// Reads once, and returns whether the stream goes on.
    fn pump(&mut self) -> Result<bool, Cause> {
        let more = self.characters.pump(|c| {
            if let Some(style) = &mut self.style {
                style.push(c)?;
            }
            self.lexer.push(c, &mut self.parser)
        })?;
        if !more {
            self.style.map_or(Ok(()), Style::finish)?;
            self.lexer.finish(&mut self.parser)?;
        }
        Ok(more)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parser.ready.is_empty() && !self.ended {
            self.error = match self.pump() {
                Ok(true) => continue,
                Ok(false) => self.parser.finish().err(),
                Err(cause) => Some(self.parser.locate(self.lexer.error(cause))),
            };
            self.ended = true;
        }
        let Some((puzzle, line)) = self.parser.ready.pop_front() else {
            return self.error.take().map(Err);
        };
        self.line = line;
        Some(Ok(puzzle))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let ready = self.parser.ready.len() + usize::from(self.error.is_some());
        (ready, self.ended.then_some(ready))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}

impl FromStr for Puzzle {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Reader::new(text.as_bytes()).single()
    }
}
