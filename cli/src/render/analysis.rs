//! The figures of one puzzle, as the columns of a row.

use std::io;

use mayan_datasets::input::Entry;
use mayan_engine::Answer;
use mayan_solver::{Count, Figures};

use super::rows::{Field, Format, Rows};
use crate::output::Output;

/// What was found out about a puzzle.
#[derive(Clone)]
pub struct Analysis {
    pub figures: Figures,
    pub search_cost: Option<Count>,
    /// Only JSONL shows it.
    pub answer: Option<Answer>,
}

/// A column of the analysis.
pub struct Column {
    /// Its name in JSONL and CSV.
    pub name: &'static str,
    /// Its heading in a table.
    pub heading: &'static str,
    pub meaning: &'static str,
    /// `None` for a figure that doesn't exist, or wasn't computed.
    pub value: fn(&Entry, &Analysis) -> Option<Field>,
}

pub const COLUMNS: [Column; 14] = [
    Column {
        name: "id",
        heading: "id",
        meaning: "The puzzle’s name in every command. Mirror images and recolorings share it.",
        value: |entry, _| Some(Field::text(entry.id())),
    },
    Column {
        name: "steps",
        heading: "steps",
        meaning: "n: the board must be cleared in exactly so many moves.",
        value: |entry, _| Some(Field::number(entry.puzzle().steps())),
    },
    Column {
        name: "kind",
        heading: "kind",
        meaning: "Tight if the shortest solution has n moves, loose if it has fewer.",
        value: |_, found| Some(Field::text(found.figures.kind())),
    },
    Column {
        name: "blocks",
        heading: "blocks",
        meaning: "Blocks on the starting board.",
        value: |entry, _| Some(Field::number(entry.puzzle().board().blocks())),
    },
    Column {
        name: "colors",
        heading: "colors",
        meaning: "Colors on the starting board.",
        value: |entry, _| Some(Field::number(entry.puzzle().board().colors())),
    },
    Column {
        name: "min_moves",
        heading: "min_moves",
        meaning: "The length of the shortest solution, if it is at most n.",
        value: |_, found| found.figures.min_moves().map(Field::number),
    },
    Column {
        name: "solutions",
        heading: "solutions",
        meaning: "How many shortest solutions there are.",
        value: |_, found| Some(found.figures.solutions().into()),
    },
    Column {
        name: "blind_bits",
        heading: "blind_bits",
        meaning: "Random moves find a shortest solution once in 2 to this power tries.",
        value: |_, found| Some(found.figures.blind_bits().into()),
    },
    Column {
        name: "tier",
        heading: "tier",
        meaning: "Easy below 6 bits, medium below 11, hard below 16, and expert from there.",
        value: |_, found| Some(Field::text(found.figures.tier())),
    },
    Column {
        name: "search_cost",
        heading: "search_cost",
        meaning: "Moves that a plain contest search plays. Beyond five steps, only on request.",
        value: |_, found| found.search_cost.map(Field::from),
    },
    Column {
        name: "winning_first_moves",
        heading: "winning",
        meaning: "First moves that begin a shortest solution.",
        value: |_, found| Some(Field::number(found.figures.winning_first_moves())),
    },
    Column {
        name: "tempting_first_moves",
        heading: "tempting",
        meaning: "First moves that clear blocks, but begin no shortest solution.",
        value: |_, found| Some(Field::number(found.figures.tempting_first_moves())),
    },
    Column {
        name: "fewest_quiet_moves",
        heading: "quiet",
        meaning: "The fewest moves that clear nothing in a shortest solution.",
        value: |_, found| Some(Field::number(found.figures.fewest_quiet_moves())),
    },
    Column {
        name: "longest_cascade",
        heading: "cascade",
        meaning: "The most waves that one move of a shortest solution sets off.",
        value: |_, found| Some(Field::number(found.figures.longest_cascade())),
    },
];

/// The file that holds a puzzle, and its line unless it is the first.
pub fn place(entry: &Entry) -> String {
    match entry.line() {
        1 => entry.path().display().to_string(),
        line => format!("{}:{line}", entry.path().display()),
    }
}

/// Writes a row for each analysis.
pub struct AnalysisRows {
    rows: Rows,
    format: Format,
}

impl AnalysisRows {
    pub fn new(format: Format) -> Self {
        let (name, further): (fn(&Column) -> &'static str, &[&str]) = match format {
            Format::Table => (|column| column.heading, &["file"]),
            Format::Csv => (|column| column.name, &["file", "line"]),
            Format::Jsonl => (
                |column| column.name,
                &["file", "line", "columns", "input", "answer"],
            ),
        };
        let names = COLUMNS.iter().map(name).chain(further.iter().copied());
        let rows = Rows::new(format, names)
            .with_width("kind", "unsolvable".len())
            .with_width("tier", "unsolvable".len());
        Self { rows, format }
    }

    pub fn write(&mut self, entry: &Entry, analysis: &Analysis) -> io::Result<()> {
        // Loaders want one type in a column, and some lose nulls.
        let absent = || match self.format {
            Format::Table => Field::number("-"),
            Format::Csv | Format::Jsonl => Field::number(-1),
        };
        let figures = COLUMNS.iter().map(|column| (column.value)(entry, analysis));
        let mut row: Vec<_> = figures.map(|field| field.unwrap_or_else(absent)).collect();
        if self.format == Format::Table {
            row.push(Field::text(place(entry)));
        } else {
            row.push(Field::text(entry.path().display()));
            row.push(Field::number(entry.line()));
        }
        if let Some(answer) = &analysis.answer {
            row.push(Field::json(&entry.puzzle().board())?);
            row.extend([Field::text(entry.puzzle()), Field::text(answer)]);
        }
        self.rows.write(row)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.rows.flush()
    }

    pub fn finish(self) -> io::Result<Output> {
        self.rows.finish()
    }
}
