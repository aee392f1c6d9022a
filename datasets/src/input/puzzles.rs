use std::{
    collections::{HashSet, VecDeque},
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use mayan_engine::text::{self, Reader};

use super::{Entry, InputError, Source, jsonl::read_row, left_out::Omissions};
use crate::io::{Cause, Lines, ROW_LIMIT, counted, listed};

/// How the archives in which puzzles get sent begin. Only three bytes are sure to have been read.
const ARCHIVES: [(&[u8], &str); 4] = [
    (b"PK\x03", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"7z\xbc", "7z"),
    (b"Rar", "RAR"),
];

type Stream = Box<dyn Read + Send>;

/// The puzzles at some paths, in order.
///
/// An error ends its file, and the iteration goes on with the next. A file without a puzzle is an
/// error. The lower bound of [`size_hint`](Iterator::size_hint) never counts a puzzle that someone
/// has yet to type or pipe in.
#[derive(derive_more::Debug)]
#[debug("Input {{ strict: {strict}, .. }}")]
pub struct Input {
    waiting: VecDeque<Source>,
    /// The stream of the first source, if it was given and needn't be opened.
    given: Option<Stream>,
    current: Option<(Arc<Source>, Parser)>,
    strict: bool,
    omitted: Omissions,
}

enum Parser {
    Text(Box<Reader<Stream>>),
    Rows(Lines),
}

impl Input {
    /// The puzzles at `path`.
    ///
    /// # Errors
    ///
    /// If there is no such path, or it is a folder without puzzles or with a damaged manifest.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        Self::open_all([path])
    }

    /// The puzzles at each of `paths` in turn. Files are listed now, and opened as they come.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open), for any of the paths.
    pub fn open_all(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, InputError> {
        let (mut sources, mut omitted) = (VecDeque::new(), Omissions::default());
        for path in paths {
            sources.extend(Source::all(path.as_ref(), &mut omitted)?);
        }
        if !omitted.left_out.is_empty() {
            // What one path leaves out, another may name.
            let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
            let mut seen: HashSet<_> = sources.iter().map(|it| real(&it.path)).collect();
            omitted.left_out.retain(|path| seen.insert(real(path)));
        }
        let input = Self::new(sources, None);
        Ok(Self { omitted, ..input })
    }

    /// The files in and under the folders given that seem to hold puzzles, and will not be read.
    pub fn left_out(&self) -> &[PathBuf] {
        &self.omitted.left_out
    }

    /// The JSONL files of the sets given that have fewer rows than their manifests say.
    pub fn shortened(&self) -> &[PathBuf] {
        &self.omitted.shortened
    }

    /// What to tell a user of [`left_out`](Self::left_out) and [`shortened`](Self::shortened).
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let left_out @ [_, ..] = self.left_out() {
            let (count, names) = (counted(left_out.len(), "file"), listed(left_out));
            warnings.push(format!(
                "left out {count} that may hold puzzles: {names}. A folder stands for its set, or \
                 else for its own .in files; name other files to read them"
            ));
        }
        if let shortened @ [_, ..] = self.shortened() {
            let names = listed(shortened);
            warnings.push(format!(
                "rows that the manifest counts are missing from {names}; `mayan verify` says more"
            ));
        }
        warnings
    }

    /// The puzzles in the one file at `path`.
    pub(crate) fn of_file(path: &Path) -> Self {
        Self::new([Source::single(path)].into(), None)
    }

    /// The puzzles in `reader`, which entries and errors call `name`.
    pub fn from_reader(name: impl Into<PathBuf>, reader: impl Read + Send + 'static) -> Self {
        Self::new([Source::stream(name)].into(), Some(Box::new(reader)))
    }

    fn new(waiting: VecDeque<Source>, given: Option<Stream>) -> Self {
        Self {
            waiting,
            given,
            current: None,
            strict: false,
            omitted: Omissions::default(),
        }
    }

    /// Holds contest text, the `input` of a row included, to the byte-exact format.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.strict = true;
        self
    }

    /// How many items can be had without waiting for anyone to type or pipe them in.
    pub fn ready(&self) -> usize {
        // A regular file gives at least one item. Counting them all would take too long.
        let files = self.waiting.iter().take(64).take_while(|it| it.regular);
        let Some((source, parser)) = &self.current else {
            return files.count();
        };
        let buffered = match parser {
            Parser::Text(reader) => reader.ready(),
            Parser::Rows(lines) => lines.is_ready().into(),
        };
        buffered + if source.regular { files.count() } else { 0 }
    }

    /// Opens `source`, as JSONL if its first visible character opens JSON.
    fn start(&mut self, source: &Source) -> Result<Parser, Cause> {
        let rest = self.given.take().map_or_else(|| source.open(), Ok)?;
        let seen = Vec::new();
        let mut stream = Rewindable { rest, seen };
        let first = text::first_visible(&mut stream)?;
        if let Some((_, kind)) = ARCHIVES.iter().find(|it| stream.seen.starts_with(it.0)) {
            let cause = format!("this is a {kind} archive; unpack it, and give what it holds");
            return Err(Cause::Line(1, cause));
        }
        let stream: Stream = Box::new(Cursor::new(stream.seen).chain(stream.rest));
        Ok(match first {
            Some('{' | '[') => Parser::Rows(Lines::new(stream, ROW_LIMIT)),
            _ if self.strict => Parser::Text(Box::new(Reader::strict(stream))),
            _ => Parser::Text(Box::new(Reader::new(stream))),
        })
    }

    fn next_of_current(&mut self) -> Option<Result<Entry, InputError>> {
        let (source, parser) = self.current.as_mut()?;
        let read = match parser {
            Parser::Text(reader) => {
                let puzzle = reader.next()?.map_err(Cause::from);
                puzzle.map(|puzzle| (puzzle, reader.line(), None))
            }
            Parser::Rows(lines) => lines.next()?.and_then(|line| {
                let (puzzle, stored) = read_row(&line, self.strict)?;
                Ok((puzzle, line.number, Some(Box::new(stored))))
            }),
        };
        Some(match read {
            Ok((puzzle, line, row)) => Ok(Entry {
                puzzle,
                source: Arc::clone(source),
                line,
                row,
            }),
            Err(cause) => {
                let error = InputError::new(&source.path, cause);
                self.current = None;
                Err(error)
            }
        })
    }
}

/// A stream that can start over.
struct Rewindable {
    rest: Stream,
    seen: Vec<u8>,
}

impl Read for Rewindable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.rest.read(buffer)?;
        self.seen.extend(&buffer[..read]);
        if read == 0 {
            // A terminal would wait for a second end of file.
            self.rest = Box::new(io::empty());
        }
        Ok(read)
    }
}

impl Iterator for Input {
    type Item = Result<Entry, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.next_of_current() {
                return Some(item);
            }
            self.current = None;
            let source = self.waiting.pop_front()?;
            match self.start(&source) {
                Ok(parser) => self.current = Some((Arc::new(source), parser)),
                Err(error) => return Some(Err(InputError::new(source.path, error))),
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready(), None)
    }
}
