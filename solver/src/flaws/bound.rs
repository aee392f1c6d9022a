//! The prunes of a model's search. They save time, and never change what it prints.

use mayan_engine::Color;

use super::ArrayBoard;
use crate::search::travel;

impl ArrayBoard {
    /// The number of blocks of each color.
    pub(super) fn color_counts(&self) -> impl Iterator<Item = usize> + use<> {
        let mut blocks = [0; Color::COUNT + 1];
        for &color in self.0.as_flattened() {
            blocks[usize::from(color)] += 1;
        }
        blocks.into_iter().skip(1)
    }

    /// Whether some color has blocks, but fewer than can vanish together.
    pub(super) fn has_stranded_color(&self, fewest: usize) -> bool {
        self.color_counts()
            .any(|count| (1..fewest).contains(&count))
    }

    /// The solver's travel bound on the moves that clear the board.
    ///
    /// It lets true runs vanish in any order and at any time, so it also holds for a model that
    /// misses runs or clears them early. It fails for one that clears blocks outside a run.
    pub(super) fn fewest_moves(&self) -> usize {
        let mut counts = [0; Color::COUNT + 1];
        for (x, column) in self.0.iter().enumerate() {
            for &color in column {
                counts[usize::from(color)] += 1 << (3 * x);
            }
        }
        let travels = counts[1..].iter().map(|&one| usize::from(travel(one)));
        let (most, sum) = travels.fold((0, 0), |(most, sum), one| (one.max(most), sum + one));
        most.max(sum.div_ceil(2))
    }
}
