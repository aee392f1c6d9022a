//! How many blocks and colors a walk takes, within what the recipe allows.

use mayan_engine::Color;

use crate::{
    recipe::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN, Recipe, Span},
    rng::Rng,
};

/// Up to this many blocks, a user may ask for every board, so even the rarest must come up.
pub(super) const TINY: usize = 8;
/// From this many moves on, boards without a shorter solution are too rare to be met by chance.
pub(super) const DEEP: usize = 12;
/// One walk in this many ignores a rule of thumb, so that no board is out of reach.
pub(super) const EXCEPTION_ODDS: usize = 16;
/// With more blocks of each color than this, nearly every long walk has a shorter solution.
pub(super) const BLOCKS_PER_COLOR: usize = 5;
/// The same limit for the largest board of a default range of sizes, which few walks draw.
const MAX_BLOCKS_PER_COLOR: usize = 9;
/// A default range of sizes reaches at least this far above the smallest possible size.
const MIN_SPREAD: usize = 5;

pub(super) fn blocks(rng: &mut Rng, recipe: &Recipe, steps: usize) -> usize {
    let (fewest, most) = blocks_allowed(recipe, steps);
    let mut draw = || rng.between(fewest, most);
    match steps {
        // Beyond seven moves, each extra block multiplies the cost of the search, so prefer fewer.
        8.. => draw().min(draw()),
        // The smallest sizes have very few boards, so prefer more blocks.
        _ if most <= TINY => draw().max(draw()).max(draw()).max(draw()),
        _ => draw(),
    }
}

pub(super) fn colors(rng: &mut Rng, recipe: &Recipe, blocks: usize, moves: usize) -> usize {
    let (fewest, most) = colors_allowed(recipe);
    let most = most.min(blocks / RUN);
    let allowed = |colors: usize| colors.max(fewest).min(most);
    if rng.one_in(EXCEPTION_ODDS) {
        let fewest_possible = if blocks <= MAX_OF_ONE_COLOR { 1 } else { 2 };
        rng.between(allowed(fewest_possible), most)
    } else if moves >= DEEP || blocks <= TINY {
        allowed(blocks.div_ceil(BLOCKS_PER_COLOR))
    } else {
        // A walk of under five moves can afford one more block of each color.
        let per_color = BLOCKS_PER_COLOR + usize::from(moves < 5);
        rng.between(allowed(blocks.div_ceil(per_color)), most)
    }
}

/// The default sizes for each n: large enough to be interesting, small enough to search quickly.
fn usual_blocks(steps: usize) -> (usize, usize) {
    match steps {
        1 | 2 => (9, 21),
        3 => (9, 26),
        4 => (12, 30),
        5 => (14, 32),
        6 | 7 => (14, 28),
        8 => (12, 24),
        9 | 10 => (11, 18),
        11 | 12 => (9, 14),
        13..=16 => (8, 12),
        _ => (11, 13),
    }
}

/// The fewest and the most blocks. The recipe's checks make sure that some number fits.
pub(super) fn blocks_allowed(recipe: &Recipe, steps: usize) -> (usize, usize) {
    let (fewest_colors, most_colors) = colors_allowed(recipe);
    let floor = RUN * fewest_colors;
    let ceiling = match most_colors {
        _ if recipe.bottom_row() => MAX_IN_BOTTOM_ROW,
        1 => MAX_OF_ONE_COLOR,
        _ => MAX_BLOCKS,
    };
    let (fewest, most) = match (recipe.blocks(), usual_blocks(steps)) {
        (Some(blocks), _) => (blocks.min(), blocks.max()),
        (None, _) if ceiling < MAX_BLOCKS => (floor, ceiling),
        // Easy puzzles are small, and the hardest are large.
        (None, _) if recipe.difficulty().is_some() && steps <= 5 => (floor, ceiling),
        (None, (_, most)) if recipe.difficulty().is_some() => (floor, most.max(floor + MIN_SPREAD)),
        (None, (fewest, most)) => {
            let most = most.min(MAX_BLOCKS_PER_COLOR * most_colors);
            let most = most.max(floor + MIN_SPREAD);
            (fewest.min(most + 1 - MIN_SPREAD), most)
        }
    };
    (fewest.max(floor), most.min(ceiling))
}

fn colors_allowed(recipe: &Recipe) -> (usize, usize) {
    let colors = recipe.colors().map_or(1..=Color::COUNT, Span::range);
    colors.into_inner()
}
