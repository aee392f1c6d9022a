//! Steps back from the empty board.

use std::collections::BinaryHeap;

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Kind, Stopped};

use super::{
    Maker, TINY,
    plan::{self, Group},
    predecessors,
    travel::travel,
    work::{search_work, slack},
};

/// How many walks try one shape.
const WALKS_A_SHAPE: usize = 8;
/// Each shape that has failed widens the walk by one board, up to so many.
const MAX_WIDENING: usize = 16;
/// A step that has found no predecessor draws up to this many times as often.
const RETRIES: usize = 4;
/// With no more slack than this, nine boards in ten have no shorter solution, so the proof can
/// wait for the last step.
const SAFE_SLACK: usize = 2;
/// A walk that is steered by figures chooses each board from this many.
const CHOICES: usize = 3;

/// What the steps of one walk share.
struct Walk {
    blocks: usize,
    height: usize,
    /// The moves that its last board needs.
    length: usize,
    /// How many boards are kept at each step.
    width: usize,
}

impl Maker<'_> {
    /// A board that needs as many moves as this try aims at, or one more if it is to be unsolvable.
    ///
    /// A step is dropped if the board then has a shorter solution. That loses no board, since the
    /// last moves of a shortest solution are a shortest solution too.
    pub(super) fn walk(&mut self) -> Result<Option<Board>, Stopped> {
        let (shape, walks) = match (self.shape.take(), &self.nearest) {
            (Some((shape, walks)), _) if walks < WALKS_A_SHAPE && self.nearest.is_none() => {
                (shape, walks)
            }
            (_, Some((_, nearest))) if self.rng.one_in(2) => (nearest.clone(), 0),
            _ => (self.draw_shape(), 0),
        };
        let mut steps = plan::draw(&mut self.rng, self.recipe, &shape, self.moves);
        if self.kind == Kind::Unsolvable {
            steps.push(Vec::new());
        }
        let walk = Walk {
            blocks: shape.blocks(),
            height: shape.height,
            length: steps.len(),
            width: 1
                + 2 * self.moves.saturating_sub(5)
                + (self.tries / WALKS_A_SHAPE).min(MAX_WIDENING),
        };
        self.shape = Some((shape, walks + 1));

        let (mut beam, mut earlier) = (vec![Board::EMPTY], Vec::new());
        for (depth, groups) in (1..).zip(&steps) {
            let predecessors = self.predecessors(&beam, groups, depth, &walk);
            let next = self.best(&predecessors, &earlier, depth, &walk)?;
            earlier = std::mem::replace(&mut beam, next);
            if beam.is_empty() {
                break;
            }
        }
        Ok(beam.pop())
    }

    /// Some of the boards on which a move clears `groups`, and leaves a board of `beam`.
    fn predecessors(
        &mut self,
        beam: &[Board],
        groups: &[Group],
        depth: usize,
        walk: &Walk,
    ) -> Vec<Planes> {
        let (draws, most_draws) = match (walk.length / 3).max(1) * walk.width {
            _ if groups.is_empty() => (beam.len(), beam.len()),
            draws => (draws, RETRIES * draws),
        };
        let mut found = Vec::with_capacity(64);
        for (drawn, &board) in beam.iter().cycle().take(most_draws).enumerate() {
            if drawn < draws || found.is_empty() {
                let after = kernel::planes(board);
                predecessors::draw(&mut self.rng, after, groups, walk.height, &mut found);
            }
        }
        if depth > self.moves && walk.blocks > TINY {
            // Only swaps, so that a near miss has the very heights of a solvable board.
            let outlines: Vec<_> = beam
                .iter()
                .map(|&board| kernel::planes(board).occupied())
                .collect();
            found.retain(|planes| outlines.contains(&planes.occupied()));
        }
        found
    }

    /// The boards to go on from, among `boards`, which `depth` moves can clear. `earlier` are the
    /// boards of two steps ago.
    fn best(
        &mut self,
        boards: &[Planes],
        earlier: &[Board],
        depth: usize,
        walk: &Walk,
    ) -> Result<Vec<Board>, Stopped> {
        let steers = self.recipe.limits_figures() && depth <= self.moves;
        let (wanted, width) = match walk.length - depth {
            0 if steers && self.recipe.limits_bits() => (CHOICES * walk.width, 1),
            _ if steers && self.recipe.limits_bits() => (CHOICES * walk.width, walk.width),
            // Toward the end proofs get dear, and one board is enough.
            left => (walk.width.min(1 + 3 * left), walk.width),
        };
        let mut ranked: BinaryHeap<_> = boards
            .iter()
            .map(|&planes| self.promise(planes))
            .zip(0..)
            .collect();
        let (mut tried, mut kept) = (Vec::new(), Vec::new());
        while kept.len() < wanted
            && tried.len() < 4 * (wanted + 1)
            && let Some((_, index)) = ranked.pop()
        {
            let board = kernel::board(boards[index]);
            if tried.contains(&board)
                || (steers && self.recipe.unique() && self.has_two_ways(board, earlier))
            {
                continue;
            }
            tried.push(board);
            // No later step takes slack away, so this foretells the cost of the last proof.
            let slack = slack(board, depth - 1);
            if !self.affords(search_work(walk.blocks, walk.length - 1, slack)) {
                break;
            }
            let needs_proof = steers || depth == walk.length || slack > SAFE_SLACK;
            let is_dropped = (depth >= self.moves && !self.recipe.admits(board))
                || (depth == self.moves && self.is_too_shallow(board)?)
                || (needs_proof && self.clears_within(board, depth - 1)?);
            if !is_dropped
                && let Some(miss) = if steers {
                    self.miss(board, depth)?
                } else {
                    Some(0)
                }
            {
                kept.push((miss, board));
            }
        }
        kept.sort_by_key(|&(miss, _)| miss);
        Ok(kept
            .into_iter()
            .take(width)
            .map(|(_, board)| board)
            .collect())
    }

    /// A board with much travel seldom has a shorter solution, and the proof of that is cheap. A
    /// column that the recipe asks for counts too. Chance breaks ties, and in a short walk, whose
    /// proofs are cheap anyway, it also outweighs a shift.
    fn promise(&mut self, planes: Planes) -> usize {
        const SHIFT: usize = 1 << 16;
        let noise = if self.moves <= 6 { 2 * SHIFT } else { SHIFT };
        let tall = self
            .recipe
            .height()
            .map_or(0, |height| planes.tallest().min(height.min()));
        SHIFT * (travel(planes) + tall) + self.rng.below(noise)
    }
}
