//! Results as people and programs read them.

pub mod analysis;
pub mod coverage;
mod field;
pub mod rows;
pub mod terminal;
