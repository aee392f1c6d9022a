//! A board's colors as one integer.
//!
//! A *word* lists the colors of a board's blocks, column by column and bottom up, from its lowest
//! bits. A block's *place* is its index in that list. Colors count from 0 here, and those with more
//! blocks come first. A word says nothing of where a column ends: that is the [`Outline`]'s part.
//!
//! ```text
//! 1 . . . .
//! 0 . 2 . .    has the outline 3 0 2 1 0, and the word 0 0 1 1 2 0
//! 0 . 1 0 .
//! ```
//!
//! A move that clears nothing only permutes the word, in the same way for all boards of an outline.

use std::{array, ops::Range};

use mayan_engine::{Board, Color};

use super::{Class, outline::Outline};

pub(super) type Word = u64;

/// The new number of each color.
pub(super) type Renaming = [u8; Color::COUNT.next_power_of_two()];

/// How a class's words are packed: with as few bits for a block as its colors need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    width: usize,
}

impl Packing {
    pub(super) fn new(class: Class) -> Self {
        let width = class.colors().next_power_of_two().ilog2().max(1) as usize;
        Self { width }
    }

    /// The number of bits that so many blocks take.
    #[inline(always)]
    pub(super) fn bits(self, blocks: usize) -> usize {
        blocks * self.width
    }

    /// All the bits of `places`.
    #[inline(always)]
    pub(super) fn mask(self, places: Range<usize>) -> Word {
        ((1 << self.bits(places.len())) - 1) << self.bits(places.start)
    }

    #[inline(always)]
    pub(super) fn color(self, word: Word, place: usize) -> usize {
        (word >> self.bits(place) & self.mask(0..1)) as usize
    }

    #[inline(always)]
    pub(super) fn pack(self, colors: impl Iterator<Item = u8>) -> Word {
        colors.enumerate().fold(0, |word, (place, color)| {
            word | Word::from(color) << self.bits(place)
        })
    }

    /// The first `blocks` colors of `word`, renamed.
    pub(super) fn renamed(self, word: Word, blocks: usize, renaming: &Renaming) -> Word {
        self.pack((0..blocks).map(|place| renaming[self.color(word, place)]))
    }

    /// Exchanges the blocks at two places.
    pub(super) fn swap(self, a: usize, b: usize) -> Permutation<2> {
        Permutation([self.part(a..a + 1, b), self.part(b..b + 1, a)])
    }

    /// Takes the block at `from` out, and puts it back so that it is at `to`.
    pub(super) fn transfer(self, from: usize, to: usize) -> Permutation<2> {
        let between = if from < to {
            self.part(from + 1..to + 1, from)
        } else {
            self.part(to..from, to + 1)
        };
        Permutation([self.part(from..from + 1, to), between])
    }

    /// Gives the word of the mirror image, for a board with `outline`.
    #[inline]
    pub(super) fn mirror(self, outline: Outline) -> Permutation<{ Board::WIDTH }> {
        let blocks = outline.blocks_before(Board::WIDTH);
        let mut end = 0;
        Permutation(array::from_fn(|x| {
            let start = end;
            end += outline.height(x);
            self.part(start..end, blocks - end)
        }))
    }

    #[inline(always)]
    fn part(self, places: Range<usize>, new_start: usize) -> Part {
        Part {
            rotation: self.bits(new_start).wrapping_sub(self.bits(places.start)) as u32,
            mask: self.mask(places),
        }
    }
}

/// Moves `N` parts of a word, and leaves the rest in place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Permutation<const N: usize>([Part; N]);

#[derive(Clone, Copy, Debug)]
struct Part {
    mask: Word,
    rotation: u32,
}

impl<const N: usize> Permutation<N> {
    #[inline(always)]
    pub(super) fn apply(&self, word: Word) -> Word {
        let (mut moved, mut rest) = (0, Word::MAX);
        for part in &self.0 {
            moved |= (word & part.mask).rotate_left(part.rotation);
            rest &= !part.mask;
        }
        moved | word & rest
    }
}
