//! Which moves a program tries, and in what order.

use mayan_engine::{Board, Cell, Direction, Move};

use super::ArrayBoard;

/// What a program does about swaps of equal colors, if it doesn't try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idle {
    Never,
    /// It tests the colors on right moves only, and doesn't skip left moves onto a block.
    Leftward,
}

/// When a program won't move on the same two cells twice in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repeat {
    Never,
    /// Unless the first time cleared something.
    AfterClearing,
}

/// An order other than the contest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Pairs,
    /// `Pairs`, and a left drop is printed as a right move of the empty cell.
    PairsAsFound,
    LeftFirst,
    RowByRow,
    RightsFirst,
    TopDown,
    Reversed,
}

/// A program's choice of moves. The default is the contest's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) idle: Option<Idle>,
    pub(super) repeat: Option<Repeat>,
    pub(super) order: Option<Order>,
}

impl Choice {
    /// The moves tried on `grid`, in order, but for any on the `barred` pair of cells.
    pub(super) fn moves(self, grid: ArrayBoard, barred: Option<Cell>) -> Vec<Move> {
        let mut moves = Vec::with_capacity((Board::WIDTH - 1) * Board::HEIGHT);
        moves.extend(grid.moves().filter(|&step| Some(pair(step)) != barred));
        match self.idle {
            None => {}
            Some(Idle::Never) => moves.retain(|&step| !grid.is_idle(step)),
            Some(Idle::Leftward) => {
                for step in moves.iter_mut().filter(|step| grid.is_idle(**step)) {
                    *step = Move::new(step.target().expect("a legal move"), Direction::Left);
                }
            }
        }
        moves.sort_by_key(|&step| self.rank(step));
        moves
    }

    /// The move that the program tries on `grid` and prints as `printed`, if there is one.
    pub(super) fn meant(
        self,
        grid: ArrayBoard,
        barred: Option<Cell>,
        printed: Move,
    ) -> Option<Move> {
        if self == Self::default() {
            // The common case, without listing the moves.
            let onto_block = grid.at(printed.target()?) != 0;
            let skipped = printed.direction() == Direction::Left && onto_block;
            return (grid.at(printed.cell()) != 0 && !skipped).then_some(printed);
        }
        let mut moves = self.moves(grid, barred).into_iter();
        moves.find(|&step| self.printed(step) == printed)
    }

    fn rank(self, step: Move) -> [usize; 3] {
        let (x, y) = step.cell().into();
        let left = usize::from(step.direction() == Direction::Left);
        match self.order {
            None => [x, y, left],
            Some(Order::Pairs | Order::PairsAsFound) => [x - left, y, left],
            Some(Order::LeftFirst) => [x, y, !left],
            Some(Order::RowByRow) => [y, x, left],
            Some(Order::RightsFirst) => [left, x, y],
            Some(Order::TopDown) => [x, !y, left],
            Some(Order::Reversed) => [!x, !y, !left],
        }
    }

    /// The pair of cells that the move after `step` may not use.
    pub(super) fn barred(self, step: Move, cleared: bool) -> Option<Cell> {
        (self.repeat? == Repeat::Never || !cleared).then(|| pair(step))
    }

    /// `step` as the program prints it.
    pub(super) fn printed(self, step: Move) -> Move {
        match self.order {
            Some(Order::PairsAsFound) => Move::new(pair(step), Direction::Right),
            _ => step,
        }
    }
}

/// The left one of the two cells of `step`.
fn pair(step: Move) -> Cell {
    step.cell().min(step.target().expect("a legal move"))
}
