//! The words of a class, numbered.
//!
//! Exchanging two colors of equal count changes no solution. A *coloring* stands for all the words
//! that differ only in that way. Its own word is the one in which such colors first appear in
//! rising order, and colorings are numbered in the dictionary order of their words.
//!
//! A word's number is read from tables. Its first half, the *head*, gives the number of the first
//! coloring with that head, and the renaming that leads to it. The renamed second half, the *tail*,
//! gives how far to go on from there. That doesn't depend on the head: the tail's colors tell which
//! blocks the head has, and their order doesn't change which tails can follow.

use std::{array, ops::RangeInclusive};

use super::{
    Class,
    word::{Packing, Renaming, Word},
};
use crate::{Control, Stopped};

pub(super) struct Colorings {
    pub(super) packing: Packing,
    /// Each coloring's own word.
    pub(super) words: Vec<Word>,
    split: Split,
    heads: Vec<Head>,
    /// For each renaming in turn, what it makes of every piece.
    renamed_pieces: Vec<u32>,
    tails: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Head {
    first_coloring: u32,
    /// Where the renaming starts in `renamed_pieces`.
    renaming: u32,
}

/// A number of blocks or of bits for each part of a word. A tail is renamed in two *pieces*, which
/// keeps the table for that small.
#[derive(Clone, Copy)]
struct Split {
    head: usize,
    tail: usize,
    piece: usize,
}

impl Split {
    fn blocks(class: Class) -> Self {
        let (head, tail) = (class.blocks() / 2, class.blocks().div_ceil(2));
        let piece = tail.div_ceil(2);
        Self { head, tail, piece }
    }

    fn bits(class: Class) -> Self {
        let (packing, blocks) = (Packing::new(class), Self::blocks(class));
        Self {
            head: packing.bits(blocks.head),
            tail: packing.bits(blocks.tail),
            piece: packing.bits(blocks.piece),
        }
    }
}

#[inline(always)]
fn low_bits(word: Word, bits: usize) -> usize {
    (word & ((1 << bits) - 1)) as usize
}

impl Colorings {
    /// How many colorings `class` has.
    pub(super) fn count(class: Class) -> u128 {
        // Each color in turn chooses its places, a block at a time. Every division is exact.
        let (mut words, mut blocks) = (1, 0);
        for chosen in class.counts().flat_map(|count| 1..=count as u128) {
            blocks += 1;
            words = words * blocks / chosen;
        }
        words / renaming_count(class)
    }

    /// The bytes that the colorings of `class` take.
    pub(super) fn memory(class: Class) -> u128 {
        let split = Split::bits(class);
        Self::count(class) * size_of::<Word>() as u128
            + ((size_of::<Head>() as u128) << split.head)
            + renaming_count(class) * ((size_of::<u32>() as u128) << split.piece)
            + ((size_of::<u32>() as u128) << split.tail)
    }

    pub(super) fn new(class: Class, control: &Control) -> Result<Self, Stopped> {
        let (packing, blocks) = (Packing::new(class), Split::blocks(class));
        let (split, renamings) = (Split::bits(class), renamings(class));
        let words = words(class, control)?;
        let mut heads = vec![Head::default(); 1 << split.head];
        let mut tails = vec![0; 1 << split.tail];
        let mut first_coloring = 0;
        for group in words.chunk_by(|a, b| low_bits(a ^ b, split.head) == 0) {
            control.check()?;
            let head = low_bits(group[0], split.head);
            for (index, renaming) in renamings.iter().enumerate() {
                let undo = inverse(renaming);
                let other_head = packing.renamed(group[0], blocks.head, &undo) as usize;
                heads[other_head] = Head {
                    first_coloring,
                    renaming: (index << split.piece) as u32,
                };
                // A head doesn't settle the names of the colors that it lacks, so the tails are
                // entered under all of those names.
                if other_head == head {
                    for (offset, word) in (0..).zip(group) {
                        let tail = packing.renamed(word >> split.head, blocks.tail, renaming);
                        tails[tail as usize] = offset;
                    }
                }
            }
            first_coloring += group.len() as u32;
        }
        let mut renamed_pieces = Vec::with_capacity(renamings.len() << split.piece);
        for renaming in &renamings {
            let renamed = |piece| packing.renamed(piece, blocks.piece, renaming) as u32;
            renamed_pieces.extend((0..1 << split.piece).map(renamed));
        }
        Ok(Self {
            packing,
            words,
            split,
            heads,
            renamed_pieces,
            tails,
        })
    }

