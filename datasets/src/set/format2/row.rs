use mayan_solver::{Bits, Chance, Figures};
use serde::Serialize;

/// What follows the fields of format 1 in a row.
#[derive(Serialize)]
pub(in crate::set) struct MoreFields {
    player_bits: Bits,
    stars: usize,
    greedy_chance: Chance,
    lookahead_chance: Chance,
    fewest_quiet_moves: usize,
}

impl MoreFields {
    pub(in crate::set) fn new(figures: &Figures) -> Self {
        Self {
            player_bits: figures.player_bits(),
            stars: figures.stars(),
            greedy_chance: figures.greedy_chance(),
            lookahead_chance: figures.lookahead_chance(),
            fewest_quiet_moves: figures.fewest_quiet_moves(),
        }
    }
}
