use std::{
    io::{BufRead, Read},
    str::FromStr,
};

use super::{
    Cause, TextError,
    decode::{Decoded, decoder, read_available},
    lexer::Lexer,
    parser::Parser,
    strict::Style,
};
use crate::Puzzle;

/// The puzzles in a stream, one after another, read in constant memory.
///
/// A puzzle is yielded as soon as its last line has arrived, and the lower bound of
/// [`size_hint`](Iterator::size_hint) is the number that can be had without reading again. The
/// first error ends the iteration. A stream without a puzzle is an error.
#[derive(derive_more::Debug)]
#[debug("Reader {{ line: {line}, .. }}")]
pub struct Reader<R> {
    source: Decoded<R>,
    /// The check of the byte-exact format, if reading is strict.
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
            source: decoder(source, style.is_none()),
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

    /// How many items can be had without reading again.
    pub fn ready(&self) -> usize {
        self.parser.ready.len() + usize::from(self.error.is_some())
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
    fn read_more(&mut self) -> Result<bool, Cause> {
        if let Some(style @ Style::Start) = &mut self.style {
            style.start(self.source.fill_buf().map_err(Cause::Io)?)?;
        }
        let more = read_available(&mut self.source, |c| {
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
            self.error = match self.read_more() {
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
        (self.ready(), self.ended.then_some(self.ready()))
    }
}

impl FromStr for Puzzle {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Reader::new(text.as_bytes()).single()
    }
}
