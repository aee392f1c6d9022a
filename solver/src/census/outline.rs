//! Column heights.

use std::{array, sync::LazyLock};

use mayan_engine::Board;

use super::class::MAX_BLOCKS;

/// The heights of a board's columns, left to right.
///
/// A board and its mirror image need the same number of moves. So of an outline and its mirror
/// image only the greater is *listed*, and only boards with listed outlines are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outline(pub(super) [u8; Board::WIDTH]);

struct Lists {
    by_blocks: [Vec<Outline>; MAX_BLOCKS + 1],
    /// For each outline's code, its index in its list.
    indexes: Vec<Option<u16>>,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    let mut by_blocks = array::from_fn(|_| Vec::new());
    let indexes = (0..Outline::CODES).map(|code| {
        let outline = Outline::from_code(code);
        let list = &mut by_blocks[outline.blocks_before(Board::WIDTH)];
        (outline >= outline.mirrored()).then(|| {
            list.push(outline);
            list.len() as u16 - 1
        })
    });
    Lists {
        indexes: indexes.collect(),
        by_blocks,
    }
});

impl Outline {
    /// An outline's *code* has its heights as octal digits.
    const CODES: usize = 1 << (3 * Board::WIDTH);

    fn from_code(code: usize) -> Self {
        Self([12, 9, 6, 3, 0].map(|shift| (code >> shift & 7) as u8))
    }

    fn code(self) -> usize {
        (self.0.iter()).fold(0, |code, &height| code << 3 | usize::from(height))
    }

    pub(super) fn of(board: &Board) -> Self {
        Self(array::from_fn(|x| board.height(x) as u8))
    }

    /// The listed outlines of so many blocks, in rising order.
    pub(super) fn listed(blocks: usize) -> &'static [Self] {
        &LISTS.by_blocks[blocks]
    }

    /// Where this outline is in its list, if it is listed.
    pub(super) fn index(self) -> Option<usize> {
        LISTS.indexes[self.code()].map(usize::from)
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// How many boards a numbered board with this outline stands for: itself, and its mirror image
    /// unless that is numbered too.
    pub(super) fn images(self) -> u64 {
        if self == self.mirrored() { 1 } else { 2 }
    }

    pub(super) fn height(self, x: usize) -> usize {
        self.0[x].into()
    }

    /// The number of blocks to the left of column `x`.
    pub(super) fn blocks_before(self, x: usize) -> usize {
        (0..x).map(|x| self.height(x)).sum()
    }

    /// The column of each block, in the order of a word.
    pub(super) fn columns(self) -> impl Iterator<Item = usize> {
        (0..Board::WIDTH).flat_map(move |x| std::iter::repeat_n(x, self.height(x)))
    }
}
