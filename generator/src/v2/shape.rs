//! The size of a board, which is drawn before any block is placed.

use std::ops::RangeInclusive;

use mayan_engine::Board;

use super::{DEEP, Maker, climb};
use crate::{
    Band, Recipe,
    recipe::{MAX_OF_ONE_COLOR, RUN},
    rng::Rng,
};

/// One usual shape in this many may have a full column without needing one.
const FULL_COLUMN_ODDS: usize = 5;
/// A usual shape has at least so many empty cells below its height.
const SPARE_CELLS: usize = 4;

/// The rules of thumb for a shape and its walks, as far as the recipe allows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Varied boards that are quick to build and to prove.
    Usual,
    /// The same, but larger: small boards of one or two moves soon run out.
    Large,
    /// Small boards with a color for each run, which have the fewest bits.
    Easy,
    /// Large boards with a run for nearly every move, since quiet moves can mostly change places.
    Unique,
    /// No rules.
    Any,
}

impl Maker<'_> {
    /// The rules of thumb that suit the recipe.
    pub(super) fn style(&self) -> Style {
        let is_below = |band: Option<Band>, hundredths_a_move: usize| {
            let below = band.and_then(Band::below);
            below.is_some_and(|below| {
                usize::from(below.hundredths()) <= hundredths_a_move * self.moves
            })
        };
        let wants_few_bits = is_below(self.recipe.difficulty().map(|band| band.0), 150)
            || is_below(self.recipe.player_band(), 100);
        // Easy boards are less varied, so the usual ones get their chance first.
        if wants_few_bits && self.misses.len() >= climb::STARTS {
            Style::Easy
        } else if self.recipe.unique() && self.moves >= 8 {
            Style::Unique
        } else if self.is_late && self.steps <= 2 && self.recipe.blocks().is_none() {
            Style::Large
        } else {
            Style::Usual
        }
    }

    pub(super) fn draw_shape(&mut self, style: Style) -> Shape {
        Shape::draw(&mut self.rng, self.recipe, self.steps, self.moves, style)
    }
}

pub(super) struct Shape {
    /// The blocks of each color.
    pub(super) counts: Vec<usize>,
    /// The most blocks in a column. No move makes the tallest column taller, so this holds for the
    /// whole walk.
    pub(super) height: usize,
    pub(super) style: Style,
}

impl Shape {
    /// A shape for a puzzle with n = `steps`, whose solution has `moves` moves.
    fn draw(rng: &mut Rng, recipe: &Recipe, steps: usize, moves: usize, style: Style) -> Self {
        let mut draw = |allowed: RangeInclusive<usize>, usual: RangeInclusive<usize>| {
            let (least, most) = allowed.into_inner();
            let (low, high) = (*usual.start(), *usual.end());
            match style {
                Style::Any => rng.between(least, most),
                _ => rng.between(low.clamp(least, most), high.clamp(least, most)),
            }
        };
        // Each move that may not be quiet takes a run.
        let runs = (recipe.quiet_moves()).map_or(0, |quiet| moves.saturating_sub(quiet.max()));
        let (fewest, most) = recipe.blocks_allowed().into_inner();
        let fewest = fewest.max(RUN * runs).min(most);
        let blocks = match (recipe.blocks(), style) {
            (Some(_), Style::Usual) => draw(fewest..=most, fewest..=most),
            _ => draw(fewest..=most, usual_blocks(recipe, steps, style)),
        };

        let (fewest, most) = recipe.colors_allowed().into_inner();
        let fewest = fewest.max(1 + usize::from(blocks > MAX_OF_ONE_COLOR));
        let most = most.min(blocks / RUN);
        let density = if style == Style::Easy {
            RUN
        } else {
            usual_density(steps)
        };
        let colors = draw(fewest..=most, blocks.div_ceil(density)..=most);

        let mut runs = runs.clamp(colors, blocks / RUN);
        if density >= 2 * RUN {
            // Blocks that make runs of their own are quicker to place than those that lengthen one.
            runs += (runs..blocks / RUN).filter(|_| rng.one_in(2)).count();
        }
        let mut counts = vec![RUN; colors];
        (colors..runs).for_each(|_| counts[rng.below(colors)] += RUN);
        (RUN * runs..blocks).for_each(|_| counts[rng.below(colors)] += 1);

        let (lowest, highest) = recipe.heights_allowed().into_inner();
        let roomy = (blocks + SPARE_CELLS).div_ceil(Board::WIDTH).max(RUN);
        let roomy = roomy.clamp(lowest, highest);
        let height = match style {
            Style::Usual | Style::Large | Style::Unique if !rng.one_in(FULL_COLUMN_ODDS) => {
                rng.between(roomy, highest.min(Board::HEIGHT - 1).max(roomy))
            }
            _ => highest,
        };
        Self {
            counts,
            height,
            style,
        }
    }

    pub(super) fn blocks(&self) -> usize {
        self.counts.iter().sum()
    }
}

/// Large enough to have a great many puzzles, and small enough to prove them quickly.
fn usual_blocks(recipe: &Recipe, steps: usize, style: Style) -> RangeInclusive<usize> {
    let (fewest, most) = match (style, steps) {
        (Style::Large, _) => (18, 27),
        (Style::Easy, _) => (steps.max(6) - 1, steps + 4),
        (Style::Unique, _) => ((5 * steps / 2).min(30), RUN * steps),
        (_, 1) => (8, 20),
        (_, 2) => (8, 22),
        (_, 3) => (9, 24),
        (_, 4) => (9, 26),
        (_, 5..=7) => (10, 28),
        (_, 8..DEEP) => (12, 28),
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
