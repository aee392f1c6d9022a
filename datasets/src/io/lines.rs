//! The lines of a text, in bounded memory.

use std::io::{BufRead, BufReader, Read};

use mayan_engine::text::Cause::NotText;
use serde::de::DeserializeOwned;

use super::{error::Cause, json, text};

/// The longest row of puzzles or line of ids, in bytes.
pub(crate) const ROW_LIMIT: usize = 1 << 20;

/// A line that isn't blank, without its line end.
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) bytes: Vec<u8>,
}

impl Line {
    /// An error on this line. If it has a zero byte, the real cause is that it is not text.
    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Cause {
        if self.bytes.contains(&0) {
            return Cause::Line(self.number, NotText.to_string());
        }
        Cause::Line(self.number, cause.to_string())
    }

    /// Reads the line as one JSON object, in which Python's `NaN` and `Infinity` count as `null`.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Cause> {
        if !self.bytes.trim_ascii_start().starts_with(b"{") {
            return Err(self.fault("expected JSONL: one JSON object, {...}, on each line"));
        }
        let parsed = serde_json::from_slice(&self.bytes).or_else(|error| {
            json::without_non_finite(&self.bytes)
                .map_or(Err(error), |it| serde_json::from_slice(&it))
        });
        parsed.map_err(|error| {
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

/// The lines of a stream that aren't blank. The first error ends the iteration.
pub(crate) struct Lines {
    /// Gone once it has ended or failed.
    source: Option<BufReader<Box<dyn Read + Send>>>,
    /// The most bytes from the end of one line to the end of the next that isn't blank.
    limit: usize,
    number: u64,
}

impl Lines {
    pub(crate) fn new(source: impl Read + Send + 'static, limit: usize) -> Self {
        let source = Box::new(text::normalized(source));
        let source = Some(BufReader::with_capacity(text::BUFFER, source as _));
        Self {
            source,
            limit,
            number: 0,
        }
    }

    /// Whether another line can be had without reading again.
    pub(crate) fn is_ready(&self) -> bool {
        let buffer = self.source.as_ref().map_or(&[][..], BufReader::buffer);
        let mut visible = buffer.iter().skip_while(|byte| !byte.is_ascii_graphic());
        visible.any(|&byte| byte == b'\n')
    }

    fn read(&mut self) -> Result<Option<Line>, Cause> {
        let mut room = self.limit + 1;
        while let Some(mut source) = self.source.take() {
            let mut bytes = Vec::new();
            room -= (&mut source)
                .take(room as u64)
                .read_until(b'\n', &mut bytes)?;
            self.number += 1;
            let number = self.number;
            if room == 0 {
                let limit = self.limit >> 20;
                let cause =
                    format!("a line, or a run of blank lines, is over the limit of {limit} MB");
                return Err(Cause::Line(number, cause));
            }
            if bytes.pop_if(|&mut last| last == b'\n' || last == text::CTRL_Z) == Some(b'\n') {
                self.source = Some(source);
            }
            // Files that were joined with `cat` keep their byte order marks.
            if bytes.starts_with("\u{feff}".as_bytes()) {
                bytes.drain(..3);
            }
            if !bytes.trim_ascii().is_empty() {
                return Ok(Some(Line { number, bytes }));
            }
        }
        Ok(None)
    }
}

impl Iterator for Lines {
    type Item = Result<Line, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
