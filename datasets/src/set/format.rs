//! The way from a [`Format`] to the folder that has its bytes.

use mayan_engine::{Answer, Puzzle};
use mayan_generator::Generated;
use mayan_solver::Figures;

use super::{format1, record::Record};
use crate::manifest::{Format, Job, Layout, Listed, Origin};

impl Format {
    /// The record of a row, with a `split` field if that is given.
    pub(super) fn row(
        self,
        puzzle: &Puzzle,
        answer: &Answer,
        figures: &Figures,
        split: Option<&str>,
    ) -> Record {
        match self {
            Self::V1 => format1::row(puzzle, answer, figures, split),
        }
    }

    /// The data card of a set that has these `files`.
    pub(super) fn card(self, layout: &Layout, origin: &Origin, files: &[Listed]) -> String {
        match self {
            Self::V1 => format1::card(layout, origin, files),
        }
    }
}

impl Job {
    pub(crate) fn format(&self) -> Format {
        Format::of(self.algorithm())
    }

    /// The options of `mayan generate` for this job, on one line, as its data card shows them.
    pub fn options(&self, layout: &Layout) -> String {
        match self.format() {
            Format::V1 => format1::options(self, layout),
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
