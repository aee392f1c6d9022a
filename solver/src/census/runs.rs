//! Runs, found in words.

use std::array;

use mayan_engine::Board;

use super::{
    outline::Outline,
    word::{Packing, Word},
};

/// Finds the runs of boards with one outline.
///
/// Blocks are *marked* in a word by the highest bit of their place.
pub(super) struct RunFinder {
    /// All but the highest bit of every place.
    lower_bits: Word,
    /// The upright triples, and the level ones that start in each of the first three columns.
    triples: [Triples; 4],
}

/// Triples of blocks in a line, whose second and third blocks lie equally far on in the word.
struct Triples {
    /// The marks of the first blocks.
    firsts: Word,
    to_second: usize,
    to_third: usize,
}

impl RunFinder {
    pub(super) fn new(packing: Packing, outline: Outline) -> Self {
        let mark = |place: usize| 1 << (packing.bits(place + 1) - 1);
        let marks = |start, len| (start..start + len).map(mark).sum::<Word>();
        let bottom = |x, len| marks(outline.blocks_before(x), len);
        let upright = Triples {
            firsts: (0..Board::WIDTH)
                .map(|x| bottom(x, outline.height(x).saturating_sub(2)))
                .sum(),
            to_second: packing.bits(1),
            to_third: packing.bits(2),
        };
        let level = |x| {
            let [first, second, third] = array::from_fn(|step| outline.height(x + step));
            Triples {
                firsts: bottom(x, first.min(second).min(third)),
                to_second: packing.bits(first),
                to_third: packing.bits(first + second),
            }
        };
        Self {
            lower_bits: !marks(0, outline.blocks_before(Board::WIDTH)),
            triples: [upright, level(0), level(1), level(2)],
        }
    }

    /// The marks of the blocks that are in a run.
    #[inline(always)]
    pub(super) fn runs(&self, word: Word) -> Word {
        self.triples.iter().fold(0, |runs, triples| {
            let differs = word ^ word >> triples.to_second | word ^ word >> triples.to_third;
            // The sum carries into a place's highest bit if any of its lower bits is set.
            let unlike = (differs & self.lower_bits).wrapping_add(self.lower_bits) | differs;
            let firsts = triples.firsts & !unlike;
            runs | firsts | firsts << triples.to_second | firsts << triples.to_third
        })
    }
}
