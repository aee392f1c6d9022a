//! Mayan puzzles on disk.
//!
//! | module | job |
//! |---|---|
//! | [`input`] | Reads puzzles from a file, JSONL, a set or a folder |
//! | [`set`] | Writes, verifies, merges, selects and scores sets |
//! | [`contest`] | Chooses a contest's tests by a plan |
//! | [`export`] | Makes statements, and packages for online judges |

pub mod contest;
pub mod export;
pub mod input;
pub mod set;
