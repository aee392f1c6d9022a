//! Boards on which rare flaws are likely to show.
//!
//! The generator seldom makes a run in the top rows, or three runs that touch. A tall board of two
//! or three colors, filled at random, often has both, and its cascades are so long that a few moves
//! often clear it. A small change to a good test often keeps what it catches, and may add more.

use mayan_engine::{Board, Color};

use super::dice::Dice;

/// A random board without a run, with up to `colors` colors, and about `floor` or more blocks in
/// each column.
pub(crate) fn scattered(dice: &mut Dice, colors: usize, floor: usize, ceiling: usize) -> Board {
    let mut board = Board::EMPTY;
    for x in 0..Board::WIDTH {
        for _ in 0..dice.between(floor, ceiling) {
            let first = dice.below(colors);
            let mut choices = (first..first + colors).filter_map(|color| {
                let mut taller = board;
                taller
                    .push(x, Color::new(1 + (color % colors) as u8)?)
                    .ok()?;
                taller.runs().is_empty().then_some(taller)
            });
            board = choices.next().unwrap_or(board);
        }
    }
    board
}

/// `board` with one or two small changes. It may have a run.
pub(super) fn mutated(dice: &mut Dice, board: Board) -> Option<Board> {
    let mut columns: [Vec<u8>; Board::WIDTH] =
        std::array::from_fn(|x| board.column(x).map(Color::get).collect());
    for _ in 0..dice.between(1, 2) {
        let (from, to) = (dice.below(Board::WIDTH), dice.below(Board::WIDTH));
        let y = dice.below(columns[from].len());
        let place = dice.below(columns[to].len());
        let color = *columns[from].get(y)?;
        match dice.below(5) {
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
pub(crate) fn has_gap(board: Board) -> bool {
    (Color::all().take(board.colors())).any(|color| board.cells_of(color).is_empty())
}

/// Every board with three or more blocks of one color, all in the bottom row, in a random order.
/// The row has no room for a second color.
pub(super) fn bottom_rows(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for row in (0_u32..1 << Board::WIDTH).filter(|row| row.count_ones() >= 3) {
        let columns = std::array::from_fn(|x| vec![1; row as usize >> x & 1]);
        if let Ok(board) = Board::from_columns(columns) {
            boards.insert(dice.between(0, boards.len()), board);
        }
    }
    boards
}
