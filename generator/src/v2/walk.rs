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
    shape::{Shape, Style},
    travel::travel,
    work::{search_work, slack},
};

/// How many walks try one shape, so that the shapes that are easy to reach don't crowd out the rest.
const WALKS_A_SHAPE: usize = 8;
/// Each shape that has failed widens the walk by one board, up to so many.
const MAX_WIDENING: usize = 16;
/// A step that has found no predecessor draws up to this many times as often.
const RETRIES: usize = 4;
/// With no more slack than this, nine boards in ten have no shorter solution, so the proof can
/// wait for the last step.
const SAFE_SLACK: usize = 2;

/// What the steps of one walk share.
struct Walk<'a> {
    shape: &'a Shape,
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
    pub(super) fn walk(&mut self, style: Style) -> Result<Option<Board>, Stopped> {
        let shape = self.draw_shape(style);
        // A shape whose proofs are costly must not keep the other sources waiting.
        let deadline = 3 * self.work() / 2 + self.patience() / 2;
        for _ in 0..WALKS_A_SHAPE {
            if self.work() > deadline {
                break;
            }
            if let Some(board) = self.walk_to(&shape)? {
                (self.failed_shapes, self.reached_at) = (0, self.small_work());
                return Ok(Some(board));
            }
        }
        self.failed_shapes += 1;
        Ok(None)
    }

    fn walk_to(&mut self, shape: &Shape) -> Result<Option<Board>, Stopped> {
        let mut steps = plan::draw(&mut self.rng, self.recipe, shape, self.moves);
        if self.kind == Kind::Unsolvable {
            steps.push(Vec::new());
        }
        let walk = Walk {
            shape,
            length: steps.len(),
            width: 1 + 2 * self.moves.saturating_sub(5) + self.failed_shapes.min(MAX_WIDENING),
        };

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
                predecessors::draw(&mut self.rng, board, groups, walk.shape.height, &mut found);
            }
        }
        if depth > self.moves && walk.shape.blocks() > TINY {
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
        // Toward the end proofs get costly, and one board is enough.
        let wanted = walk.width.min(1 + 3 * (walk.length - depth));
        let promises = boards
            .iter()
            .map(|&planes| self.promise(planes, walk.shape.style));
        let mut ranked: BinaryHeap<_> = promises.zip(0..).collect();
        let (mut tried, mut kept) = (Vec::new(), Vec::new());
        while kept.len() < wanted
            && tried.len() < 4 * (wanted + 1)
            && let Some((_, index)) = ranked.pop()
        {
            let board = kernel::board(boards[index]);
            if tried.contains(&board) || (self.wants_unique() && self.has_two_ways(board, earlier))
            {
                continue;
            }
            tried.push(board);
            // No later step takes slack away, so this foretells the cost of the last proof.
            let slack = slack(board, depth - 1);
            if !self.affords(search_work(walk.shape.blocks(), walk.length - 1, slack)) {
                break;
            }
            if !self.is_dropped(board, depth, depth == walk.length || slack > SAFE_SLACK)? {
                kept.push(board);
            }
        }
        Ok(kept)
    }

    /// Whether the walk can't go on from `board`, which `depth` moves can clear.
    fn is_dropped(
        &mut self,
        board: Board,
        depth: usize,
        needs_proof: bool,
    ) -> Result<bool, Stopped> {
        let is_unique = self.wants_unique();
        Ok((depth >= self.moves && !self.recipe.admits(board))
            || (depth == self.moves && self.is_too_shallow(board)?)
            || ((needs_proof || is_unique) && self.clears_within(board, depth - 1)?)
            // The last moves of a unique shortest solution are unique too.
            || (is_unique && self.figures(board, depth)?.solutions() != 1.into()))
    }

    fn wants_unique(&self) -> bool {
        self.recipe.unique() && self.kind != Kind::Unsolvable
    }

    /// A board with much travel seldom has a shorter solution, and the proof of that is cheap. A
    /// column that the recipe asks for counts too, and for an easy puzzle, each move that can't be
    /// made. Chance breaks ties, and in a short walk, whose proofs are cheap anyway, it also
    /// outweighs a shift.
    fn promise(&mut self, planes: Planes, style: Style) -> usize {
        const SHIFT: usize = 1 << 16;
        let noise = if self.moves <= 6 { 2 * SHIFT } else { SHIFT };
        let tall = (self.recipe.height()).map_or(0, |height| planes.tallest().min(height.min()));
        let few_moves = match style {
            Style::Easy => planes.changing_pairs().count_zeros() as usize,
            _ => 0,
        };
        SHIFT * (travel(planes) + tall + few_moves) + self.rng.below(noise)
    }
}
