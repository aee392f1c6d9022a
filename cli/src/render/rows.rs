//! Rows as a table, JSON Lines or CSV, written as they come.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::field::{Field, Shape};
use crate::output::{self, BOLD, Output};

/// How many rows a table holds back to fit its columns to. Later rows can only widen them.
const LOOKAHEAD: usize = 1000;

/// The forms that rows take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Jsonl,
    Csv,
}

/// Writes rows under fixed column names. End with [`finish`](Self::finish).
pub struct Rows<W: Write = Output> {
    out: W,
    format: Format,
    names: Vec<String>,
    widths: Vec<usize>,
    held: Vec<Vec<Field>>,
    begun: bool,
}

impl Rows {
    /// Rows on standard output.
    pub fn new(format: Format, names: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::to(output::stdout(), format, names)
    }
}

impl<W: Write> Rows<W> {
    /// Rows written to `out`.
    pub fn to(out: W, format: Format, names: impl IntoIterator<Item: Into<String>>) -> Self {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        Self {
            out,
            format,
            widths: names.iter().map(|name| width(name)).collect(),
            names,
            held: Vec::new(),
            begun: false,
        }
    }

    /// Makes the table's column `name` at least this wide, for rows that are flushed one by one.
    pub fn with_width(mut self, name: &str, width: usize) -> Self {
        if let Some(index) = self.names.iter().position(|column| column == name) {
            self.widths[index] = self.widths[index].max(width);
        }
        self
    }

    /// Adds a row: one field for each column.
    pub fn write(&mut self, row: impl Into<Vec<Field>>) -> io::Result<()> {
        let row = row.into();
        assert_eq!(row.len(), self.names.len(), "one field for each column");
        self.held.push(row);
        if self.begun || self.format != Format::Table || self.held.len() == LOOKAHEAD {
            self.write_held()?;
        }
        Ok(())
    }

    /// Writes and flushes the rows so far.
    pub fn flush(&mut self) -> io::Result<()> {
        if !self.held.is_empty() {
            self.write_held()?;
        }
        self.out.flush()
    }

    /// Writes and flushes the rest, and gives the writer back for what follows the rows.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_held()?;
        self.out.flush()?;
        Ok(self.out)
    }

    fn write_held(&mut self) -> io::Result<()> {
        let mut rows = std::mem::take(&mut self.held);
        if !self.begun && self.format != Format::Jsonl {
            rows.insert(0, self.header(rows.first()));
        }
        self.begun = true;
        match self.format {
            Format::Table => {
                for row in &rows {
                    for (column, field) in self.widths.iter_mut().zip(row) {
                        *column = width(&field.text).max(*column);
                    }
                }
                rows.iter().try_for_each(|row| self.write_table(row))
            }
            Format::Jsonl => rows.iter().try_for_each(|row| self.write_json(row)),
            Format::Csv => rows.iter().try_for_each(|row| self.write_csv(row)),
        }
    }

    /// The names as a row. In a table they line up like the `first` row.
    fn header(&self, first: Option<&Vec<Field>>) -> Vec<Field> {
        let first = first.filter(|_| self.format == Format::Table);
        let names = self.names.iter().enumerate();
        names
            .map(|(index, name)| {
                let shape = first.map_or(Shape::Text, |row| row[index].shape);
                Field::new(name.clone(), shape).styled(BOLD)
            })
            .collect()
    }

    fn write_table(&mut self, row: &[Field]) -> io::Result<()> {
        // Spaces wait until something follows them, so that no line ends in one.
        let mut spaces = 0;
        for (field, column) in row.iter().zip(&self.widths) {
            let text = output::printable(&field.text);
            let slack = column - text.width();
            let is_number = matches!(field.shape, Shape::Number | Shape::Digits);
            let before = if is_number { slack } else { 0 };
            spaces += before;
            if !text.is_empty() {
                let text = output::paint(field.style, text);
                write!(self.out, "{:spaces$}{text}", "")?;
                spaces = 0;
            }
            spaces += slack - before + 2;
        }
        writeln!(self.out)
    }

    fn write_json(&mut self, row: &[Field]) -> io::Result<()> {
        let mut line = vec![b'{'];
        for (name, field) in self.names.iter().zip(row) {
            if line.len() > 1 {
                line.push(b',');
            }
            serde_json::to_writer(&mut line, name)?;
            line.push(b':');
            match field.shape {
                Shape::Text | Shape::Digits => serde_json::to_writer(&mut line, &field.text)?,
                Shape::Number | Shape::Json => line.extend(field.text.bytes()),
            }
        }
        line.extend(b"}\n");
        self.out.write_all(&line)
    }

    fn write_csv(&mut self, row: &[Field]) -> io::Result<()> {
        // Through a buffer, because dropping a CSV writer flushes what it writes to.
        let mut line = Vec::new();
        let mut csv = csv::WriterBuilder::new()
            .buffer_capacity(256)
            .from_writer(&mut line);
        csv.write_record(row.iter().map(|field| field.for_csv().into_owned()))?;
        drop(csv);
        self.out.write_all(&line)
    }
}

fn width(text: &str) -> usize {
    output::printable(text).width()
}

#[cfg(test)]
mod tests {
    use super::{Field, Format, Rows};

    fn render(format: Format, rows: &[(&str, &str)]) -> String {
        let mut writer = Rows::to(Vec::new(), format, ["name", "n"]);
        for (name, number) in rows {
            let row = [Field::text(name), Field::number(number)];
            writer.write(row).unwrap();
        }
        let bytes = writer.finish().unwrap();
        anstream::adapter::strip_str(str::from_utf8(&bytes).unwrap()).to_string()
    }

    #[test]
    fn a_table_lines_up_wide_characters_and_spells_out_escapes() {
        assert_eq!(
            render(Format::Table, &[("题目一", "7"), ("\x1b[m", "13.20")]),
            "name          n\n题目一        7\n\\u{1b}[m  13.20\n"
        );
    }

    #[test]
    fn csv_holds_no_formula() {
        assert_eq!(
            render(Format::Csv, &[("=1+1", "-1"), (" @a,b", "2"), ("-1", "3")]),
            "name,n\n'=1+1,-1\n\"' @a,b\",2\n-1,3\n"
        );
    }

    #[test]
    fn json_keeps_the_order_of_columns_and_every_digit() {
        assert_eq!(
            render(Format::Jsonl, &[("a\"\n", "0.10")]),
            "{\"name\":\"a\\\"\\n\",\"n\":0.10}\n"
        );
    }

    #[test]
    fn json_quotes_the_counts_that_readers_would_round() {
        let mut writer = Rows::to(Vec::new(), Format::Jsonl, ["a", "b"]);
        let counts = [1 << 53, (1 << 53) + 1].map(mayan_solver::Count::from);
        writer.write(counts.map(Field::from)).unwrap();
        assert_eq!(
            writer.finish().unwrap(),
            b"{\"a\":9007199254740992,\"b\":\"9007199254740993\"}\n"
        );
    }

    #[test]
    fn no_rows_still_have_a_header() {
        assert_eq!(render(Format::Csv, &[]), "name,n\n");
        assert_eq!(render(Format::Jsonl, &[]), "");
    }
}
