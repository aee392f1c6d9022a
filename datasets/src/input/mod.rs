//! Puzzles from any path.
