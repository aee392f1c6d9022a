//! Mayan puzzles from a seed.
