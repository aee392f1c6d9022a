//! The plumbing that the rest of this crate and the command line share: text and its lines,
//! flushing, and writing a file or a folder whole. Not a stable API.

pub(crate) mod disk_space;
mod error;
mod file;
mod flush;
pub(crate) mod json;
mod lines;
mod paths;
mod stage;
pub(crate) mod text;
mod wording;

pub(crate) use error::Cause;
pub use error::InputError;
pub use file::{check_writable, write_file};
pub use flush::drain;
pub(crate) use lines::{Line, Lines, ROW_LIMIT};
pub(crate) use paths::parent;
pub use paths::{Shown, has_extension, is_clutter, is_stdio, open};
pub(crate) use stage::{MANIFEST, Stage};
pub(crate) use wording::{Entities, escape, escape_xml, grouped};
pub use wording::{counted, listed, printable, printable_lines};
