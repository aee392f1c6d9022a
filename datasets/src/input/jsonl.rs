//! From a row of JSONL to a puzzle.

use mayan_engine::{Board, Puzzle, text::Reader};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use super::entry::Stored;
use crate::{
    io::{
        Cause, Line,
        json::{text_of, with_integers},
    },
    manifest::Format,
};

/// What is read of a row. Other fields are ignored.
#[derive(Deserialize)]
struct Row {
    id: Option<Value>,
    steps: Option<Value>,
    columns: Option<Value>,
    input: Option<String>,
    answer: Option<Value>,
    split: Option<Value>,
    player_bits: Option<IgnoredAny>,
    line: Option<IgnoredAny>,
}

/// The puzzle of a row: its `input`, or its `steps` and `columns`. Where it has both, they must
/// agree. With `strict`, the `input` is held to the byte-exact format.
pub(super) fn read_row(line: &Line, strict: bool) -> Result<(Puzzle, Stored), Cause> {
    let row: Row = line.parse()?;
    let steps: Option<usize> = numbers(line, "steps", row.steps)?;
    let columns: Option<Board> = numbers(line, "columns", row.columns)?;
    let puzzle = match (&row.input, steps, columns) {
        (Some(input), steps, columns) => {
            let reader = if strict { Reader::strict } else { Reader::new };
            let puzzle = reader(input.as_bytes())
                .single()
                .map_err(|error| line.fault(format_args!("in `input`, {error}")))?;
            if steps.is_some_and(|steps| steps != puzzle.steps())
                || columns.is_some_and(|columns| columns != puzzle.board())
            {
                return Err(line.fault("`input` is not the puzzle of `steps` and `columns`"));
            }
            puzzle
        }
        (None, Some(steps), Some(columns)) => {
            Puzzle::new(steps, columns).map_err(|error| line.fault(error))?
        }
        _ => return Err(line.fault("expected a row with `input`, or with `steps` and `columns`")),
    };
    // A row of an analysis has every figure, but also the line that its puzzle was read from.
    let is_format_2 = row.player_bits.is_some() && row.line.is_none();
    let stored = Stored {
        id: row.id.map(text_of),
        answer: row.answer.map(text_of),
        split: row.split.map(text_of),
        format: if is_format_2 { Format::V2 } else { Format::V1 },
    };
    Ok((puzzle, stored))
}

/// Reads the `value` of the field `name`, which is made of whole numbers.
fn numbers<T: DeserializeOwned>(
    line: &Line,
    name: &str,
    value: Option<Value>,
) -> Result<Option<T>, Cause> {
    let read = value.map(|value| serde_json::from_value(with_integers(value)));
    (read.transpose()).map_err(|error| line.fault(format_args!("in `{name}`, {error}")))
}
