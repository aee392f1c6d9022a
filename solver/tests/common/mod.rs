use mayan_engine::{Board, Color};

/// Every board of `blocks` blocks without a run, with three or more of each color, and colors
/// numbered by first appearance.
pub fn every_board(blocks: usize) -> Vec<Board> {
    fn extend(board: Board, first_column: usize, blocks: usize, all: &mut Vec<Board>) {
        let colors = Color::all().take(board.colors());
        let owed: usize = colors
            .map(|color| 3_usize.saturating_sub(board.cells_of(color).len()))
            .sum();
        if board.blocks() + owed > blocks || !board.runs().is_empty() {
            return;
        }
        if board.blocks() == blocks {
            return all.push(board);
        }
        for x in first_column..Board::WIDTH {
            for color in Color::all().take(board.colors() + 1) {
                let mut next = board;
                if next.push(x, color).is_ok() {
                    extend(next, x, blocks, all);
                }
            }
        }
    }
    let mut all = Vec::new();
    extend(Board::EMPTY, 0, blocks, &mut all);
    all
}
