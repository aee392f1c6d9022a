//! A puzzle as the page's script gets it. The types are stated again at the top of `report.js`.

use std::collections::BTreeMap;

use mayan_engine::{Cell, Color, Direction, Move};
use mayan_solver::{Solver, Stopped};
use serde::Serialize;

use super::{sample::Numbered, shortened};
use crate::pages::{Column, Frame, Playback};

#[derive(Serialize)]
pub struct Card {
    figures: BTreeMap<&'static str, String>,
    remark: String,
    frames: Vec<PageFrame>,
}

#[derive(Serialize)]
struct PageFrame {
    board: String,
    marked: Vec<Cell>,
    way: Option<Direction>,
    step: String,
    title: String,
    note: String,
}

impl Card {
    pub fn of(solver: &mut Solver, numbered: &Numbered) -> Result<Self, Stopped> {
        let (number, analysis) = (numbered.number, &numbered.analysis);
        let mut figures = BTreeMap::from([("number", number.to_string())]);
        figures.insert("file", shortened(&numbered.place));
        figures.extend(Column::all().map(|column| (column.name(), analysis.text(column))));
        let Playback { remark, frames } = Playback::of(solver, &analysis.puzzle)?;
        let frames = [Frame::start(&analysis.puzzle)].into_iter().chain(frames);
        Ok(Self {
            figures,
            remark: remark.unwrap_or_default(),
            frames: frames.map(PageFrame::from).collect(),
        })
    }
}

impl From<Frame> for PageFrame {
    fn from(frame: Frame) -> Self {
        let digit = |color: Color| char::from_digit(color.get().into(), 16);
        let columns = frame.board.columns();
        let columns =
            columns.map(|column| column.into_iter().filter_map(digit).collect::<String>());
        let dragged = frame.mv.map(Move::cell);
        Self {
            board: columns.join(","),
            marked: frame.vanishing.iter().chain(dragged).collect(),
            way: frame.mv.map(Move::direction),
            step: frame.mv.map_or(String::new(), |mv| mv.to_string()),
            title: frame.title,
            note: frame.note,
        }
    }
}
