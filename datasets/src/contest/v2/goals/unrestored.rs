//! A search that keeps a count of each color, and doesn't restore it after a move.
//!
//! It gives up wherever a count is 1 or 2. In a long search the counts soon fall below that, so only
//! a short one shows the mistake.

use std::{array, iter};

use mayan_engine::kernel::{self, Planes};

use super::{Step, rivals::tried};

/// How many moves the search is followed for.
const MAX_MOVES: u32 = 400;

/// Whether it gives up on a position of the answer that starts with `step`.
pub(super) fn gives_up(step: Step) -> bool {
    let mut search = Search {
        counts: counts(kernel::planes(step.trace.before())),
        moves_left: MAX_MOVES,
    };
    let traces = iter::once(step.trace).chain(step.later);
    for (trace, depth) in traces.zip((1..=step.later.len()).rev()) {
        let board = kernel::planes(trace.before());
        let mut earlier = tried(trace.before()).take_while(|&(mv, _)| mv != trace.step());
        if !earlier.all(|(_, child)| search.explore(board, child, depth)) {
            return false;
        }
        search.play(board, kernel::planes(trace.after()));
        if search.is_stuck() {
            return true;
        }
    }
    false
}

struct Search {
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
        self.play(before, after);
        depth == 0
            || self.is_stuck()
            || tried(kernel::board(after)).all(|(_, child)| self.explore(after, child, depth - 1))
    }

    fn play(&mut self, before: Planes, after: Planes) {
        let changes = iter::zip(counts(before), counts(after));
        for (count, (before, after)) in self.counts.iter_mut().zip(changes) {
            *count -= before - after;
        }
    }

    fn is_stuck(&self) -> bool {
        self.counts.iter().any(|count| (1..3).contains(count))
    }
}

fn counts(planes: Planes) -> [i32; 10] {
    array::from_fn(|place| planes.cells_of(place as u8 + 1).count_ones().cast_signed())
}
