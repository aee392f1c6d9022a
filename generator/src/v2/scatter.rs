//! Random boards: for dense puzzles, whose cascades a walk can't build, and for far misses.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Class, Kind};

use super::{
    DEEP, Maker, lookup,
    shape::{Shape, Style},
    work::{search_work, slack},
};
use crate::{GenerateError, Generator, rng::Rng};

impl Maker<'_> {
    /// A random board, if it happens to be what is wanted.
    pub(super) fn scatter(&mut self) -> Result<Option<Board>, GenerateError> {
        let is_any = self.is_late || self.rng.one_in(2);
        let shape = self.draw_shape(if is_any { Style::Any } else { Style::Usual });
        let Some(board) = scatter(&mut self.rng, &shape).filter(|&board| self.recipe.admits(board))
        else {
            return Ok(None);
        };
        let is_wanted = match self.kind {
            Kind::Tight | Kind::Loose => {
                self.outlasts(board, self.moves - 1)?
                    && self.clears_within(board, self.moves)?
                    && !self.is_too_shallow(board)?
            }
            Kind::Unsolvable => {
                let takes_far_miss = self.wants_far_miss() || self.work() > self.patience();
                self.outlasts(board, self.steps)?
                    && (takes_far_miss || self.clears_within(board, self.steps + 1)?)
            }
        };
        Ok(is_wanted.then_some(board))
    }

    /// Whether near misses are known to run out: at the greatest depths, and among the tiniest boards.
    pub(super) fn wants_far_miss(&self) -> bool {
        let is_tiny = super::is_tiny(self.recipe);
        self.kind == Kind::Unsolvable
            && (self.steps >= Generator::DEEPEST_KNOWN || (self.is_late && is_tiny))
    }

    /// Whether it is shown, at a price worth paying, that `moves` moves can't clear `board`.
    fn outlasts(&mut self, board: Board, moves: usize) -> Result<bool, GenerateError> {
        if let Ok(class) = Class::of(&board)
            && moves >= DEEP
            && class.blocks() <= lookup::ALL_LISTED
        {
            let census = self.censuses.get(class, self.solver.control())?;
            let needed = census.min_moves(&board).expect("the board is of the class");
            return Ok(needed.is_none_or(|needed| needed > moves));
        }
        if !self.affords(search_work(board.blocks(), moves, slack(board, moves))) {
            return Ok(false);
        }
        Ok(!self.clears_within(board, moves)?)
    }
}

/// Drops the blocks of `shape` into random columns. Each is one that makes no run there.
fn scatter(rng: &mut Rng, shape: &Shape) -> Option<Board> {
    let colors = (1..).zip(&shape.counts);
    let mut bag: Vec<u8> = colors
        .flat_map(|(color, &count)| [color].repeat(count))
        .collect();
    rng.shuffle(&mut bag);
    let mut planes = Planes::EMPTY;
    while !bag.is_empty() {
        let tops = (planes.occupied() + kernel::FLOOR) & kernel::rows(shape.height);
        let cell = 1 << rng.bit(tops)?;
        let fitting = bag
            .iter()
            .position(|&color| planes.painted(cell, color).runs() == 0)?;
        planes = planes.painted(cell, bag.swap_remove(fitting));
    }
    Some(kernel::board(planes))
}
