//! A puzzle as the page's script gets it. The type is stated again at the top of `card.js`.

use std::collections::BTreeMap;

use mayan_solver::{Solver, Stopped};
use serde::Serialize;

use super::sample::Numbered;
use crate::pages::{
    Column, Playback,
    web::{Level, shortened},
};

#[derive(Serialize)]
pub struct Card {
    figures: BTreeMap<&'static str, String>,
    remark: String,
    solution: Vec<(usize, usize, isize)>,
    level: Level,
}

impl Card {
    pub fn of(solver: &mut Solver, numbered: &Numbered, level: Level) -> Result<Self, Stopped> {
        let (number, analysis) = (numbered.number, &numbered.analysis);
        let mut figures = BTreeMap::from([("number", number.to_string())]);
        figures.insert("file", shortened(&numbered.place));
        figures.extend(Column::all().map(|column| (column.name(), analysis.text(column))));
        let Playback { remark, frames } = Playback::of(solver, &analysis.puzzle)?;
        let moves = frames.iter().filter_map(|frame| frame.mv);
        let solution = moves.map(|it| (it.cell().x(), it.cell().y(), it.direction().offset()));
        Ok(Self {
            figures,
            remark: remark.unwrap_or_default(),
            solution: solution.collect(),
            level,
        })
    }
}
