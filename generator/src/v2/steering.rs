//! Keeping a walk on course for the recipe's figures, or else for a puzzle worth solving.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Bits, Count, Player, Stopped};

use super::{Maker, USUAL_TRIES, travel::travel, work::TRY};
use crate::Band;

impl Maker<'_> {
    /// Whether this try turns `board` down because a model player wins a game on it. Only a player
    /// that can't see to the end is asked.
    pub(super) fn is_too_shallow(&mut self, board: Board) -> Result<bool, Stopped> {
        Ok(!self.takes_any
            && self.tries <= USUAL_TRIES
            && (self.wins(Player::Greedy, 1, board)? || self.wins(Player::Lookahead, 2, board)?))
    }

    /// One game of a player that sees `sight` moves ahead, if that is not to the end.
    fn wins(&mut self, player: Player, sight: usize, mut board: Board) -> Result<bool, Stopped> {
        for left in (sight..self.moves).rev() {
            self.charge(TRY / 2);
            let Some(pair) = self.rng.bit(player.best_pairs(board).into()) else {
                return Ok(false);
            };
            board = kernel::board(kernel::planes(board).played(pair));
            // A lost game is seen from afar by its travel, and near its end by a small search.
            if board.is_empty() {
                break;
            } else if travel(kernel::planes(board)) > 2 * left
                || (left <= 4 && !self.clears_within(board, left)?)
            {
                return Ok(false);
            }
        }
        Ok(self.moves > sight)
    }

    /// Whether two first moves lead on to boards of `goals` in one more. That is the commonest way
    /// not to be unique, and takes no search to see.
    pub(super) fn has_two_ways(&mut self, board: Board, goals: &[Board]) -> bool {
        self.charge(TRY);
        let children = |planes: Planes| {
            kernel::bits(planes.changing_pairs().into()).map(move |pair| planes.played(pair))
        };
        let leads_there =
            |&child: &Planes| children(child).any(|next| goals.contains(&kernel::board(next)));
        children(kernel::planes(board))
            .filter(leads_there)
            .nth(1)
            .is_some()
    }

    /// How far `board`, which needs `depth` moves, is from an even pace toward the recipe's bits.
    /// Nothing, if it can't lead to a puzzle that meets the recipe.
    pub(super) fn miss(&mut self, board: Board, depth: usize) -> Result<Option<usize>, Stopped> {
        let (recipe, moves) = (self.recipe, self.moves);
        let figures = self.figures(board, depth)?;
        let off =
            |band: Option<Band>, bits| band.map_or(0, |band| off_pace(band, bits, depth, moves));
        let miss = off(recipe.difficulty().map(|band| band.0), figures.blind_bits())
            + off(recipe.player_band(), figures.player_bits());
        if depth < moves {
            // The last moves of a unique shortest solution are unique too.
            return Ok((!recipe.unique() || figures.solutions() == Count::from(1)).then_some(miss));
        }
        if miss > 0
            && self.nearest.as_ref().is_none_or(|&(least, _)| miss < least)
            && let Some((shape, _)) = &self.shape
        {
            self.nearest = Some((miss, shape.clone()));
        }
        Ok(recipe.check_figures(&figures).is_ok().then_some(0))
    }
}

/// By how many hundredths `moves` moves would miss `band`, if `depth` of them have `bits`.
fn off_pace(band: Band, bits: Bits, depth: usize, moves: usize) -> usize {
    let hundredths = |bits: Bits| usize::from(bits.hundredths());
    let end = hundredths(bits) * moves / depth;
    let over = band
        .below()
        .map_or(0, |below| (end + 1).saturating_sub(hundredths(below)));
    hundredths(band.least()).saturating_sub(end) + over
}
