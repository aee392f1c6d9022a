//! Steering a walk toward a unique solution, or a band of difficulty.
//!
//! Throwing finished puzzles away would be far too slow at the top end, so each step is held to a
//! pace that can still end in the band.

use mayan_solver::{Count, Figures};

use super::dice::Dice;
use crate::Recipe;

/// All amounts are hundredths of a bit.
pub(super) struct Aim {
    unique: bool,
    least: usize,
    /// The most that each later step is trusted to add.
    most_gain: usize,
    below: usize,
    /// The least that each later step is expected to add.
    least_gain: usize,
}

impl Aim {
    /// The bits of one move among 28.
    const MAX_GAIN: usize = 481;

    /// Each walk has its own pace, so that no pace shuts a puzzle out for good.
    pub(super) fn draw(dice: &mut Dice, recipe: &Recipe, moves: usize) -> Option<Self> {
        let band = recipe.difficulty();
        if band.is_none() && !recipe.unique() {
            return None;
        }
        let least = band.map_or(0, |band| band.least().hundredths().into());
        let below = band
            .and_then(crate::Difficulty::below)
            .map(|bits| usize::from(bits.hundredths()));
        Some(Self {
            unique: recipe.unique(),
            least,
            most_gain: dice.between((least / moves).min(Self::MAX_GAIN), Self::MAX_GAIN),
            below: below.unwrap_or(usize::MAX),
            least_gain: dice.between(0, below.unwrap_or(0) / moves),
        })
    }

    /// Whether a board with these figures may be kept, with `later` steps still to take.
    pub(super) fn admits(&self, figures: &Figures, later: usize) -> bool {
        let bits = usize::from(figures.blind_bits().hundredths());
        // Every tail of a unique shortest solution is unique too, so this loses no puzzle.
        (!self.unique || figures.solutions() == Count::from(1))
            && bits + later * self.most_gain >= self.least
            && bits + later * self.least_gain < self.below
    }
}
