//! The size of a board, which is drawn before any block is placed.

use std::ops::RangeInclusive;

use mayan_engine::Board;

use super::DEEP;
use crate::{
    Recipe,
    recipe::{MAX_OF_ONE_COLOR, RUN},
    rng::Rng,
};

/// One usual shape in this many may have a full column without needing one.
const FULL_COLUMN_ODDS: usize = 5;
/// A usual shape has at least so many empty cells below its height.
const SPARE_CELLS: usize = 4;

#[derive(Clone)]
pub(super) struct Shape {
    /// The blocks of each color.
    pub(super) counts: Vec<usize>,
    /// The most blocks in a column. No move makes the tallest column taller, so this holds for the
    /// whole walk.
    pub(super) height: usize,
    /// Whether it keeps to the rules of thumb. Any other can be whatever the recipe allows.
    pub(super) is_usual: bool,
}

impl Shape {
    /// A shape for a puzzle with n = `steps`, whose solution has `moves` moves.
    pub(super) fn draw(
        rng: &mut Rng,
        recipe: &Recipe,
        steps: usize,
        moves: usize,
        is_usual: bool,
    ) -> Self {
        let mut draw = |allowed: RangeInclusive<usize>, usual: RangeInclusive<usize>| {
            let (least, most) = allowed.into_inner();
            let (low, high) = if is_usual {
                usual.into_inner()
            } else {
                (least, most)
            };
            rng.between(low.clamp(least, most), high.clamp(least, most))
        };
        // Each move that may not be quiet takes a run.
        let runs = recipe
            .quiet_moves()
            .map_or(0, |quiet| moves.saturating_sub(quiet.max()));
        let (fewest, most) = recipe.blocks_allowed().into_inner();
        let fewest = fewest.max(RUN * runs).min(most);
        let usual = recipe
            .blocks()
            .map_or_else(|| usual_blocks(recipe, steps), |_| fewest..=most);
        let blocks = draw(fewest..=most, usual);

        let (fewest, most) = recipe.colors_allowed().into_inner();
        let fewest = fewest.max(1 + usize::from(blocks > MAX_OF_ONE_COLOR));
        let most = most.min(blocks / RUN);
        let colors = draw(fewest..=most, blocks.div_ceil(usual_density(steps))..=most);

        let runs = runs.clamp(colors, blocks / RUN);
        let mut counts = vec![RUN; colors];
        for more in [RUN]
            .repeat(runs - colors)
            .into_iter()
            .chain([1].repeat(blocks - RUN * runs))
        {
            counts[rng.below(colors)] += more;
        }

        let (lowest, highest) = recipe.heights_allowed().into_inner();
        let roomy = (blocks + SPARE_CELLS)
            .div_ceil(Board::WIDTH)
            .max(RUN)
            .clamp(lowest, highest);
        let height = if is_usual && !rng.one_in(FULL_COLUMN_ODDS) {
            rng.between(roomy, highest.min(Board::HEIGHT - 1).max(roomy))
        } else {
            highest
        };
        Self {
            counts,
            height,
            is_usual,
        }
    }

    pub(super) fn blocks(&self) -> usize {
        self.counts.iter().sum()
    }
}

/// Large enough to have a great many puzzles, and small enough to prove them quickly.
fn usual_blocks(recipe: &Recipe, steps: usize) -> RangeInclusive<usize> {
    let (fewest, most) = match steps {
        1 => (8, 20),
        2 => (8, 22),
        3 => (9, 24),
        4 => (9, 26),
        5..=7 => (10, 28),
        8..DEEP => (12, 28),
        _ => (11, 12),
    };
    // The recipe's colors or height may call for other sizes. Several sizes are always left.
    let (fewest_colors, most_colors) = recipe.colors_allowed().into_inner();
    let room = (recipe.heights_allowed().end() * Board::WIDTH).saturating_sub(SPARE_CELLS);
    let most = most.min(usual_density(steps) * most_colors).min(room);
    match RUN * fewest_colors {
        needed if needed > most - most.min(2) => needed..=needed + fewest_colors,
        needed => fewest.min(most - 1).max(needed)..=most,
    }
}

/// With more blocks of each color than this, most walks of `steps` have a shorter solution.
fn usual_density(steps: usize) -> usize {
    match steps {
        ..=5 => 6,
        6..=8 => 5,
        _ => 4,
    }
}
