//! The `id` column of CSV, whether it is separated by commas, semicolons or tabs.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::io::{Cause, Line, Lines};

/// The most lines in one row. A quoted cell, such as a puzzle's `input`, may have several.
const MAX_ROW_LINES: usize = 200;

pub(super) struct IdColumn {
    csv: Reader,
    index: usize,
}

impl IdColumn {
    /// The column, if `header` names one.
    pub(super) fn of_header(header: &Line) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let mut csv = ReaderBuilder::new().delimiter(delimiter).build();
            let names = cells(&mut csv, &header.bytes).filter(|names| names.len() > 1)?;
            let index = (names.iter()).position(|name| name.trim().eq_ignore_ascii_case("id"))?;
            Some(Self { csv, index })
        })
    }

    /// The column's cell in the row that starts on `first`, and may go on in `rest`.
    pub(super) fn cell(&mut self, first: &Line, rest: &mut Lines) -> Result<String, Cause> {
        let mut row = first.bytes.clone();
        for _ in 0..MAX_ROW_LINES {
            if let Some(cells) = cells(&mut self.csv, &row) {
                return Ok(cells.into_iter().nth(self.index).unwrap_or_default());
            }
            let Some(next) = rest.next() else { break };
            row.push(b'\n');
            row.extend(next?.bytes);
        }
        Err(first.fault("a quote in this row is never closed"))
    }
}

/// The cells of `row`, unless it ends inside quotes.
fn cells(csv: &mut Reader, row: &[u8]) -> Option<Vec<String>> {
    let row = [row, b"\n"].concat();
    let (mut text, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
    csv.reset();
    let (result, _, _, count) = csv.read_record(&row, &mut text, &mut ends[1..]);
    let cell = |ends: &[usize]| String::from_utf8_lossy(&text[ends[0]..ends[1]]).into_owned();
    (result == ReadRecordResult::Record).then(|| ends[..=count].windows(2).map(cell).collect())
}
