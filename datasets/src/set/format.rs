//! The way from a [`Format`] to the folder that has its bytes.

use mayan_engine::{Answer, Puzzle};
use mayan_generator::Generated;
use mayan_solver::Figures;
use serde::Serialize;

use super::{Row, format1, format2, record::Record};
use crate::manifest::{Format, Job, Layout, ROW_FIELDS};

impl Format {
    /// The record of a row. A stream has no file for each split, so its rows name their `split`.
    pub(super) fn row(
        self,
        puzzle: &Puzzle,
        answer: &Answer,
        figures: &Figures,
        split: Option<&str>,
    ) -> Record {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            row: &'a Row,
            #[serde(flatten)]
            more: Option<format2::MoreFields>,
            #[serde(skip_serializing_if = "Option::is_none")]
            split: Option<&'a str>,
        }

        let row = &Row::new(puzzle, answer, figures);
        let more = match self {
            Self::V1 => None,
            Self::V2 => Some(format2::MoreFields::new(figures)),
        };
        let text = serde_json::to_string(&Line { row, more, split }).expect("a row is plain data");
        let (puzzle, id, text) = (*puzzle, row.id, text + "\n");
        Record { puzzle, id, text }
    }

    /// The keys of a row, as the manifest lists them.
    pub(super) fn listed_fields(self, layout: &Layout) -> &'static [&'static str] {
        match self {
            Self::V2 if layout.has_rows() => &ROW_FIELDS,
            Self::V1 | Self::V2 => &[],
        }
    }
}

impl Job {
    pub(crate) fn format(&self) -> Format {
        Format::of(self.algorithm())
    }

    /// The options of `mayan generate` for this job, quoted as its data card shows them.
    pub fn options(&self, layout: &Layout) -> String {
        match self.format() {
            Format::V1 => format1::options(self, layout),
            Format::V2 => format2::options(self, layout),
        }
    }

    /// One of this job's [`puzzles`](Self::puzzles) as a stream has it: contest text, or a row of
    /// JSONL that names its split.
    pub fn text(&self, layout: &Layout, made: &Generated) -> String {
        let (puzzle, format) = (made.puzzle(), self.format());
        let split = layout.splits().map(|splits| splits.name_of(puzzle.board()));
        let row = |figures| format.row(puzzle, made.answer(), figures, split).text;
        made.figures().map_or_else(|| puzzle.to_string(), row)
    }

    /// One of this job's puzzles as a set has it.
    pub(super) fn record(&self, made: &Generated) -> Record {
        match made.figures() {
            Some(figures) => self
                .format()
                .row(made.puzzle(), made.answer(), figures, None),
            None => Record::test(made.puzzle(), made.answer()),
        }
    }
}
