//! What one walk sets out to make, and the default mixes.

use mayan_engine::Color;
use mayan_solver::Kind;

use super::{aim::Aim, dice::Dice};
use crate::{
    Recipe, Span,
    recipe::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN},
};

pub(super) struct Plan {
    /// The length of the walk, and so of the shortest solution.
    pub(super) moves: usize,
    pub(super) blocks: usize,
    pub(super) colors: usize,
    /// How many times its even share of the waves a step takes. Above 1, blocks come early in the
    /// walk, so the solution keeps a large board, with many wrong moves, until late.
    pub(super) eagerness: usize,
    pub(super) aim: Option<Aim>,
}

impl Plan {
    pub(super) fn draw(dice: &mut Dice, recipe: &Recipe, steps: usize) -> Self {
        let moves = match recipe.kind() {
            Kind::Tight => steps,
            Kind::Loose if steps <= 8 && dice.chance(1, 2) => steps - 1,
            Kind::Loose => dice.between(1, (steps - 1).min(12)),
            Kind::Unsolvable => steps + 1,
        };
        let (fewest, most) = blocks(recipe, steps);
        let blocks = dice.between(fewest, most);
        Self {
            moves,
            blocks,
            colors: colors(dice, recipe, blocks),
            eagerness: if recipe.difficulty().is_some() {
                1 << dice.below(4)
            } else {
                1
            },
            aim: Aim::draw(dice, recipe, moves),
        }
    }
}

/// The sizes that suit `steps`: large enough to be worth solving, small enough to be proved.
fn usual_blocks(steps: usize) -> (usize, usize) {
    match steps {
        1 => (6, 18),
        2 => (9, 21),
        3 => (9, 26),
        4 => (12, 30),
        5 => (14, 32),
        6 | 7 => (14, 28),
        8 => (12, 24),
        9 | 10 => (11, 18),
        11 | 12 => (9, 14),
        _ => (8, 12),
    }
}

/// The fewest and the most blocks. The recipe's checks make sure that some number fits.
fn blocks(recipe: &Recipe, steps: usize) -> (usize, usize) {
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

fn colors(dice: &mut Dice, recipe: &Recipe, blocks: usize) -> usize {
    let (fewest, most) = colors_allowed(recipe);
    let most = most.min(blocks / RUN);
    // Left to itself the generator mostly keeps to seven blocks a color, but rules nothing out.
    let needed = match blocks {
        ..=MAX_OF_ONE_COLOR => 1,
        _ if recipe.colors().is_none() && dice.chance(15, 16) => blocks.div_ceil(7),
        _ => 2,
    };
    dice.between(fewest.max(needed).min(most), most)
}
