//! The first pass over a class: the boards with a run.
//!
//! One wave takes such a board to a smaller class, where its slot is known already. If that board
//! has a run too, its slot accounts for the rest of the cascade.

use mayan_engine::{Color, kernel::bits};

use super::{
    Class,
    class::MAX_BLOCKS,
    outline::Outline,
    runs::RunFinder,
    slots::{Slot, Slots},
    table::{Chunk, Table, by_falling_count},
    word::{Renaming, Word},
};

pub(super) struct Clearing<'a> {
    table: &'a Table,
    /// What a block of each color adds to an index into `remainders`.
    weights: [usize; Color::COUNT],
    /// What is left when so many blocks of each color vanish.
    remainders: Vec<Remainder<'a>>,
}

enum Remainder<'a> {
    Nothing,
    /// A color has one or two blocks left.
    Ruined,
    /// A board of this table, once its colors are renamed.
    Smaller(&'a Table, Renaming),
}

/// What the first pass put in the slots of a chunk.
#[derive(Clone, Copy, Default)]
pub(super) struct Filled {
    pub(super) at_rest: usize,
    pub(super) dead_ends: usize,
    /// The most moves that a board with a run needs.
    pub(super) deepest: usize,
}

impl<'a> Clearing<'a> {
    /// `smaller` must have the finished tables of all the classes that `table` leads to.
    pub(super) fn new(table: &'a Table, smaller: &'a [Table]) -> Self {
        let (mut weights, mut len) = ([0; Color::COUNT], 1);
        for (weight, count) in weights.iter_mut().zip(table.class.counts()) {
            *weight = len;
            len *= count + 1;
        }
        let remainder = |index: usize| {
            let counts = table.class.counts().zip(weights);
            let left = counts.map(|(count, weight)| count - index / weight % (count + 1));
            let class = Class::new(left.clone().filter(|&count| count > 0));
            match smaller.iter().find(|table| Ok(table.class) == class) {
                Some(table) => Remainder::Smaller(table, by_falling_count(left)),
                None if index == len - 1 => Remainder::Nothing,
                None => Remainder::Ruined,
            }
        };
        Self {
            table,
            weights,
            remainders: (0..len).map(remainder).collect(),
        }
    }

    /// Fills in the slots of `chunk`: boards at rest as unsolved, and the others for good.
    pub(super) fn fill(&self, chunk: &Chunk) -> Filled {
        let packing = self.table.colorings.packing;
        let finder = RunFinder::new(packing, chunk.outline);
        let mut columns = [0; MAX_BLOCKS];
        for (column, x) in columns.iter_mut().zip(chunk.outline.columns()) {
            *column = x;
        }
        let columns = &columns[..self.table.class.blocks()];
        let mut filled = Filled::default();
        let starts = chunk.slots.clone().step_by(Slots::GROUP);
        for (start, words) in starts.zip(chunk.words.chunks(Slots::GROUP)) {
            let mut group = [Slot::DEAD_END; Slots::GROUP];
            for (slot, &word) in group.iter_mut().zip(words) {
                *slot = match finder.runs(word) {
                    0 => Slot::UNSOLVED,
                    runs => self
                        .after_wave(chunk.outline, columns, word, runs)
                        .with_run(),
                };
            }
            for slot in group {
                filled.at_rest += usize::from(slot == Slot::UNSOLVED);
                filled.dead_ends += usize::from(slot == Slot::DEAD_END);
                filled.deepest = filled.deepest.max(slot.moves().unwrap_or(0));
            }
            self.table.slots.set_group(start, group);
        }
        filled
    }

    /// The slot of the board that is left when the blocks marked in `runs` vanish.
    #[inline(always)]
    fn after_wave(&self, mut outline: Outline, columns: &[usize], word: Word, runs: Word) -> Slot {
        let packing = self.table.colorings.packing;
        let (mut index, mut left) = (0, (1 << columns.len()) - 1);
        for place in bits(runs).map(|bit| bit as usize / packing.bits(1)) {
            index += self.weights[packing.color(word, place)];
            outline.0[columns[place]] -= 1;
            left ^= 1 << place;
        }
        match &self.remainders[index] {
            Remainder::Nothing => Slot::solved(0),
            Remainder::Ruined => Slot::UNSOLVED,
            Remainder::Smaller(table, renaming) => {
                let colors = bits(left).map(|place| renaming[packing.color(word, place as usize)]);
                table.slot(outline, table.colorings.packing.pack(colors))
            }
        }
    }
}
