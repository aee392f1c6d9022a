//! How many boards need each number of moves, and where they are.

use mayan_engine::Board;

use super::{Class, table::Table};

/// The counts of the boards at rest that a table stands for.
pub(super) struct Tally {
    pub(super) boards: u64,
    /// How many need 1, 2, ... moves.
    pub(super) by_moves: Vec<u64>,
    /// For each of those lengths, the running total after each chunk.
    totals: Vec<Vec<u64>>,
}

impl Tally {
    /// The bytes that the tally of `class` takes, with room for a few more lengths than any known
    /// class has.
    pub(super) fn memory(class: Class) -> u128 {
        const LENGTHS: u128 = 36;
        Table::chunk_count(class) * LENGTHS * size_of::<u64>() as u128
    }

    /// `counts` has, for 1 move and up, the number of boards in each chunk.
    pub(super) fn new(boards: u64, mut counts: Vec<Vec<u64>>) -> Self {
        let accumulate = |counts: &mut Vec<u64>| {
            counts.iter_mut().fold(0, |total, count| {
                *count += total;
                *count
            })
        };
        let mut by_moves: Vec<u64> = counts.iter_mut().map(accumulate).collect();
        while by_moves.last() == Some(&0) {
            by_moves.pop();
        }
        Self {
            boards,
            by_moves,
            totals: counts,
        }
    }

    /// The board at `index` among those of `table` that need so many moves.
    pub(super) fn board(&self, table: &Table, moves: usize, index: u64) -> Option<Board> {
        let totals = self.totals.get(moves.checked_sub(1)?)?;
        let chunk = totals.partition_point(|&total| total <= index);
        if chunk == totals.len() {
            return None;
        }
        let index = index - totals[..chunk].last().unwrap_or(&0);
        let chunk = table.chunk(chunk);
        let images = chunk.outline.images();
        let boards = table.slots.needing(moves, chunk.slots);
        let mut at_rest = boards.filter(|&(_, is_at_rest)| is_at_rest);
        let (offset, _) = at_rest.nth((index / images) as usize)?;
        let board = table.board(chunk.outline, chunk.words[offset]);
        Some(match index % images {
            0 => board,
            _ => board.mirrored(),
        })
    }
}
