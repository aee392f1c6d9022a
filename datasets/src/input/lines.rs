//! The lines of a text that was saved in any way, in bounded memory.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use mayan_engine::text;
use serde::de::DeserializeOwned;

use super::Cause;

/// A line that isn't blank, without its line end.
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) bytes: Vec<u8>,
}

impl Line {
    /// An error on this line. A zero byte explains more than whatever it led to.
    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Cause {
        if self.bytes.contains(&0) {
            return Cause::Line(self.number, text::Cause::NotText.to_string());
        }
        Cause::Line(self.number, cause.to_string())
    }

    /// Reads the line as one JSON object.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Cause> {
        if !self.bytes.trim_ascii_start().starts_with(b"{") {
            return Err(self.fault("expected JSONL: one JSON object, {...}, on each line"));
        }
        serde_json::from_slice(&self.bytes).map_err(|error| {
            // To serde, every row is line 1.
            let message = error.to_string();
            let cause = message.split(" at line 1 ").next().unwrap_or(&message);
            let hint = if error.is_eof() {
                "; the row is cut short, or spread over several lines"
            } else {
                ""
            };
            self.fault(format_args!("column {}: {cause}{hint}", error.column()))
        })
    }
}

/// The lines of a stream that aren't blank. The first error ends the iteration, and the lower
/// bound of `size_hint` is the number of lines that can be had without reading again.
pub(crate) struct Lines {
    source: Box<dyn Read + Send>,
    /// The most bytes from the end of one line to the end of the next that isn't blank.
    limit: usize,
    buffer: Box<[u8]>,
    ready: VecDeque<Result<Line, Cause>>,
    partial: Vec<u8>,
    blank: usize,
    number: u64,
    after_cr: bool,
    ended: bool,
}

impl Lines {
    pub(crate) fn new(source: impl Read + Send + 'static, limit: usize) -> Self {
        Self {
            source: Box::new(text::decode(source)),
            limit,
            buffer: vec![0; 1 << 16].into(),
            ready: VecDeque::new(),
            partial: Vec::new(),
            blank: 0,
            number: 1,
            after_cr: false,
            ended: false,
        }
    }

    fn pump(&mut self) -> Result<(), Cause> {
        let read = match self.source.read(&mut self.buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        if read == 0 {
            self.partial.pop_if(|last| *last == 0x1a);
            self.end_line();
            self.ended = true;
        }
        let buffer = std::mem::take(&mut self.buffer);
        let taken = buffer[..read]
            .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
            .try_for_each(|piece| self.take(piece));
        self.buffer = buffer;
        taken
    }

    /// Takes bytes of which only the last may be a line end.
    fn take(&mut self, piece: &[u8]) -> Result<(), Cause> {
        if self.blank + self.partial.len() + piece.len() > self.limit {
            let limit = self.limit >> 20;
            let cause = format!("a line, or a run of blank lines, is over the limit of {limit} MB");
            return Err(Cause::Line(self.number, cause));
        }
        match piece {
            b"\n" if self.after_cr => {}
            [line @ .., b'\n' | b'\r'] => {
                self.partial.extend(line);
                self.end_line();
            }
            _ => self.partial.extend(piece),
        }
        self.after_cr = piece.ends_with(b"\r");
        Ok(())
    }

    fn end_line(&mut self) {
        let mut bytes = std::mem::take(&mut self.partial);
        // Files that were joined with `cat` keep their byte order marks.
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes.drain(..3);
        }
        if bytes.trim_ascii().is_empty() {
            self.blank += bytes.len() + 1;
        } else {
            self.blank = 0;
            let number = self.number;
            self.ready.push_back(Ok(Line { number, bytes }));
        }
        self.number += 1;
    }
}

impl Iterator for Lines {
    type Item = Result<Line, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.ended {
            if let Err(cause) = self.pump() {
                self.ready.push_back(Err(cause));
                self.ended = true;
            }
        }
        self.ready.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}
