//! A sample's board at the start and after each move, side by side in plain text.

use std::iter;

use mayan_engine::{Board, Cell};

use crate::export::test::Test;

const BOARDS_ACROSS: usize = 4;

pub(super) fn draw(sample: &Test) -> String {
    let start = sample.puzzle.board();
    let played = sample.answer.moves().iter().scan(start, |board, &mv| {
        *board = board.play(mv).ok()?;
        Some((mv.to_string(), *board))
    });
    let frames: Vec<_> = iter::once((String::new(), start)).chain(played).collect();
    let strips: Vec<_> = frames.chunks(BOARDS_ACROSS).map(strip).collect();
    strips.join("\n")
}

/// Boards next to each other, each over the move that led to it.
fn strip(frames: &[(String, Board)]) -> String {
    let columns = frames.iter().flat_map(|(_, board)| board.columns());
    let height = columns.map(|column| column.len()).max().unwrap_or(0);
    let rows = (0..height.max(1)).rev();
    rows.map(|y| line(frames.iter().map(|(_, board)| row(board, y))))
        .chain([line(frames.iter().map(|(mv, _)| mv.clone()))])
        .collect()
}

fn row(board: &Board, y: usize) -> String {
    let cells = (0..Board::WIDTH).map(|x| match Cell::new(x, y).and_then(|at| board.get(at)) {
        Some(color) => format!("{:>2} ", color.get()),
        None => " . ".to_owned(),
    });
    format!("|{}|", cells.collect::<String>())
}

fn line(parts: impl Iterator<Item = String>) -> String {
    let padded: Vec<_> = parts.map(|part| format!("{part:^17}")).collect();
    format!("{}\n", padded.join("  ").trim_end())
}
