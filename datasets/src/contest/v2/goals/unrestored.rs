//! A search that keeps a count of each color, and doesn't restore them all after a move.
//!
//! It gives up wherever a count is 1 or 2. In a long search the counts soon fall below that, so only
//! a short one shows the mistake.

use std::array;

use mayan_engine::kernel::{self, Grid, Planes};

use super::{Step, tried};

/// Which counts the search doesn't restore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Lapse {
    AllColors,
    /// It keeps one copy for all depths, which restores only a move that it doesn't search beyond.
    SharedCopy,
    /// It copies as many bytes as there are counts.
    MostColors,
    /// It copies ten counts, from that of color 0.
    LastColor,
}

impl Lapse {
    pub(super) const ALL: [Self; 4] = [
        Self::AllColors,
        Self::SharedCopy,
        Self::MostColors,
        Self::LastColor,
    ];

    /// The first color whose count is not restored.
    fn first_color(self) -> u8 {
        match self {
            Self::AllColors | Self::SharedCopy => 1,
            Self::MostColors => 3,
            Self::LastColor => 10,
        }
    }

    /// How many moves the search is followed for. One count takes longer to go wrong.
    fn max_moves(self) -> u32 {
        if self == Self::LastColor { 4000 } else { 400 }
    }
}

/// Whether it gives up on a position of the answer that starts with `step`.
pub(super) fn gives_up(step: Step, lapse: Lapse) -> bool {
    let (input, first) = (kernel::planes(step.trace.before()), lapse.first_color());
    // A color of three blocks vanishes at once, so its count is never 1 or 2.
    if (first..=10).all(|color| matches!(count(input, color), 0 | 3)) {
        return false;
    }
    let mut search = Search {
        lapse,
        counts: array::from_fn(|place| count(input, place as u8 + 1)),
        moves_left: lapse.max_moves(),
    };
    for (trace, depth) in step.traces().zip((1..=step.later.len()).rev()) {
        let [board, after] = [trace.before(), trace.after()].map(kernel::planes);
        let mut earlier = tried(trace.before()).take_while(|&(mv, _)| mv != trace.step());
        if !earlier.all(|(_, child)| search.explore(board, child, depth)) {
            return false;
        }
        search.play(board, after);
        if search.is_stuck(after) {
            return true;
        }
    }
    false
}

struct Search {
    lapse: Lapse,
    /// The count of each color from 1.
    counts: [i32; 10],
    moves_left: u32,
}

impl Search {
    /// Plays a move and up to `depth` more, and returns whether that was followed to its end.
    fn explore(&mut self, before: Planes, after: Planes, depth: usize) -> bool {
        if self.moves_left == 0 {
            return false;
        }
        self.moves_left -= 1;
        let (copy, is_shared) = (self.counts, self.lapse == Lapse::SharedCopy);
        self.play(before, after);
        if depth == 0 || self.is_stuck(after) {
            if is_shared {
                self.counts = copy;
            }
            return true;
        }
        // Last moves leave the counts as they are, if a shared copy restores them.
        is_shared && depth == 1
            || tried(kernel::board(after)).all(|(_, child)| self.explore(after, child, depth - 1))
    }

    fn play(&mut self, before: Planes, after: Planes) {
        if before.occupied().count_ones() != after.occupied().count_ones() {
            for color in self.lapse.first_color()..=10 {
                self.counts[usize::from(color) - 1] -= count(before, color) - count(after, color);
            }
        }
    }

    fn is_stuck(&self, planes: Planes) -> bool {
        let first = self.lapse.first_color();
        let restored = (1..first).map(|color| count(planes, color));
        let others = &self.counts[usize::from(first) - 1..];
        (restored.chain(others.iter().copied())).any(|count| matches!(count, 1 | 2))
    }
}

fn count(planes: Planes, color: u8) -> i32 {
    planes.cells_of(color).count_ones().cast_signed()
}
