//! Frames drawn as one SVG picture.

use std::fmt::{self, Display, Formatter};

use mayan_engine::{Board, Cell, Move, Puzzle, PuzzleId};

use super::{Frame, Playback, palette};
use crate::io::wording::{Entities, escape_xml, printable};

const CELL: usize = 26;
const MARGIN: usize = 16;
/// The room for coordinates, left of a board and below it.
const AXIS: usize = 16;
const HEADING: usize = 34;
const CAPTION: usize = 42;
const PANEL_WIDTH: usize = AXIS + Board::WIDTH * CELL + MARGIN;
const PANEL_HEIGHT: usize = CAPTION + Board::HEIGHT * CELL + AXIS + MARGIN;
/// The most panels in a row.
const MAX_ACROSS: usize = 7;

const INK: &str = "#1c2128";
const FAINT_INK: &str = "#59636e";
const BOARD_FILL: &str = "#eff1f4";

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

impl Display for Picture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let longest = self.strips.iter().map(|strip| strip.frames.len()).max();
        let longest = longest.unwrap_or(1);
        // Rows of equal length look better than a full row and a short one.
        let across = longest.div_ceil(longest.div_ceil(MAX_ACROSS));
        let heading = |strip: &Strip| strip.heading.as_ref().map_or(0, |_| HEADING);
        let tall =
            |strip: &Strip| heading(strip) + strip.frames.len().div_ceil(across) * PANEL_HEIGHT;
        let width = MARGIN + across * PANEL_WIDTH;
        let height = MARGIN + self.strips.iter().map(tall).sum::<usize>();

        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14">
<title>{}</title>
<rect width="{width}" height="{height}" rx="8" fill="white"/>"#,
            escaped(&self.title),
        )?;
        let mut top = MARGIN;
        for strip in &self.strips {
            if let Some(heading) = &strip.heading {
                let (y, heading) = (top + 16, escaped(heading));
                writeln!(
                    f,
                    r#"<text x="{MARGIN}" y="{y}" font-size="16" fill="{INK}">{heading}</text>"#
                )?;
            }
            for (index, frame) in strip.frames.iter().enumerate() {
                let x = MARGIN + AXIS + index % across * PANEL_WIDTH;
                let y = top + heading(strip) + CAPTION + index / across * PANEL_HEIGHT;
                writeln!(f, r#"<g transform="translate({x} {y})">"#)?;
                panel(f, frame)?;
                writeln!(f, "</g>")?;
            }
            top += tall(strip);
        }
        writeln!(f, "</svg>")
    }
}

/// Draws `frame` with the top left corner of its board at the origin.
fn panel(f: &mut Formatter<'_>, frame: &Frame) -> fmt::Result {
    let (width, height) = (Board::WIDTH * CELL + 4, Board::HEIGHT * CELL + 4);
    let (title, note) = (escaped(&frame.title), escaped(&frame.note));
    writeln!(
        f,
        r#"<text y="-28" font-weight="bold" fill="{INK}">{title}</text>
<text y="-11" font-size="12" fill="{FAINT_INK}">{note}</text>
<rect x="-2" y="-2" width="{width}" height="{height}" rx="6" fill="{BOARD_FILL}"/>
<g font-size="10" text-anchor="middle" fill="{FAINT_INK}">"#
    )?;
    for cell in Cell::all() {
        let (x, y) = center(cell);
        if cell.x() == 0 {
            write!(f, r#"<text x="-10" y="{}">{}</text>"#, y + 4, cell.y())?;
        }
        if cell.y() == 0 {
            write!(f, r#"<text x="{x}" y="{}">{}</text>"#, y + 28, cell.x())?;
        }
    }
    writeln!(f, "\n</g>\n<g font-weight=\"bold\" text-anchor=\"middle\">")?;
    Cell::all().try_for_each(|cell| block(f, frame, cell))?;
    writeln!(f, "</g>")?;
    frame.step.map_or(Ok(()), |step| arrow(f, step))
}

fn block(f: &mut Formatter<'_>, frame: &Frame, cell: Cell) -> fmt::Result {
    let (x, y) = center(cell);
    let Some(color) = frame.board.get(cell) else {
        return writeln!(f, r##"<circle cx="{x}" cy="{y}" r="1" fill="#c3c9d1"/>"##);
    };
    let (fill, ink) = palette::web(color);
    let marked = frame.vanishing.contains(cell) || frame.step.map(Move::cell) == Some(cell);
    let (outline, opacity) = match (marked, frame.vanishing.is_empty()) {
        (true, _) => (INK, 1.0),
        (false, true) => ("none", 1.0),
        (false, false) => ("none", 0.5),
    };
    writeln!(
        f,
        r#"<g transform="translate({x} {y})" opacity="{opacity}"><rect x="-12" y="-12" width="24" height="24" rx="4" fill="{fill}" stroke="{outline}" stroke-width="2"/><text y="5" fill="{ink}">{color}</text></g>"#
    )
}

/// An arrowhead on the edge that the dragged block crosses.
fn arrow(f: &mut Formatter<'_>, step: Move) -> fmt::Result {
    let (x, y) = center(step.cell());
    let way = step.direction().offset();
    writeln!(
        f,
        r#"<path transform="translate({x} {y}) scale({way} 1)" d="M9 -6l9 6l-9 6z" fill="{INK}" stroke="white" stroke-width="1.2" stroke-linejoin="round"/>"#
    )
}

fn center(cell: Cell) -> (usize, usize) {
    let from_top = Board::HEIGHT - 1 - cell.y();
    (cell.x() * CELL + CELL / 2, from_top * CELL + CELL / 2)
}

/// `text` as the content of an XML element.
fn escaped(text: &str) -> String {
    escape_xml(&printable(text), Entities::Named).into_owned()
}
