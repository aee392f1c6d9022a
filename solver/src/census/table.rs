//! The boards of one class, numbered.

use std::{cmp::Reverse, ops::Range};

use mayan_engine::{Board, Color};

use super::{
    CensusError, Class,
    colorings::Colorings,
    outline::Outline,
    slots::{Slot, Slots},
    word::{Renaming, Word},
};
use crate::Control;

/// A slot for each board of a class, with a *row* for each listed outline, and in it a slot for
/// each coloring.
pub(super) struct Table {
    pub(super) class: Class,
    pub(super) colorings: Colorings,
    pub(super) slots: Slots,
    outlines: &'static [Outline],
    /// The number of colorings, rounded up to whole groups of slots.
    row_len: usize,
}

/// A stretch of one row: the unit of work, and of counting.
pub(super) struct Chunk<'a> {
    pub(super) outline: Outline,
    pub(super) words: &'a [Word],
    /// A slot for each word, and up to the end of the last group.
    pub(super) slots: Range<usize>,
}

impl Chunk<'_> {
    /// The most slots in a chunk. Work on so many takes about a millisecond.
    pub(super) const LEN: usize = 1 << 14;
}

impl Table {
    /// The number of slots in the table of `class`.
    pub(super) fn slot_count(class: Class) -> u128 {
        let rows = Outline::listed(class.blocks()).len() as u128;
        rows * Colorings::count(class).next_multiple_of(Slots::GROUP as u128)
    }

    /// The number of chunks in the table of `class`.
    pub(super) fn chunk_count(class: Class) -> u128 {
        let rows = Outline::listed(class.blocks()).len() as u128;
        rows * Colorings::count(class).div_ceil(Chunk::LEN as u128)
    }

    /// A table whose slots have yet to be filled in.
    pub(super) fn new(class: Class, control: &Control) -> Result<Self, CensusError> {
        let len = Self::slot_count(class) as usize;
        let mut slots = Slots::reserve(len).ok_or(CensusError::OutOfMemory)?;
        let outlines = Outline::listed(class.blocks());
        let row_len = len / outlines.len();
        // A row at a time, because the first touch of gigabytes takes seconds.
        for rows in 1..=outlines.len() {
            control.check()?;
            slots.grow(rows * row_len);
        }
        Ok(Self {
            class,
            colorings: Colorings::new(class, control)?,
            slots,
            outlines,
            row_len,
        })
    }

    pub(super) fn chunks(&self) -> usize {
        self.outlines.len() * self.row_len.div_ceil(Chunk::LEN)
    }

    pub(super) fn chunk(&self, index: usize) -> Chunk<'_> {
        let in_a_row = self.row_len.div_ceil(Chunk::LEN);
        let (row, first) = (index / in_a_row, index % in_a_row * Chunk::LEN);
        let words = &self.colorings.words[first..];
        let words = &words[..words.len().min(Chunk::LEN)];
        let start = row * self.row_len + first;
        Chunk {
            outline: self.outlines[row],
            words,
            slots: start..start + words.len().next_multiple_of(Slots::GROUP),
        }
    }

    /// The first slot of the row of `outline`, if that is listed.
    #[inline]
    pub(super) fn row_start(&self, outline: Outline) -> Option<usize> {
        outline.index().map(|row| row * self.row_len)
    }

    /// The slot of the board with `outline` and `word`, or else of its mirror image.
    #[inline]
    pub(super) fn slot(&self, outline: Outline, word: Word) -> Slot {
        let (listed, word) = match self.row_start(outline) {
            Some(_) => (outline, word),
            None => (
                outline.mirrored(),
                self.colorings.packing.mirror(outline).apply(word),
            ),
        };
        let start = self.row_start(listed).expect("one of the two is listed");
        self.slots.get(start + self.colorings.number(word))
    }

    /// The slot of `board`, which is of this class.
    pub(super) fn slot_of(&self, board: &Board) -> Slot {
        let renaming = by_falling_count(Color::all().map(|color| board.cells_of(color).len()));
        let colors = (0..Board::WIDTH).flat_map(|x| board.column(x));
        let colors = colors.map(|color| renaming[usize::from(color.get() - 1)]);
        self.slot(Outline::of(board), self.colorings.packing.pack(colors))
    }

    /// The board with `outline` and `word`.
    pub(super) fn board(&self, outline: Outline, word: Word) -> Board {
        let mut board = Board::EMPTY;
        for (place, x) in outline.columns().enumerate() {
            let color = Color::new(self.colorings.packing.color(word, place) as u8 + 1);
            let color = color.expect("a class has ten colors at most");
            board.push(x, color).expect("an outline fits on a board");
        }
        board
    }
}

/// Renames colors that have `counts`, so that those with more blocks come first.
pub(super) fn by_falling_count(counts: impl Iterator<Item = usize>) -> Renaming {
    let mut colors: Vec<(usize, usize)> = counts.enumerate().collect();
    colors.sort_by_key(|&(_, count)| Reverse(count));
    let mut renaming = Renaming::default();
    for (new, (old, _)) in (0..).zip(colors) {
        renaming[old] = new;
    }
    renaming
}
