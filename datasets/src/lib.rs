//! Mayan puzzles on disk.
//!
//! | module | job |
//! |---|---|
//! | [`input`] | Reads puzzles from a file, JSONL, a set or a folder |
//! | [`set`] | Writes, verifies, merges and selects sets |
//! | [`score`] | Poses puzzles to models, and scores attempts and replies |
//! | [`contest`] | Chooses a contest's tests by a plan |
//! | [`export`] | Makes statements, and packages for online judges |

// Each module uses only those above it.
#[doc(hidden)]
pub mod io;

mod language;

mod plan;

mod manifest;

pub mod input;

mod remedy;

pub mod set;

pub mod score;

pub mod contest;

mod regenerate;

pub mod export;

#[doc(hidden)]
pub mod pages;

pub use remedy::Remedy;
