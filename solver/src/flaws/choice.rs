//! Which moves a program tries, and in what order.

use mayan_engine::{Board, Cell, Direction, Move};

use super::ArrayBoard;

/// What a program does about swaps of equal colors, if it doesn't try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum IdleSwaps {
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
    /// The left drops of a column come after all of its right moves.
    RightsFirstInColumn,
    /// A left drop is tried as if it were so many columns further right.
    LeftsLate(usize),
}

/// Moves that a program never tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Skip {
    LeftDrops,
    RightDrops,
    /// Drops of a block that has another on it.
    BuriedDrops,
    /// Drops into an empty column.
    OntoFloor,
    TopRow,
    /// Moves between the last two columns.
    LastColumn,
}

impl Skip {
    fn skips(self, grid: ArrayBoard, mv: Move) -> bool {
        let ((x, y), (to, _)) = (mv.cell().into(), mv.target().expect("a legal move").into());
        let is_drop = grid.at((to, y)) == 0;
        match self {
            Self::LeftDrops => to < x,
            Self::RightDrops => is_drop && to > x,
            Self::BuriedDrops => is_drop && grid.0[x].get(y + 1).is_some_and(|&above| above != 0),
            Self::OntoFloor => grid.at((to, 0)) == 0,
            Self::TopRow => y == Board::HEIGHT - 1,
            Self::LastColumn => x.max(to) == Board::WIDTH - 1,
        }
    }
}

/// A program's choice of moves. The default is the contest's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct MoveChoice {
    pub(super) idle: Option<IdleSwaps>,
    pub(super) repeat: Option<Repeat>,
    pub(super) order: Option<Order>,
    pub(super) skip: Option<Skip>,
}

impl MoveChoice {
    /// The moves tried on `grid`, in order, except for any on the `barred` pair of cells.
    pub(super) fn moves(self, grid: ArrayBoard, barred: Option<Cell>) -> Vec<Move> {
        let mut moves = Vec::with_capacity((Board::WIDTH - 1) * Board::HEIGHT);
        moves.extend(grid.moves().filter(|&mv| Some(pair(mv)) != barred));
        if let Some(skip) = self.skip {
            moves.retain(|&mv| !skip.skips(grid, mv));
        }
        match self.idle {
            None => {}
            Some(IdleSwaps::Never) => moves.retain(|&mv| !grid.is_idle(mv)),
            Some(IdleSwaps::Leftward) => {
                for mv in moves.iter_mut().filter(|mv| grid.is_idle(**mv)) {
                    *mv = Move::new(mv.target().expect("a legal move"), Direction::Left);
                }
            }
        }
        moves.sort_by_key(|&mv| self.rank(mv));
        moves
    }

    /// The move that the program tries on `grid` and prints as `shown`, if there is one.
    pub(super) fn meant(self, grid: ArrayBoard, barred: Option<Cell>, shown: Move) -> Option<Move> {
        if self == Self::default() {
            // The common case, without listing the moves.
            let onto_block = grid.at(shown.target()?) != 0;
            let skipped = shown.direction() == Direction::Left && onto_block;
            return (grid.at(shown.cell()) != 0 && !skipped).then_some(shown);
        }
        let mut moves = self.moves(grid, barred).into_iter();
        moves.find(|&mv| self.printed(mv) == shown)
    }

    fn rank(self, mv: Move) -> [usize; 3] {
        let (x, y) = mv.cell().into();
        let left = usize::from(mv.direction() == Direction::Left);
        match self.order {
            None => [x, y, left],
            Some(Order::Pairs | Order::PairsAsFound) => [x - left, y, left],
            Some(Order::LeftFirst) => [x, y, !left],
            Some(Order::RowByRow) => [y, x, left],
            Some(Order::RightsFirst) => [left, x, y],
            Some(Order::TopDown) => [x, !y, left],
            Some(Order::Reversed) => [!x, !y, !left],
            Some(Order::RightsFirstInColumn) => [x, left, y],
            Some(Order::LeftsLate(columns)) => [x + left * columns, y, left],
        }
    }

    /// The pair of cells that the move after `mv` may not use.
    pub(super) fn barred(self, mv: Move, cleared: bool) -> Option<Cell> {
        (self.repeat? == Repeat::Never || !cleared).then(|| pair(mv))
    }

    /// `mv` as the program prints it.
    pub(super) fn printed(self, mv: Move) -> Move {
        match self.order {
            Some(Order::PairsAsFound) => Move::new(pair(mv), Direction::Right),
            _ => mv,
        }
    }
}

/// The left one of the two cells of `mv`.
fn pair(mv: Move) -> Cell {
    mv.cell().min(mv.target().expect("a legal move"))
}
