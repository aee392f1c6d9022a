//! Shortcuts that lose solutions.

use super::ArrayBoard;

/// When a program wrongly gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prune {
    /// When the blocks of some color are no multiple of three.
    NotThirds,
    /// When some color has three blocks or fewer, and two moves or more are left.
    ThreeBlocks,
    /// When there are more colors than moves left.
    ColorPerMove,
    /// When there are more than so many blocks for each move left.
    BlocksPerMove(usize),
    /// After a move that clears nothing.
    QuietMove,
    /// On the later moves of a position, once one has emptied the board too early.
    AfterEarlyClear,
}

impl Prune {
    /// Whether it tries no move on `grid`, with `left` to make.
    pub(super) fn gives_up(self, grid: ArrayBoard, left: usize) -> bool {
        let mut counts = grid.color_counts().filter(|&count| count > 0);
        match self {
            Self::NotThirds => counts.any(|count| count % 3 != 0),
            Self::ThreeBlocks => left > 1 && counts.any(|count| count <= 3),
            Self::ColorPerMove => counts.count() > left,
            Self::BlocksPerMove(most) => counts.sum::<usize>() > most * left,
            Self::QuietMove | Self::AfterEarlyClear => false,
        }
    }

    /// Whether it takes a move back at once, given whether that `cleared` anything.
    pub(super) fn rejects(self, cleared: bool) -> bool {
        self == Self::QuietMove && !cleared
    }
}

/// What a program's table of seen positions leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Memory {
    /// The moves left.
    NoDepth,
    /// The colors.
    HeightsOnly,
}

impl Memory {
    /// What it remembers of `grid` with `left` moves to make.
    pub(super) fn key(self, grid: ArrayBoard, left: usize) -> (ArrayBoard, usize) {
        let outline = |column: [u8; _]| column.map(|color| color.min(1));
        match self {
            Self::NoDepth => (grid, 0),
            Self::HeightsOnly => (ArrayBoard(grid.0.map(outline)), left),
        }
    }
}
