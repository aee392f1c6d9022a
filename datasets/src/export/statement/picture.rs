//! A board at the start and after each move, side by side in plain text, with axes.
//!
//! ```text
//! y                          3 0 -1
//! 0 | 1  1  .  1  . |  | .  .  .  .  . |
//!   +---------------+  +---------------+
//! x   0  1  2  3  4      0  1  2  3  4
//! ```

use std::iter;

use mayan_engine::{Board, Cell, Move};

const BOARDS_ACROSS: usize = 4;

/// A board, and the move that led to it, if any.
type Frame = (String, Board);

pub(super) fn draw(start: Board, moves: &[Move]) -> String {
    let played = moves.iter().scan(start, |board, &mv| {
        *board = board.play(mv).ok()?;
        Some((mv.to_string(), *board))
    });
    let frames: Vec<_> = iter::once((String::new(), start)).chain(played).collect();
    let strips: Vec<_> = frames.chunks(BOARDS_ACROSS).map(strip).collect();
    strips.join("\n")
}

/// Boards next to each other, each under the move that led to it.
fn strip(frames: &[Frame]) -> String {
    let line = |label: &str, part: &dyn Fn(&Frame) -> String| {
        let parts: Vec<_> = frames.iter().map(part).collect();
        let padded: Vec<_> = parts.iter().map(|part| format!("{part:^17}")).collect();
        format!("{label:1} {}", padded.join("  "))
            .trim_end()
            .to_owned()
            + "\n"
    };
    let columns = frames.iter().flat_map(|(_, board)| board.columns());
    let height = columns.map(|column| column.len()).max().unwrap_or(0);

    let mut text = line("y", &|(mv, _)| mv.clone());
    for y in (0..height.max(1)).rev() {
        text += &line(&y.to_string(), &|(_, board)| row(board, y));
    }
    text += &line("", &|_| "+---------------+".to_owned());
    text + &line("x", &|_| "0  1  2  3  4".to_owned())
}

fn row(board: &Board, y: usize) -> String {
    let cells = (0..Board::WIDTH).map(|x| match Cell::new(x, y).and_then(|at| board.get(at)) {
        Some(color) => format!("{:>2} ", color.get()),
        None => " . ".to_owned(),
    });
    format!("|{}|", cells.collect::<String>())
}
