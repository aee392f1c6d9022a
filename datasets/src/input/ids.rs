//! Lists of puzzle ids.

use std::path::Path;

use super::{IdError, InputError, PuzzleId, Source};
use crate::io::{Cause, Line, Lines, ROW_LIMIT};

const MAX_IDS: usize = 10_000_000;

/// Reads the ids in the file at `path`, or on standard input for `-`.
///
/// They may stand alone, or in rows of CSV or JSONL such as `mayan analyze` writes. Lines that
/// start with `#` are skipped.
///
/// # Errors
///
/// If a line has no id and is not a header, if there is no id at all, or past ten million.
pub fn read_ids(path: impl AsRef<Path>) -> Result<Vec<PuzzleId>, InputError> {
    let source = Source::single(path.as_ref());
    read(&source).map_err(|cause| InputError::new(source.path, cause))
}

fn read(source: &Source) -> Result<Vec<PuzzleId>, Cause> {
    let mut ids = Vec::new();
    for (index, line) in Lines::new(source.open()?, ROW_LIMIT).enumerate() {
        let line = line?;
        if ids.len().max(index) >= MAX_IDS {
            return Err(line.fault(format_args!("the list is over the limit of {MAX_IDS} ids")));
        }
        let text = String::from_utf8_lossy(&line.bytes);
        if !text.trim_start().starts_with('#') {
            let found = of_line(&text, ids.is_empty()).map_err(|error| line.fault(error))?;
            ids.extend(found);
        }
    }
    if ids.is_empty() {
        return Err(Cause::Line(1, "expected puzzle ids, found none".to_owned()));
    }
    Ok(ids)
}

fn of_line(text: &str, may_be_header: bool) -> Result<Vec<PuzzleId>, IdError> {
    let id_like = words(text).filter(|word| resembles_id(word));
    let ids: Vec<PuzzleId> = id_like.map(str::parse).collect::<Result<_, _>>()?;
    let is_header = may_be_header && words(text).any(|word| word.eq_ignore_ascii_case("id"));
    if ids.is_empty() && !is_header && words(text).next().is_some() {
        return text.parse().map(|id| vec![id]);
    }
    Ok(ids)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}

/// Whether `word` is an id or a mistyped one, which must not be passed over in silence.
fn resembles_id(word: &str) -> bool {
    word.starts_with(['m', 'M']) && word.bytes().filter(u8::is_ascii_hexdigit).count() >= 12
}

/// The first id anywhere in `line`.
pub(crate) fn find_id(line: &Line) -> Option<PuzzleId> {
    words(&String::from_utf8_lossy(&line.bytes)).find_map(|word| word.parse().ok())
}
