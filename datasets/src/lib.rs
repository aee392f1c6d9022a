//! Mayan puzzles on disk.

pub mod contest;
pub mod export;
pub mod input;
pub mod set;