    /// The number of the coloring that stands for `word`, which must have the class's counts.
    #[inline(always)]
    pub(super) fn number(&self, word: Word) -> usize {
        let split = self.split;
        let (head, tail) = (self.heads[low_bits(word, split.head)], word >> split.head);
        let renamed = |piece| Word::from(self.renamed_pieces[head.renaming as usize + piece]);
        let first = renamed(low_bits(tail, split.piece));
        let second = renamed((tail >> split.piece) as usize);
        let offset = self.tails[low_bits(first | second << split.piece, split.tail)];
        (head.first_coloring + offset) as usize
    }
}

/// Every coloring's own word, in order.
fn words(class: Class, control: &Control) -> Result<Vec<Word>, Stopped> {
    struct Listing<'a> {
        packing: Packing,
        blocks: usize,
        counts: Vec<usize>,
        used: Vec<usize>,
        words: Vec<Word>,
        control: &'a Control,
    }

    impl Listing<'_> {
        /// Lists the words that begin with the first `place` colors of `word`.
        fn extend(&mut self, word: Word, place: usize) -> Result<(), Stopped> {
            if place == self.blocks {
                self.words.push(word);
            } else if place == self.blocks / 2 {
                self.control.check()?;
            }
            for color in 0..self.counts.len() {
                // A color waits for the one before it to appear, if their counts are equal.
                let must_wait = color > 0
                    && self.counts[color - 1] == self.counts[color]
                    && self.used[color - 1] == 0;
                if self.used[color] < self.counts[color] && !must_wait {
                    self.used[color] += 1;
                    self.extend(
                        word | (color as Word) << self.packing.bits(place),
                        place + 1,
                    )?;
                    self.used[color] -= 1;
                }
            }
            Ok(())
        }
    }

    let mut listing = Listing {
        packing: Packing::new(class),
        blocks: class.blocks(),
        counts: class.counts().collect(),
        used: vec![0; class.colors()],
        words: Vec::with_capacity(Colorings::count(class) as usize),
        control,
    };
    listing.extend(0, 0)?;
    Ok(listing.words)
}

/// Each color, and those up to it that have the same count.
fn equal_colors(class: Class) -> impl Iterator<Item = (usize, RangeInclusive<usize>)> {
    class.counts().enumerate().map(move |(color, count)| {
        let first = class.counts().take_while(|&other| other > count).count();
        (color, first..=color)
    })
}

/// Every way to exchange colors of equal count.
fn renamings(class: Class) -> Vec<Renaming> {
    let mut all = vec![array::from_fn(|color| color as u8)];
    for (color, equals) in equal_colors(class) {
        let exchanges = |renaming: Renaming| {
            equals.clone().map(move |other| {
                let mut exchanged = renaming;
                exchanged.swap(color, other);
                exchanged
            })
        };
        all = all.into_iter().flat_map(exchanges).collect();
    }
    all
}

fn renaming_count(class: Class) -> u128 {
    (equal_colors(class).map(|(_, equals)| equals.count() as u128)).product()
}

fn inverse(renaming: &Renaming) -> Renaming {
    let mut inverse = Renaming::default();
    for (old, &new) in (0..).zip(renaming) {
        inverse[usize::from(new)] = old;
    }
    inverse
}

#[cfg(test)]
mod tests {
    use super::{Class, Colorings, Control, renamings};

    /// Classes of five colors are too large to count in a test, but their colorings are not.
    #[test]
    fn a_coloring_keeps_its_number_when_renamed() {
        for class in ["7", "17,3", "4,4,3", "5,3,3", "3,3,3,3", "3,3,3,3,3"] {
            let class: Class = class.parse().unwrap();
            let colorings = Colorings::new(class, &Control::new()).unwrap();
            assert_eq!(colorings.words.len() as u128, Colorings::count(class));
            let renamings = renamings(class);
            let words = colorings.words.iter().zip(renamings.iter().cycle());
            for (number, (&word, renaming)) in words.enumerate() {
                let renamed = colorings.packing.renamed(word, class.blocks(), renaming);
                assert_eq!(colorings.number(renamed), number, "{class}");
            }
        }
    }
}
