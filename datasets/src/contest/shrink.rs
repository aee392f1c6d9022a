//! The puzzles that are a little smaller than a given one. Not a stable API.

use mayan_engine::{Board, Cell, Color, Puzzle};

use super::boards::without_gaps;

/// Valid inputs with one move, color, column, row or block less, the boldest cuts first.
pub fn smaller(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let (steps, board) = (puzzle.steps(), puzzle.board());
    let played = board
        .legal_moves()
        .filter_map(move |next| board.play(next).ok());
    let shorter = played.chain([board]).map(move |board| (steps - 1, board));

    let colors =
        Color::all().map(move |color| without(board, |cell| board.get(cell) == Some(color)));
    let columns = (0..Board::WIDTH).map(move |x| without(board, |cell| cell.x() == x));
    let rows = (0..Board::HEIGHT).map(move |y| without(board, |cell| cell.y() == y));
    let blocks = Cell::all().map(move |gone| without(board, |cell| cell == gone));
    let cuts = colors.chain(columns).chain(rows).chain(blocks);
    let lighter = cuts
        .filter(move |cut| *cut != board)
        .map(move |cut| (steps, cut));

    (shorter.chain(lighter))
        .filter_map(|(steps, board)| Puzzle::new(steps, without_gaps(board)).ok())
}

fn without(board: Board, is_gone: impl Fn(Cell) -> bool) -> Board {
    let mut rest = Board::EMPTY;
    for cell in Cell::all().filter(|&cell| !is_gone(cell)) {
        if let Some(color) = board.get(cell) {
            rest.push(cell.x(), color).expect("no column grows");
        }
    }
    rest
}
