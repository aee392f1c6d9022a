//! What one walk sets out to make, step by step.

use mayan_solver::Kind;

use super::{aim::Aim, dice::Dice, mix};
use crate::{Recipe, recipe::RUN};

/// From this many moves on, boards without a shortcut are too rare to be met by chance.
pub(super) const DEEP: usize = 12;

pub(super) struct Plan {
    /// The length of the walk, and so of the shortest solution.
    pub(super) moves: usize,
    pub(super) blocks: usize,
    pub(super) colors: usize,
    pub(super) aim: Option<Aim>,
    eagerness: usize,
    ornate: bool,
    core: Option<Core>,
}

/// The first part of a deep walk: two colors, of four or five blocks each.
///
/// Such a color must vanish all at once, and most moves ruin it by making a run of three. That is
/// where depth comes from. These boards are also few, so the solver soon knows them all, and the
/// walk can afford to be wide. Further colors come last, when only a few dear searches are left.
#[derive(Clone, Copy)]
struct Core {
    blocks: usize,
    moves: usize,
}

/// What one step works toward.
pub(super) struct Goal {
    pub(super) blocks: usize,
    pub(super) colors: usize,
    /// How many more steps may bring blocks. With none, this step brings all that are missing.
    pub(super) later: usize,
    /// How many times its even share of the waves the step takes. Above 1, blocks come early in
    /// the walk, so the solution keeps a large board, with many wrong moves, until late.
    pub(super) eagerness: usize,
    /// Whether waves of several runs are common, and not just possible.
    pub(super) ornate: bool,
    /// Whether a cascade that gets stuck is worth many attempts. It is not where other steps can
    /// bring the blocks, and another walk is cheap.
    pub(super) stubborn: bool,
    /// Whether each color is one run, and all are about equally long.
    pub(super) even: bool,
    /// How many boards to keep.
    pub(super) width: usize,
}

impl Plan {
    pub(super) fn draw(dice: &mut Dice, recipe: &Recipe, steps: usize) -> Self {
        let moves = match recipe.kind() {
            Kind::Tight => steps,
            Kind::Loose if steps <= 8 && dice.chance(1, 2) => steps - 1,
            Kind::Loose => dice.between(1, (steps - 1).min(DEEP)),
            Kind::Unsolvable => steps + 1,
        };
        let blocks = mix::blocks(dice, recipe, steps);
        let colors = mix::colors(dice, recipe, blocks, moves);
        let varied_pace = recipe.difficulty().is_some() || blocks <= mix::TINY || dice.chance(1, 8);
        Self {
            moves,
            blocks,
            colors,
            aim: Aim::draw(dice, recipe, moves),
            eagerness: if varied_pace { 1 << dice.below(5) } else { 1 },
            ornate: dice.chance(1, 8),
            core: Core::draw(dice, moves, blocks, colors),
        }
    }

    /// The goal of the step that leads to a board of `depth` moves.
    pub(super) fn goal(&self, depth: usize) -> Goal {
        let later = self.moves - depth;
        let whole = Goal {
            blocks: self.blocks,
            colors: self.colors,
            later,
            eagerness: self.eagerness,
            ornate: self.ornate,
            stubborn: !(3..DEEP).contains(&self.moves) || self.blocks <= mix::TINY,
            even: false,
            // Among tiny boards a wide walk is cheap, and evens out which of them come.
            width: if self.blocks <= mix::TINY {
                1 + 2 * later
            } else {
                (self.moves / 4).clamp(1, later + 1)
            },
        };
        match self.core {
            Some(core) if depth <= core.moves => Goal {
                blocks: core.blocks,
                colors: 2,
                later: 4_usize.saturating_sub(depth),
                even: true,
                width: if later == 0 {
                    1
                } else {
                    8 << (core.moves.clamp(10, 15) - 10)
                },
                ..whole
            },
            Some(_) => Goal {
                later: later / 2,
                even: self.blocks <= 5 * self.colors,
                ..whole
            },
            None => whole,
        }
    }
}

impl Core {
    fn draw(dice: &mut Dice, moves: usize, blocks: usize, colors: usize) -> Option<Self> {
        let room = blocks.checked_sub(RUN * colors.checked_sub(2)?)?;
        // Now and then a deep walk has no core, so that no board is out of reach.
        if moves < DEEP || room < 8 || dice.chance(1, 16) {
            None
        } else if colors == 2 {
            (blocks <= 10).then_some(Self { blocks, moves })
        } else {
            Some(Self {
                blocks: dice.between(8, room.min(9)),
                moves: (moves - dice.between(2, 5)).min(16),
            })
        }
    }
}
