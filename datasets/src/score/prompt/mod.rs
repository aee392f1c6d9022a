//! The text that poses a puzzle to a model. Scores are compared across releases, so it is frozen.

use mayan_engine::{Board, Cell, Color, Puzzle};

use crate::{io::counted, language::Language};

/// The rules, the board, and how to answer. The text never changes.
///
/// It asks for any solution, and depends on nothing but n and the board, so it can't tell whether
/// there is one. Colors are letters, A for 1 to J for 10, so that none is taken for a coordinate.
///
/// ```
/// use mayan_datasets::score::{Language, prompt};
///
/// let text = prompt(&"1  1 1 0  0  1 0  0  0".parse()?, Language::English);
/// assert!(text.contains("y=0   A   .   A   .   .\n"));
/// assert!(text.ends_with("<answer>x y g</answer>\n"));
/// # Ok::<(), mayan_engine::text::TextError>(())
/// ```
pub fn prompt(puzzle: &Puzzle, language: Language) -> String {
    let (steps, board) = (puzzle.steps(), puzzle.board());
    // The form has no numbers, so that a reply which only repeats it has no answer.
    let form = vec!["x y g"; steps].join("; ");
    match language {
        Language::English => format!(
            include_str!("en.txt"),
            moves = counted(steps, "move"),
            grid = grid(&board),
            columns = columns(&board, "(empty)"),
            form = form,
        ),
        Language::Chinese => format!(
            include_str!("zh.txt"),
            moves = steps,
            grid = grid(&board),
            columns = columns(&board, "（空）"),
            form = form,
        ),
    }
}

fn grid(board: &Board) -> String {
    let row = |y| {
        let block = |x| board.get(Cell::new(x, y)?);
        let cells = (0..Board::WIDTH).map(|x| block(x).map_or(".", letter));
        format!("y={y}   {}\n", cells.collect::<Vec<_>>().join("   "))
    };
    let rows: String = (0..Board::HEIGHT).rev().map(row).collect();
    rows + "     x=0 x=1 x=2 x=3 x=4\n"
}

fn columns(board: &Board, empty: &str) -> String {
    let line = |x| match board.column(x).map(letter).collect::<Vec<_>>() {
        letters if letters.is_empty() => format!("x={x}: {empty}\n"),
        letters => format!("x={x}: {}\n", letters.join(" ")),
    };
    (0..Board::WIDTH).map(line).collect()
}

fn letter(color: Color) -> &'static str {
    ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"][usize::from(color.get()) - 1]
}
