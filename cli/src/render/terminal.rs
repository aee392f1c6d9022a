//! Boards drawn in text. They read the same without color.

use anstyle::Ansi256Color;
use mayan_datasets::pages::{Frame, palette};
use mayan_engine::{Board, Cell, Direction};

use crate::output::{BOLD, paint};

/// The width of a drawn board: a margin for `y`, and four characters a cell.
const WIDTH: usize = 2 + 4 * Board::WIDTH;
const GAP: &str = "     ";
/// How many boards fit in 80 columns.
const MAX_ACROSS: usize = 3;

/// A board with its coordinates.
pub fn board(board: &Board) -> String {
    let frame = Frame::still(*board, "", "");
    side_by_side(&[grid(&frame, Board::HEIGHT)])
}

/// Frames in reading order, cut off above the highest block of any.
pub fn frames(frames: &[Frame]) -> String {
    let heights = frames
        .iter()
        .flat_map(|frame| (0..Board::WIDTH).map(|x| frame.board.height(x)));
    let height = heights.max().unwrap_or(Board::HEIGHT);
    let panels: Vec<Vec<String>> = frames
        .iter()
        .map(|frame| {
            let slack = WIDTH.saturating_sub(frame.title.len());
            let title = format!("{}{:slack$}", paint(BOLD, &frame.title), "");
            let note = format!("{:WIDTH$}", frame.note);
            [vec![title, note], grid(frame, height)].concat()
        })
        .collect();
    let rows: Vec<_> = panels.chunks(MAX_ACROSS).map(side_by_side).collect();
    rows.join("\n")
}

/// Panels have equally many lines, each `WIDTH` wide.
fn side_by_side(panels: &[Vec<String>]) -> String {
    let mut text = String::new();
    for line in 0..panels[0].len() {
        let parts: Vec<_> = panels.iter().map(|panel| panel[line].as_str()).collect();
        text += parts.join(GAP).trim_end();
        text.push('\n');
    }
    text
}

fn grid(frame: &Frame, height: usize) -> Vec<String> {
    let row = |y| {
        let cells = (0..Board::WIDTH).filter_map(|x| Cell::new(x, y));
        let blocks: String = cells.map(|cell| block(frame, cell)).collect();
        format!("{y}|{blocks}")
    };
    let floor = [" +--------------------", "    0   1   2   3   4 "];
    let rows = (0..height).rev().map(row);
    rows.chain(floor.map(String::from)).collect()
}

fn block(frame: &Frame, cell: Cell) -> String {
    let Some(color) = frame.board.get(cell) else {
        return "  . ".into();
    };
    let dragged = frame.mv.filter(|mv| mv.cell() == cell);
    let text = match dragged.map(mayan_engine::Move::direction) {
        Some(Direction::Right) => format!("[{color}>"),
        Some(Direction::Left) => format!("<{color}]"),
        None if frame.vanishing.contains(cell) => format!("*{color}*"),
        None => format!("{color} "),
    };
    let (fill, ink) = palette::terminal(color);
    let style = Ansi256Color(ink).on(Ansi256Color(fill));
    paint(style, format!("{text:>4}")).to_string()
}
