//! The rows of `mayan analyze`, and their summary.

use std::io;

use mayan_datasets::{
    input::Entry,
    io::Shown,
    pages::{Analysis, Column, Summary},
};
use mayan_engine::Answer;
use mayan_solver::Value;

use super::{Field, Format, Rows};
use crate::output::Output;

/// Writes a row for each analysis.
pub struct AnalysisRows {
    pub rows: Rows,
    format: Format,
}

impl AnalysisRows {
    pub fn new(format: Format) -> Self {
        let source = ["file", "line", "columns", "input", "answer"];
        let names = match format {
            Format::Table => arranged(format, Column::heading, source[..1].into()),
            Format::Csv => arranged(format, Column::name, source[..2].into()),
            Format::Jsonl => arranged(format, Column::name, source.into()),
        };
        let rows = Rows::new(format, names)
            .with_width("kind", "unsolvable".len())
            .with_width("tier", "unsolvable".len());
        Self { rows, format }
    }

    /// Only JSONL has the `answer`.
    pub fn write(
        &mut self,
        entry: &Entry,
        analysis: &Analysis,
        answer: Option<Answer>,
    ) -> io::Result<()> {
        let (file, line) = (entry.path().shown(), entry.line());
        let mut source = match self.format {
            Format::Table => vec![Field::text(entry.place())],
            _ => vec![Field::text(file), Field::number(line)],
        };
        if let Some(answer) = answer {
            source.push(Field::json(&entry.puzzle().board())?);
            source.extend([Field::text(entry.puzzle()), Field::text(answer)]);
        }
        let field = |column| self.field(analysis, column);
        self.rows.write(arranged(self.format, field, source))
    }

    fn field(&self, analysis: &Analysis, column: Column) -> Field {
        let Column::Figure(figure) = column else {
            return Field::text(analysis.text(column));
        };
        match analysis.value(figure) {
            Value::Absent if self.format == Format::Table => Field::number("-"),
            // Loaders want one type in a column, and some lose nulls.
            Value::Absent => Field::number(-1),
            Value::Count(count) => count.into(),
            Value::Tier(tier) => Field::text(tier),
            number => Field::number(number),
        }
    }
}

/// A `cell` for each column, and the cells on the puzzle's `source`. For scripts, columns that
/// were added after the first release come last.
fn arranged<T>(format: Format, cell: impl Fn(Column) -> T, source: Vec<T>) -> Vec<T> {
    if format == Format::Table {
        return Column::for_people().map(cell).chain(source).collect();
    }
    let mut cells: Vec<_> = Column::all().map(cell).collect();
    cells.splice(Column::RELEASED.len()..Column::RELEASED.len(), source);
    cells
}

/// Writes `summary` as a table.
pub fn write_summary(out: Output, summary: &Summary) -> io::Result<()> {
    let mut rows = Rows::to(out, Format::Table, Summary::headings());
    for line in summary.lines(|count| count.to_string()) {
        rows.write(line.iter().map(Field::number).collect::<Vec<_>>())?;
    }
    rows.finish().map(drop)
}
