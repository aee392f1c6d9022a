//! A solution as a sequence of still pictures, for every medium to draw.

use mayan_engine::{Answer, Board, CellSet, Direction, Move, Puzzle};
use mayan_solver::{Solver, Stopped};

use crate::io::counted;

/// A board at one moment, with a caption.
#[derive(Debug, Default)]
pub struct Frame {
    pub board: Board,
    /// The move that is about to be played.
    pub mv: Option<Move>,
    /// The blocks that are about to vanish.
    pub vanishing: CellSet,
    pub title: String,
    pub note: String,
}

impl Frame {
    /// The puzzle as it is posed.
    pub fn start(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let title = format!("Clear in {}", counted(puzzle.steps(), "move"));
        let blocks = counted(board.blocks(), "block");
        let colors = counted(board.colors(), "color");
        Self::still(board, title, format!("{blocks}, {colors}"))
    }

    /// A board on which nothing happens.
    pub fn still(board: Board, title: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            board,
            title: title.into(),
            note: note.into(),
            ..Self::default()
        }
    }
}

/// The contest's answer, played out. Where that is `-1`, the shortest solution stands in, if any.
#[derive(Debug)]
pub struct Playback {
    /// Why the answer is `-1`, if it is.
    pub remark: Option<String>,
    pub frames: Vec<Frame>,
}

impl Playback {
    pub fn of(solver: &mut Solver, puzzle: &Puzzle) -> Result<Self, Stopped> {
        let moves = counted(puzzle.steps(), "move");
        let (remark, solution) = match solver.answer(puzzle)? {
            Answer::Impossible => match solver.shortest(puzzle)? {
                Answer::Impossible => (Some(format!("No way within {moves}")), Answer::Impossible),
                shorter @ Answer::Moves(_) => (Some(format!("No way in exactly {moves}")), shorter),
            },
            answer @ Answer::Moves(_) => (None, answer),
        };
        let frames = play(puzzle.board(), solution.moves());
        Ok(Self { remark, frames })
    }
}

/// Each move followed by its waves, and at last the empty board. No moves have no frames.
fn play(mut board: Board, solution: &[Move]) -> Vec<Frame> {
    let mut frames = Vec::new();
    for (number, &mv) in (1..).zip(solution) {
        let trace = board.trace(mv).expect("the solver's moves are legal");
        let way = match mv.direction() {
            Direction::Right => "right",
            Direction::Left => "left",
        };
        let title = format!("Move {number}: {mv}");
        frames.push(Frame {
            mv: Some(mv),
            ..Frame::still(board, title, format!("drag {} {way}", mv.cell()))
        });
        frames.extend((1..).zip(trace.waves()).map(|(index, wave)| {
            let title = format!("Move {number}, wave {index}");
            let note = format!("{} blocks vanish", wave.vanishing().len());
            Frame {
                vanishing: wave.vanishing(),
                ..Frame::still(wave.board(), title, note)
            }
        }));
        board = trace.after();
    }
    let note = format!("in {}", counted(solution.len(), "move"));
    frames.extend((board.is_empty()).then(|| Frame::still(board, "Cleared", note)));
    frames
}
