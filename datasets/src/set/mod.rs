//! Sets of puzzles with a manifest.
