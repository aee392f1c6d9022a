//! Frames drawn as one SVG picture. `picture.svg.jinja` has the drawing.

use std::fmt;

use mayan_engine::{Cell, Move, Puzzle, PuzzleId};
use minijinja::{Value, context};

use super::{Frame, Playback, palette, templates};
use crate::io::{Entities, escape_xml, printable};

/// The most frames in a row.
const MAX_ACROSS: usize = 7;

/// Frames that belong together, and start on a new row.
#[derive(Debug)]
struct Strip {
    heading: Option<String>,
    frames: Vec<Frame>,
}

/// A picture of one or more puzzles. It prints as an SVG file.
#[derive(Debug)]
pub struct Picture {
    /// For screen readers and tooltips.
    title: String,
    strips: Vec<Strip>,
}

impl Picture {
    /// The starting boards side by side, each with its id if there are several.
    pub fn of_boards(title: String, puzzles: &[Puzzle]) -> Self {
        let start = |puzzle| {
            let frame = Frame::start(puzzle);
            let note = label(puzzle, puzzles.len()).unwrap_or(frame.note);
            Frame { note, ..frame }
        };
        let (heading, frames) = (None, puzzles.iter().map(start).collect());
        let strips = vec![Strip { heading, frames }];
        Self { title, strips }
    }

    /// One frame.
    pub fn of_frame(frame: Frame) -> Self {
        let title = frame.title.clone();
        let (heading, frames) = (None, vec![frame]);
        let strips = vec![Strip { heading, frames }];
        Self { title, strips }
    }

    /// A strip for each puzzle, with its playback.
    pub fn of_solutions(title: String, puzzles: &[Puzzle], playbacks: Vec<Playback>) -> Self {
        let strip = |(puzzle, Playback { remark, mut frames })| {
            if remark.is_some() {
                let (note, start) = ("the answer is -1".into(), Frame::start(puzzle));
                frames.insert(0, Frame { note, ..start });
            }
            let heading = label(puzzle, puzzles.len());
            Strip { heading, frames }
        };
        let strips = puzzles.iter().zip(playbacks).map(strip).collect();
        Self { title, strips }
    }
}

fn label(puzzle: &Puzzle, among: usize) -> Option<String> {
    (among > 1).then(|| PuzzleId::of(puzzle).to_string())
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let longest = self.strips.iter().map(|strip| strip.frames.len()).max();
        let longest = longest.unwrap_or(1);
        // Rows of equal length look better than a full row and a short one.
        let across = longest.div_ceil(longest.div_ceil(MAX_ACROSS));
        let strips = self.strips.iter().map(|Strip { heading, frames }| {
            let rows = frames.len().div_ceil(across);
            context! { heading, rows, frames => frames.iter().map(panel).collect::<Value>() }
        });
        let facts =
            context! { title => text(&self.title), across, strips => strips.collect::<Value>() };
        f.write_str(&templates::render("picture.svg", &facts))
    }
}

fn panel(frame: &Frame) -> Value {
    let cells = Cell::all().map(|cell| {
        let color = frame.board.get(cell);
        let marked = frame.vanishing.contains(cell) || frame.mv.map(Move::cell) == Some(cell);
        (cell, color, color.map(palette::web), marked)
    });
    context! {
        title => text(&frame.title),
        note => text(&frame.note),
        cells => cells.collect::<Vec<_>>(),
        is_wave => !frame.vanishing.is_empty(),
        arrow => frame.mv.map(|it| (it.cell(), it.direction().offset())),
    }
}

fn text(text: &str) -> String {
    escape_xml(&printable(text), Entities::Named).into_owned()
}
