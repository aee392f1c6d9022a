//! Lists of puzzle ids.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{IdError, InputError, PuzzleId, Source, id_column::IdColumn};
use crate::io::{Cause, Line, Lines, ROW_LIMIT};

const MAX_IDS: usize = 10_000_000;

/// The ids of [`IdList::read`].
///
/// # Errors
///
/// As there.
pub fn read_ids(path: impl AsRef<Path>) -> Result<Vec<PuzzleId>, InputError> {
    IdList::read(path).map(|list| list.ids)
}

/// The ids in a file.
#[derive(Clone, Debug, Default)]
pub struct IdList {
    path: PathBuf,
    ids: Vec<PuzzleId>,
    commented: Vec<u64>,
}

impl IdList {
    /// Reads the file at `path`, or standard input for `-`.
    ///
    /// Of CSV or JSONL with an `id` column, it takes that column. Otherwise it takes every id on a
    /// line, but for those in file names beside another. Lines that start with `#` are skipped.
    ///
    /// # Errors
    ///
    /// If a line has no id and is not a header, if there is no id at all, or past ten million.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let source = Source::single(path.as_ref());
        let mut list = Self::default();
        (list.add_all(&source)).map_err(|cause| InputError::new(&source.path, cause))?;
        list.path = source.path;
        Ok(list)
    }

    /// The file, or `<stdin>`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The ids, in the file's order.
    pub fn ids(&self) -> &[PuzzleId] {
        &self.ids
    }

    /// The lines, counted from 1, that hold an id and were skipped because they start with `#`.
    pub fn commented(&self) -> &[u64] {
        &self.commented
    }

    fn add_all(&mut self, source: &Source) -> Result<(), Cause> {
        let mut lines = Lines::new(source.open()?, ROW_LIMIT);
        let (mut column, mut count) = (None::<IdColumn>, 0);
        while let Some(line) = lines.next().transpose()? {
            count += 1;
            if self.ids.len().max(count - 1) >= MAX_IDS {
                return Err(line.fault(format_args!("the list is over the limit of {MAX_IDS} ids")));
            }
            let text = String::from_utf8_lossy(&line.bytes);
            if text.trim_start().starts_with('#') {
                self.commented.extend(find_id(&line).map(|_| line.number));
                continue;
            }
            let cell = match &mut column {
                Some(column) => Some(column.cell(&line, &mut lines)?),
                None => line.parse().ok().map(|row: Row| row.id),
            };
            // A column of that name may hold the user's own numbers, with our ids in another.
            let ids = match cell.filter(|cell| words(cell).any(resembles_id)) {
                Some(cell) => ids_in(&cell),
                None => ids_in(&text),
            };
            match ids.map_err(|error| line.fault(error))? {
                ids if !ids.is_empty() => self.ids.extend(ids),
                _ if self.ids.is_empty()
                    && words(&text).any(|it| it.eq_ignore_ascii_case("id")) =>
                {
                    column = IdColumn::of_header(&line);
                }
                _ if words(&text).next().is_none() => {}
                _ => self
                    .ids
                    .push(text.parse().map_err(|error| line.fault(error))?),
            }
        }
        match self.commented.first() {
            _ if !self.ids.is_empty() => Ok(()),
            Some(&line) => Err(Cause::Line(line, ALL_COMMENTED.to_owned())),
            None => Err(Cause::Line(1, "expected puzzle ids, found none".to_owned())),
        }
    }
}

const ALL_COMMENTED: &str =
    "expected puzzle ids, found none but on lines that start with #, which are comments";

#[derive(Deserialize)]
struct Row {
    id: String,
}

/// The ids in `text`. Those in file names count only if there is no other.
fn ids_in(text: &str) -> Result<Vec<PuzzleId>, IdError> {
    let has_extension =
        |name: &str| name.starts_with(char::is_alphabetic) && !words(name).any(resembles_id);
    let is_file_name =
        |field: &&str| field.contains('/') || field.split('.').skip(1).any(has_extension);
    let fields = text.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
    let plain = fields.filter(|field| !is_file_name(field)).flat_map(words);
    let mut found: Vec<_> = plain.filter(|word| resembles_id(word)).collect();
    if found.is_empty() {
        found.extend(words(text).filter(|word| resembles_id(word)));
    }
    found.into_iter().map(str::parse).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}

/// Whether `word` is an id or a mistyped one, which must not be passed over in silence.
fn resembles_id(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_hexdigit).count();
    word.starts_with(['m', 'M']) && digits >= 12 && !word.to_ascii_lowercase().starts_with("mayan")
}

/// The first id anywhere in `line`.
pub(crate) fn find_id(line: &Line) -> Option<PuzzleId> {
    words(&String::from_utf8_lossy(&line.bytes)).find_map(|word| word.parse().ok())
}
