//! Puzzles from any path.
//!
//! A path is a file of contest text (one puzzle, or many in a row), a JSONL file, a
//! [set](crate::set), a folder of `.in` files, or `-` for standard input. Text and JSONL are told
//! apart by content. Everything streams.
//!
//! ```
//! use mayan_datasets::input::Input;
//!
//! let rows = r#"{"steps": 1, "columns": [[1, 1], [], [1], [], []]}"#;
//! for entry in Input::from_reader("rows", rows.as_bytes()) {
//!     let entry = entry?;
//!     assert_eq!((entry.line(), entry.puzzle().board().blocks()), (1, 3));
//! }
//! # Ok::<(), mayan_datasets::input::InputError>(())
//! ```

mod entry;
mod id_column;
pub(crate) mod ids;
mod jsonl;
mod left_out;
mod puzzles;
mod source;

pub use entry::Entry;
pub use ids::{IdList, read_ids};
pub(crate) use left_out::left_out;
pub use mayan_engine::{IdError, PuzzleId};
pub use puzzles::Input;
pub(crate) use source::{Source, folder_of};

pub use crate::io::InputError;
