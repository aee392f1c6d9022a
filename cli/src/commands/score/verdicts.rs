//! A row for each attempt.

use std::io;

use mayan_datasets::score::Scored;
use mayan_solver::Verdict;

use crate::{
    output::{BAD, GOOD},
    render::{Field, Format, Rows},
};

const COLUMNS: [&str; 11] = [
    "id", "sample", "steps", "tier", "verdict", "solved", "exact", "reason", "stars", "answer",
    "by",
];

pub struct Verdicts {
    rows: Rows,
    /// The places in [`COLUMNS`] of those that are written.
    shown: Vec<usize>,
}

impl Verdicts {
    pub fn new(format: Format, has_replies: bool, has_by: bool) -> Self {
        let mut names = match format {
            Format::Table => "id sample steps stars verdict solved exact reason",
            _ => "id sample steps tier verdict solved exact reason stars",
        }
        .split(' ')
        .collect::<Vec<_>>();
        names.extend(has_replies.then_some("answer"));
        names.extend(has_by.then_some("by"));
        let place = |name| COLUMNS.iter().position(|it| it == name);
        Self {
            shown: names.iter().filter_map(place).collect(),
            rows: Rows::new(format, names),
        }
    }

    pub fn write(&mut self, scored: &Scored) -> io::Result<()> {
        let numbered = |samples| (1_u64..).zip(samples);
        for (number, sample) in scored.samples_by_value().flat_map(numbered) {
            let verdict = sample.verdict();
            let row: [Field; COLUMNS.len()] = [
                Field::text(scored.id()),
                Field::number(number),
                Field::number(scored.puzzle().steps()),
                Field::text(scored.tier()),
                Field::text(verdict).styled(if verdict.solves() { GOOD } else { BAD }),
                Field::json(&verdict.solves())?,
                Field::json(&(verdict == Verdict::Exact))?,
                Field::text(sample.reason()),
                Field::number(scored.figures().stars()),
                Field::text(sample.answer().unwrap_or_default()),
                Field::text(sample.by().unwrap_or_default()),
            ];
            let shown = self.shown.iter().map(|&place| row[place].clone());
            self.rows.write(shown.collect::<Vec<_>>())?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.rows.finish().map(drop)
    }
}
