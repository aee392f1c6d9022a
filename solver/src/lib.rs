//! Exact facts about Mayan puzzles.
