//! The plumbing that the rest of this crate and the command line share: text and its lines,
//! flushing, and writing a file or a folder whole. Not a stable API.

pub(crate) mod disk_space;
pub(crate) mod error;
mod flush;
pub(crate) mod lines;
mod paths;
pub(crate) mod stage;
pub(crate) mod text;
pub mod wording;

pub use flush::drain;
pub use paths::{has_extension, is_hidden, is_stdio, open};
