//! Results as people and programs read them.

pub mod analysis;
mod field;
pub mod frame;
mod palette;
pub mod report;
pub mod rows;
pub mod summary;
pub mod svg;
pub mod terminal;
