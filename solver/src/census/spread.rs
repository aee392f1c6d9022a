//! The later passes over a class: from the boards that need d moves to those that need d + 1.

use mayan_engine::Board;

use super::{
    outline::Outline,
    slots::Slot,
    table::{Chunk, Table},
    word::{Packing, Permutation, Word},
};

/// How many boards of a chunk need some number of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    pub(super) at_rest: usize,
    pub(super) with_run: usize,
}

/// Takes back every move that ends on a board of `chunk` that needs `moves`, or on its mirror
/// image. Each unsolved board that comes of it needs one move more.
pub(super) fn spread(table: &Table, chunk: &Chunk, moves: usize) -> Found {
    let (mut words, mut at_rest) = (Vec::new(), 0);
    let boards = table.slots.needing(moves, chunk.slots.clone());
    boards.for_each(|(offset, is_at_rest)| {
        words.push(chunk.words[offset]);
        at_rest += usize::from(is_at_rest);
    });
    if words.is_empty() {
        return Found::default();
    }
    let solved = Slot::solved(moves + 1);
    solve_predecessors(table, chunk.outline, &words, solved);
    if chunk.outline.images() == 2 {
        let mirror = table.colorings.packing.mirror(chunk.outline);
        for word in &mut words {
            *word = mirror.apply(*word);
        }
        solve_predecessors(table, chunk.outline.mirrored(), &words, solved);
    }
    let with_run = words.len() - at_rest;
    Found { at_rest, with_run }
}

fn solve_predecessors(table: &Table, outline: Outline, words: &[Word], solved: Slot) {
    for (before, permutation) in reverse_moves(table.colorings.packing, outline) {
        // If this outline isn't listed, its mirror image is reached from the mirrored words.
        let Some(row_start) = table.row_start(before) else {
            continue;
        };
        for &word in words {
            let coloring = table.colorings.number(permutation.apply(word));
            table.slots.solve(row_start + coloring, solved);
        }
    }
}

/// Every way to take back a swap or a drop that ended on `outline`: the outline before it, and how
/// to get the word before it.
fn reverse_moves(packing: Packing, outline: Outline) -> Vec<(Outline, Permutation<2>)> {
    let mut all = Vec::with_capacity(64);
    for right in 1..Board::WIDTH {
        let left = right - 1;
        for y in 0..outline.height(left).min(outline.height(right)) {
            let place = |x| outline.blocks_before(x) + y;
            all.push((outline, packing.swap(place(left), place(right))));
        }
        // A dropped block ends on top of its column, and came from no lower in the other.
        for (end, origin) in [(left, right), (right, left)] {
            if outline.height(end) == 0 || outline.height(origin) == Board::HEIGHT {
                continue;
            }
            let mut before = outline;
            before.0[end] -= 1;
            before.0[origin] += 1;
            let top = outline.blocks_before(end) + before.height(end);
            for y in before.height(end)..before.height(origin) {
                let place = before.blocks_before(origin) + y;
                all.push((before, packing.transfer(top, place)));
            }
        }
    }
    all
}
