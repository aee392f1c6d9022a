//! Results as people and programs read them.

pub mod analysis;
pub mod coverage;
pub mod diagnosis;
mod field;
mod rows;
pub mod terminal;
pub mod width;

pub use field::Field;
pub use rows::{Format, Rows};
