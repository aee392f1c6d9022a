//! What the search's unit tests share.

use std::ops::RangeInclusive;

use mayan_engine::{Board, Color};
use proptest::prelude::*;

/// Boards with at most so many colors and blocks. They may have runs.
pub(super) fn boards(
    colors: RangeInclusive<u8>,
    blocks: RangeInclusive<usize>,
) -> impl Strategy<Value = Board> {
    let blocks = prop::collection::vec((0..Board::WIDTH, any::<u8>()), blocks);
    (colors, blocks).prop_map(|(colors, blocks)| {
        let mut board = Board::EMPTY;
        for (x, color) in blocks {
            // A full column takes no more.
            let _ = board.push(x, Color::new(10 - color % colors).unwrap());
        }
        board
    })
}
