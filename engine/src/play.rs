use crate::{
    Board, Cell, Direction, Move,
    kernel::{Grid, Planes},
};

impl Board {
    /// The board after `step`, once everything has vanished and landed.
    ///
    /// # Errors
    ///
    /// If the move's cell is empty, or the move leaves the board.
    pub fn play(&self, step: Move) -> Result<Self, PlayError> {
        Ok(Self(self.land(step)?.resolved()))
    }

    /// Every legal move, in the contest's order. Swaps of equal colors are among them.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let board = *self;
        Cell::all()
            .filter(move |&cell| board.get(cell).is_some())
            .flat_map(|cell| [Direction::Right, Direction::Left].map(|way| Move::new(cell, way)))
            .filter(|step| step.target().is_some())
    }

    /// The blocks after `step`, landed, before any vanish.
    pub(crate) fn land(&self, step: Move) -> Result<Planes, PlayError> {
        let target = step.target().ok_or(PlayError::OffBoard(step))?;
        self.get(step.cell()).ok_or(PlayError::NoBlock(step))?;
        Ok(self.0.moved(step.cell().min(target).bit()))
    }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The move's cell is empty.
    #[error("there is no block at {}", .0.cell())]
    NoBlock(Move),
    /// The move drags a block over the edge.
    #[error("the block at {} would leave the board", .0.cell())]
    OffBoard(Move),
}
