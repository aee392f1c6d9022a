//! The contest's text format.
//!
//! A puzzle is n on one line, then a line for each column: its colors bottom up, and a `0`. An
//! answer is an `x y g` line for each move, or `-1`. [`Display`](std::fmt::Display) writes both.
//!
//! Reading forgives the way a file was saved: any line ends, UTF-8 or UTF-16 with a byte order
//! mark, any spacing, full-width digits, a final Ctrl-Z, and whole puzzles on one line. It never
//! guesses at content: a line holds n, one column, or whole puzzles.
//!
//! ```
//! use mayan_engine::text::Reader;
//!
//! let text = "1\r\n1 1 0\r\n0\r\n1 0\r\n0\r\n0\r\n2 1 0 1 0 0 0 1 0";
//! let puzzles = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(puzzles[1].to_string(), "2\n1 0\n1 0\n0\n0\n1 0\n");
//!
//! let error = Reader::strict(text.as_bytes()).next().unwrap().unwrap_err();
//! assert_eq!(error.line(), 1);
//! # Ok::<(), mayan_engine::text::TextError>(())
//! ```

mod answer;
mod decode;
mod error;
mod lexer;
mod parser;
mod reader;
mod strict;

pub use answer::read_answer;
pub use decode::decode;
#[doc(hidden)]
pub use decode::first_visible;
pub use error::{Cause, TextError};
pub use reader::Reader;
pub use strict::Blemish;
