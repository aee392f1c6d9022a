//! Which blocks each step of a walk puts back.

use std::{cmp::Reverse, iter};

use super::shape::{Shape, Style};
use crate::{Recipe, recipe::RUN, rng::Rng};

/// Where no rule is against it, one group in this many grows by a block that it needn't take.
const GROWTH_ODDS: usize = 6;

/// Blocks of one color that touch, and vanish at once: a row, a column, a cross, or a few of these.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) color: u8,
    pub(super) blocks: usize,
}

/// The groups of each step, from a solution's last move to its first, and in each step from the
/// last wave to the first. A quiet move has none.
pub(super) fn draw(rng: &mut Rng, recipe: &Recipe, shape: &Shape, moves: usize) -> Vec<Vec<Group>> {
    let (mut groups, has_rules) = (Vec::new(), shape.style != Style::Any);
    for (color, &count) in (1..).zip(&shape.counts) {
        groups.extend(sizes(rng, count, !has_rules).map(|blocks| Group { color, blocks }));
    }
    rng.shuffle(&mut groups);
    if has_rules {
        // A wave can seldom set off a large group, so each of those gets a move to itself.
        groups.sort_by_key(|group| Reverse(group.blocks));
    }

    let clearing = clearing_moves(rng, recipe, shape, groups.len(), moves);
    let mut steps: Vec<_> = groups.drain(..clearing).map(|group| vec![group]).collect();
    for group in groups {
        // The shorter of two cascades grows, since long ones are slow to build.
        let choices = if has_rules { 2 } else { 1 };
        let step = (0..choices)
            .map(|_| rng.below(clearing))
            .min_by_key(|&step| steps[step].len());
        steps[step.unwrap_or(0)].insert(0, group);
    }
    rng.shuffle(&mut steps);

    // Quiet moves lean to the start of the solution, where the board is full of tempting ones.
    for _ in clearing..moves {
        let place = rng.between(1, steps.len()).max(rng.between(1, steps.len()));
        steps.insert(place, Vec::new());
    }
    steps
}

/// How many of the `moves` clear any of the `groups`.
fn clearing_moves(
    rng: &mut Rng,
    recipe: &Recipe,
    shape: &Shape,
    groups: usize,
    moves: usize,
) -> usize {
    let (least, most) = match recipe.quiet_moves() {
        Some(quiet) => (
            moves.saturating_sub(quiet.max()),
            moves.saturating_sub(quiet.min()),
        ),
        None => match shape.style {
            Style::Easy => (moves, moves),
            Style::Unique => (moves - moves / 5, moves - moves / 12),
            Style::Usual | Style::Large if !recipe.limits_bits() => {
                // A quarter of the moves are quiet, unless that takes long cascades.
                let least = groups.div_ceil(3).max(moves / 3);
                (least, least.max((3 * moves).div_ceil(4)))
            }
            _ => (1, moves),
        },
    };
    let possible = |clearing: usize| clearing.clamp(1, groups.min(moves));
    rng.between(possible(least), possible(most))
}

/// Splits the blocks of one color into groups: mostly of three, as far as that leaves no remainder.
fn sizes(rng: &mut Rng, mut left: usize, may_grow: bool) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let mut size = RUN;
        while size < left && (left - size < RUN || (may_grow && rng.one_in(GROWTH_ODDS))) {
            size += 1;
        }
        left = left.checked_sub(size)?;
        Some(size)
    })
}
