//! Steering a walk toward a unique solution, or a band of difficulty.
//!
//! Discarding finished puzzles would be far too slow for the hardest bands. So a walk checks each
//! board on its way, and drops one whose bits are too few or too many to end in the band.

use mayan_solver::{Count, Figures};

use crate::{Recipe, rng::Rng};

/// What the figures of each board of a walk must meet. All amounts are hundredths of a bit.
pub(super) struct FigureFilter {
    unique: bool,
    least: usize,
    /// The most that each later step is trusted to add.
    most_gain: usize,
    below: usize,
    /// The least that each later step is expected to add.
    least_gain: usize,
}

impl FigureFilter {
    /// The most that one move can add: log2 of 28, the most changing moves that a board has.
    const MAX_GAIN: usize = 481;

    /// Each walk draws its own gains, so that every puzzle in the band passes some walk's filter.
    pub(super) fn draw(rng: &mut Rng, recipe: &Recipe, moves: usize) -> Option<Self> {
        let band = recipe.difficulty();
        if band.is_none() && !recipe.unique() {
            return None;
        }
        let least = band.map_or(0, |band| band.least().hundredths().into());
        let below = band.and_then(|band| Some(usize::from(band.below()?.hundredths())));
        Some(Self {
            unique: recipe.unique(),
            least,
            most_gain: rng.between((least / moves).min(Self::MAX_GAIN), Self::MAX_GAIN),
            below: below.unwrap_or(usize::MAX),
            least_gain: rng.between(0, below.unwrap_or(0) / moves),
        })
    }

    /// Whether a board with these figures may be kept, with `later` steps still to take.
    pub(super) fn admits(&self, figures: &Figures, later: usize) -> bool {
        let bits = usize::from(figures.blind_bits().hundredths());
        // The last moves of a unique shortest solution are unique too, so this loses no puzzle.
        (!self.unique || figures.solutions() == Count::from(1))
            && bits + later * self.most_gain >= self.least
            && bits + later * self.least_gain < self.below
    }
}
