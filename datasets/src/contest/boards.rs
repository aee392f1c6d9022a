//! Boards on which rare flaws are likely to show.
//!
//! The generator seldom makes a run in the top rows, or three runs that touch. A tall board of two
//! or three colors, filled at random, often has both, and its cascades are so long that a few moves
//! often clear it. A small change to a good test often keeps what it catches, and may add more.
//!
//! Frozen: every algorithm draws from here.

use mayan_engine::{Board, Color};

use super::split_mix::SplitMix;

/// A random board without a run, with up to `colors` colors, and about `floor` or more blocks in
/// each column.
pub(super) fn scattered(rng: &mut SplitMix, colors: usize, floor: usize, ceiling: usize) -> Board {
    let mut board = Board::EMPTY;
    for x in 0..Board::WIDTH {
        for _ in 0..rng.between(floor, ceiling) {
            let first = rng.below(colors);
            let mut choices = (first..first + colors).filter_map(|color| {
                let mut taller = board;
                let color = Color::new(1 + (color % colors) as u8)?;
                taller.push(x, color).ok()?;
                taller.runs().is_empty().then_some(taller)
            });
            board = choices.next().unwrap_or(board);
        }
    }
    board
}

/// `board` with one or two small changes. It may have a run.
pub(super) fn mutated(rng: &mut SplitMix, board: Board) -> Option<Board> {
    let mut columns: [Vec<u8>; Board::WIDTH] =
        std::array::from_fn(|x| board.column(x).map(Color::get).collect());
    for _ in 0..rng.between(1, 2) {
        let (from, to) = (rng.below(Board::WIDTH), rng.below(Board::WIDTH));
        let y = rng.below(columns[from].len());
        let place = rng.below(columns[to].len());
        let color = *columns[from].get(y)?;
        // Swap two blocks, recolor one, add one, remove one, or move one.
        match rng.below(5) {
            0 => columns[from][y] = std::mem::replace(columns[to].get_mut(place)?, color),
            1 => *columns[to].get_mut(place)? = color,
            2 => columns[to].insert(place, color),
            3 => _ = columns[from].remove(y),
            _ => {
                columns[from].remove(y);
                columns[to].insert(place, color);
            }
        }
    }
    Board::from_columns(columns).ok()
}

/// Whether the colors of `board` are not 1 to k.
pub(super) fn skips_a_color(board: Board) -> bool {
    (Color::all().take(board.colors())).any(|color| board.cells_of(color).is_empty())
}

/// Every board with three or more blocks of one color, all in the bottom row, in a random order.
/// The row has no room for a second color.
pub(super) fn bottom_rows(rng: &mut SplitMix) -> Vec<Board> {
    let mut boards = Vec::new();
    for row in (0_u32..1 << Board::WIDTH).filter(|row| row.count_ones() >= 3) {
        let columns = std::array::from_fn(|x| vec![1; row as usize >> x & 1]);
        if let Ok(board) = Board::from_columns(columns) {
            boards.insert(rng.between(0, boards.len()), board);
        }
    }
    boards
}

/// `board` with its colors numbered from 1, in the order that they had.
pub(super) fn without_gaps(board: Board) -> Board {
    let used = Color::all().filter(|&color| !board.cells_of(color).is_empty());
    board.recolored(|color| {
        let mut numbered = used.clone().zip(Color::all());
        numbered
            .find(|&(old, _)| old == color)
            .map_or(color, |(_, new)| new)
    })
}
