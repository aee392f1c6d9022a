//! Goals for the positions of the answer, on which a program may give up.

use mayan_engine::{
    Board, Color,
    kernel::{self, Grid},
};

use super::{Step, Weight, levels};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A position has a color of exactly so many blocks.
    ColorOf(usize),
    /// A position has a color of so many blocks.
    LargeColor(u8),
    /// A position has no empty cell, or else two at most.
    Crowded { is_full: bool },
    /// A position has blocks in no more than so many columns.
    Narrow(usize),
    /// The colors with too few blocks for two runs skip more columns in all than moves are left.
    Scattered,
    /// A position offers so many moves.
    Moves(u8),
    /// So many blocks are left, for these moves.
    ManyBlocks { left: usize, blocks: u8 },
    /// So many colors are left, for these moves.
    ManyColors { left: usize, colors: u8 },
    /// No more than so many blocks are left, for these moves.
    FewBlocks { left: usize, blocks: usize },
    /// No two equal blocks touch, with one move left or with more.
    NoneTouch { is_last: bool },
    /// A color is in columns so far apart, with none of its blocks between them.
    Apart { left: usize, columns: u8 },
    /// An empty column has blocks on both sides.
    Divided { is_last: bool },
    /// The last move is on a board with an empty middle column, and blocks at both edges.
    Halved,
    /// The last move is on a board of exactly so many blocks.
    LastBlocks(usize),
    /// A position is its own mirror image.
    Symmetric,
    /// A lone block has an empty column on each side.
    Isolated,
    /// A column has so many blocks before the last move.
    TallAtLast(u8),
    /// A move leaves the last three columns one block short of full, and with 4, a tall one beside
    /// those. Such a move may have cleared the run in the top right corner.
    Shelf(u8),
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        match self {
            Self::NoneTouch { is_last: true } | Self::Crowded { is_full: true } => Weight::Vital,
            Self::Apart {
                left: 1,
                columns: 3,
            }
            | Self::ManyColors { left: 1, colors: 5 }
            | Self::Narrow(1)
            | Self::Shelf(4) => Weight::Rare,
            Self::ColorOf(3..=5)
            | Self::Crowded { .. }
            | Self::Narrow(_)
            | Self::Halved
            | Self::LastBlocks(4)
            | Self::Symmetric
            | Self::Isolated
            | Self::Shelf(_)
            | Self::ManyBlocks {
                left: 1,
                blocks: ..=16,
            }
            | Self::ManyColors {
                left: 1,
                colors: ..=4,
            }
            | Self::Apart {
                left: 1,
                columns: 2,
            }
            | Self::Divided { .. } => Weight::High,
            Self::ManyBlocks {
                left: 1,
                blocks: ..=22,
            }
            | Self::ManyColors { left: 1, colors: 6 }
            | Self::Apart { left: ..=2, .. }
            | Self::FewBlocks { blocks: 3, .. }
            | Self::Scattered
            | Self::LastBlocks(_)
            | Self::NoneTouch { .. }
            | Self::Moves(_) => Weight::Middle,
            _ => Weight::Low,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let (board, left) = (step.trace.before(), 1 + step.later.len());
    let (planes, blocks, is_last) = (kernel::planes(board), board.blocks(), left == 1);
    for blocks in counts(board) {
        if blocks <= 8 {
            meet(Goal::ColorOf(blocks));
        }
        levels(9, 3, blocks).for_each(|blocks| meet(Goal::LargeColor(blocks)));
    }
    if blocks + 2 >= Board::WIDTH * Board::HEIGHT {
        meet(Goal::Crowded {
            is_full: blocks == Board::WIDTH * Board::HEIGHT,
        });
    }
    let used = (planes.occupied() & kernel::FLOOR).count_ones() as usize;
    (used..=2).for_each(|columns| meet(Goal::Narrow(columns)));
    levels(22, 3, planes.all_pairs().count_ones() as usize).for_each(|it| meet(Goal::Moves(it)));
    if left <= 3 {
        levels(9 * left + 1, 3, blocks).for_each(|blocks| meet(Goal::ManyBlocks { left, blocks }));
        levels(2 * left + 1, 1, board.colors())
            .for_each(|colors| meet(Goal::ManyColors { left, colors }));
        let mut skipped = 0;
        for color in Color::all().map(|color| planes.cells_of(color.get())) {
            levels(2, 1, widest_gap(color)).for_each(|columns| meet(Goal::Apart { left, columns }));
            if color.count_ones() < 6 {
                skipped += gaps(color).map(|gap| gap - 1).sum::<usize>();
            }
        }
        if skipped > left {
            meet(Goal::Scattered);
        }
    }
    for most in [3, 6, 9].into_iter().filter(|&most| blocks <= most) {
        meet(Goal::FewBlocks { left, blocks: most });
    }
    if (planes.matches::<1>() | planes.matches::<8>()) == 0 {
        meet(Goal::NoneTouch { is_last });
    }
    if widest_gap(planes.occupied()) > 1 {
        meet(Goal::Divided { is_last });
    }
    if board == board.mirrored() {
        meet(Goal::Symmetric);
    }
    if (1..Board::WIDTH - 1).any(|x| [x - 1, x, x + 1].map(|x| board.height(x)) == [0, 1, 0]) {
        meet(Goal::Isolated);
    }
    if is_last {
        levels(5, 1, planes.tallest()).for_each(|height| meet(Goal::TallAtLast(height)));
        if matches!(blocks, 4 | 5) {
            meet(Goal::LastBlocks(blocks));
        }
        if [0, 2, 4].map(|x| board.height(x) > 0) == [true, false, true] {
            meet(Goal::Halved);
        }
    }
    if !step.is_first {
        shelves(board, meet);
    }
}

fn shelves(board: Board, meet: &mut impl FnMut(Goal)) {
    let heights = [0, 1, 2, 3, 4].map(|x| board.height(x));
    if matches!(heights, [.., 6, 6, 6]) {
        meet(Goal::Shelf(3));
    }
    if matches!(heights, [.., 6 | 7, 6, 6, 6]) {
        meet(Goal::Shelf(4));
    }
}

/// The number of blocks of each color that `board` has.
fn counts(board: Board) -> impl Iterator<Item = usize> {
    let all = Color::all().map(move |color| board.cells_of(color).len());
    all.filter(|&blocks| blocks > 0)
}

/// The distances from each column with some of `cells` to the next.
fn gaps(cells: u64) -> impl Iterator<Item = usize> {
    // Adding 127 to a column sets its spare bit, unless it is empty.
    let spare_bits = (cells + kernel::CELLS) & !kernel::CELLS;
    let columns = move || kernel::bits(spare_bits).map(|bit| bit as usize / 8);
    columns().zip(columns().skip(1)).map(|(x, next)| next - x)
}

fn widest_gap(cells: u64) -> usize {
    gaps(cells).max().unwrap_or(0)
}
