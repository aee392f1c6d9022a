//! One growing file of a set, hashed as it is written.

use std::{
    fs::{File, OpenOptions},
    io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::SetError;
use crate::manifest::Listed;

/// What becomes of the bytes of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Write,
    /// They are on disk already, from an interrupted run, and are only counted.
    Replay,
    /// They are compared with what is on disk.
    Compare,
}

/// A file of lines. It is created with its first line.
#[derive(Default)]
pub(crate) struct LineFile {
    pub(crate) name: String,
    path: PathBuf,
    hasher: Sha256,
    bytes: u64,
    lines: u64,
    writer: Option<BufWriter<File>>,
    reader: Option<BufReader<File>>,
    /// The first line that was compared and found to differ.
    pub(crate) first_difference: Option<u64>,
}

impl LineFile {
    pub(super) fn new(folder: &Path, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            path: folder.join(name),
            ..Self::default()
        }
    }

    pub(super) fn push(&mut self, line: &[u8], mode: Mode) -> Result<(), SetError> {
        match mode {
            Mode::Write => {
                let written = self.writer().and_then(|writer| writer.write_all(line));
                written.map_err(SetError::writing(&self.path))?;
            }
            Mode::Compare if self.first_difference.is_none() && !self.next_line_is(line) => {
                self.first_difference = Some(self.lines + 1);
            }
            Mode::Compare | Mode::Replay => {}
        }
        self.hasher.update(line);
        self.bytes += line.len() as u64;
        self.lines += 1;
        Ok(())
    }

    /// Opens the file if need be, and cuts off whatever follows the lines replayed so far.
    fn writer(&mut self) -> io::Result<&mut BufWriter<File>> {
        let writer = if let Some(writer) = self.writer.take() {
            writer
        } else {
            let mut options = OpenOptions::new();
            let mut file = options.write(true).create(true).open(&self.path)?;
            file.set_len(self.bytes)?;
            file.seek(SeekFrom::End(0))?;
            BufWriter::with_capacity(1 << 16, file)
        };
        Ok(self.writer.insert(writer))
    }

    fn next_line_is(&mut self, line: &[u8]) -> bool {
        if self.lines == 0 && self.path.is_file() {
            self.reader = File::open(&self.path).ok().map(BufReader::new);
        }
        let mut found = vec![0; line.len()];
        let reader = self.reader.as_mut();
        reader.is_some_and(|reader| reader.read_exact(&mut found).is_ok()) && found == line
    }

    pub(super) fn flush(&mut self) -> Result<(), SetError> {
        let flushed = self.writer.as_mut().map_or(Ok(()), Write::flush);
        flushed.map_err(SetError::writing(&self.path))
    }

    /// Closes the file, and gives its entry in the manifest unless it has no lines.
    pub(super) fn finish(mut self, mode: Mode) -> Result<Option<Listed>, SetError> {
        if self.lines == 0 {
            return Ok(None);
        }
        if mode == Mode::Write {
            // A network disk may say only now that it is full.
            let sync = |writer: &mut BufWriter<File>| {
                writer.flush()?;
                writer.get_ref().sync_all()
            };
            let synced = self.writer().and_then(sync);
            synced.map_err(SetError::writing(&self.path))?;
        }
        Ok(Some(Listed {
            path: self.name,
            sha256: hex::encode(self.hasher.finalize()),
            rows: Some(self.lines),
        }))
    }
}
