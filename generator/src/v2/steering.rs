//! Quick tests that turn a board down before its figures are computed.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Player, Stopped};

use super::{Maker, travel::travel, work::TRY};

/// A candidate that has turned down so many boards for being shallow takes the next.
const MAX_SHALLOW: usize = 128;

impl Maker<'_> {
    /// Whether `board` is turned down because a model player wins a game on it. A recipe that limits
    /// the bits has made its own choice.
    pub(super) fn is_too_shallow(&mut self, board: Board) -> Result<bool, Stopped> {
        let is_choosy =
            !self.takes_any && !self.recipe.limits_bits() && self.won.len() < MAX_SHALLOW;
        Ok(is_choosy
            && (self.wins(Player::Greedy, 1, board)? || self.wins(Player::Lookahead, 2, board)?))
    }

    /// One game of a player that sees `sight` moves ahead. If that is to the end, it doesn't count.
    fn wins(&mut self, player: Player, sight: usize, mut board: Board) -> Result<bool, Stopped> {
        let mut after_first_move = None;
        for left in (sight..self.moves).rev() {
            self.charge(TRY / 2);
            let Some(pair) = self.rng.bit(player.best_pairs(board).into()) else {
                return Ok(false);
            };
            board = kernel::board(kernel::planes(board).played(pair));
            after_first_move.get_or_insert((sight, board));
            if board.is_empty() || self.won.contains(&(sight, board)) {
                break;
            }
            // A lost game is seen from afar by its travel, and near its end by a small search.
            if travel(kernel::planes(board)) > 2 * left
                || (left <= 3 && !self.clears_within(board, left)?)
            {
                return Ok(false);
            }
        }
        self.won.extend(after_first_move);
        Ok(after_first_move.is_some())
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
}
