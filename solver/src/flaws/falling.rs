//! Where a program lets blocks fall.

use mayan_engine::Board;

use super::ArrayBoard;

const TOP: usize = Board::HEIGHT - 1;

/// A way to fall other than straight down, as far as there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Falling {
    /// Nothing falls.
    Never,
    /// Blocks fall after a wave, but not straight after the move.
    AfterWavesOnly,
    /// The blocks above a gap sink by one cell.
    OneCell,
    /// Only the lowest gap of each column closes.
    LowestGap,
    /// A block in the top row stays there.
    BelowTopRow,
    /// In a column that reaches the top row, the top block lands in the gap.
    TopIntoGap,
    /// In a column that reaches the top row, the bottom block goes to the top.
    BottomToTop,
    /// Columns also close up to the left, where one is empty.
    Leftward,
}

impl Falling {
    /// Lets the blocks of `grid` fall, after so many `waves`.
    pub(super) fn apply(self, grid: &mut ArrayBoard, waves: usize) {
        let before = *grid;
        grid.fall();
        for (old, new) in before.0.iter().zip(&mut grid.0) {
            let Some(gap) = (0..Board::HEIGHT).find(|&y| old[y] != new[y]) else {
                continue;
            };
            let height = new.iter().take_while(|&&color| color != 0).count();
            match self {
                Self::Never => *new = *old,
                Self::AfterWavesOnly if waves == 0 => *new = *old,
                Self::OneCell | Self::LowestGap => {
                    let size = old[gap..].iter().take_while(|&&color| color == 0).count();
                    *new = *old;
                    new[gap..].rotate_left(if self == Self::OneCell { 1 } else { size });
                }
                Self::BelowTopRow if old[TOP] != 0 => new.swap(height - 1, TOP),
                Self::TopIntoGap if old[TOP] != 0 => new[gap..height].rotate_right(1),
                Self::BottomToTop if old[TOP] != 0 => new[..height].rotate_left(1),
                _ => {}
            }
        }
        if self == Self::Leftward {
            grid.0.sort_by_key(|column| column[0] == 0);
        }
    }
}
