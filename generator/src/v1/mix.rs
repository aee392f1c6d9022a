//! How many blocks and colors a walk takes, within what the recipe allows.

use mayan_engine::Color;

use super::{dice::Dice, plan::DEEP};
use crate::{
    Recipe, Span,
    recipe::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN},
};

/// Up to this many blocks, all boards can be asked for, so the rare ones must not be too rare.
pub(super) const TINY: usize = 8;

pub(super) fn blocks(dice: &mut Dice, recipe: &Recipe, steps: usize) -> usize {
    let (fewest, most) = blocks_allowed(recipe, steps);
    let mut draw = || dice.between(fewest, most);
    match steps {
        // Beyond seven moves each block more multiplies the cost of the proof, so lean to fewer.
        8.. => draw().min(draw()),
        // The smallest sizes have next to no boards, so lean to more.
        _ if most <= TINY => draw().max(draw()).max(draw()).max(draw()),
        _ => draw(),
    }
}

pub(super) fn colors(dice: &mut Dice, recipe: &Recipe, blocks: usize, moves: usize) -> usize {
    let (fewest, most) = colors_allowed(recipe);
    let most = most.min(blocks / RUN);
    let allowed = |colors: usize| colors.max(fewest).min(most);
    if dice.chance(1, 16) {
        // Now and then anything goes, so that no board is out of reach.
        dice.between(
            allowed(if blocks <= MAX_OF_ONE_COLOR { 1 } else { 2 }),
            most,
        )
    } else if moves >= DEEP || blocks <= TINY {
        allowed(blocks.div_ceil(5))
    } else {
        // More blocks a color leave a shortcut nearly everywhere, the more so in a long walk.
        let density = if moves < 5 { 6 } else { 5 };
        dice.between(allowed(blocks.div_ceil(density)), most)
    }
}

/// The sizes that suit `steps`: large enough to be worth solving, small enough to be proved.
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
        (None, (_, most)) if recipe.difficulty().is_some() => (floor, most.max(floor + 5)),
        (None, (fewest, most)) => {
            // Many blocks of few colors leave a shortcut nearly everywhere.
            let most = most.min(9 * most_colors).max(floor + 5);
            (fewest.min(most - 4), most)
        }
    };
    (fewest.max(floor), most.min(ceiling))
}

fn colors_allowed(recipe: &Recipe) -> (usize, usize) {
    recipe
        .colors()
        .map_or(1..=Color::COUNT, Span::range)
        .into_inner()
}
