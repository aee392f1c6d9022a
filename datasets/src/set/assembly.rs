//! From records to the files of a set: the one place that decides their bytes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use super::{
    SetError, format1,
    format2::{self, Baselines},
    line_file::{LineFile, Mode},
    record::Record,
};
use crate::manifest::{
    CARD, Format, Layout, Listed, Manifest, Origin, SAMPLES, sample_files, test_files,
};

/// The files of a set in the making.
pub(crate) struct Assembly {
    folder: PathBuf,
    /// It may be changed until the first puzzle is added.
    pub(super) format: Format,
    layout: Layout,
    pub(crate) mode: Mode,
    /// One for each of the layout's row files.
    pub(crate) rows: Vec<LineFile>,
    /// The files that are complete.
    pub(crate) listed: Vec<Listed>,
    pub(crate) puzzles: u64,
    samples: u64,
    baselines: Baselines,
}

impl Assembly {
    pub(crate) fn new(folder: &Path, format: Format, layout: Layout, mode: Mode) -> Self {
        let rows = (layout.row_files().into_iter()).map(|name| LineFile::new(folder, &name));
        Self {
            folder: folder.to_owned(),
            format,
            layout,
            mode,
            rows: rows.collect(),
            listed: Vec::new(),
            puzzles: 0,
            samples: 0,
            baselines: Baselines::default(),
        }
    }

    pub(crate) fn push(&mut self, record: &Record) -> Result<(), SetError> {
        self.puzzles += 1;
        if self.layout.has_rows() {
            let file = self.layout.row_file_of(record.puzzle.board());
            match self.format {
                Format::V1 => {}
                Format::V2 => self.baselines.add(file, &record.text),
            }
            self.rows[file].push(record.text.as_bytes(), self.mode)
        } else {
            self.put_test(test_files(self.puzzles), record)
        }
    }

    pub(crate) fn push_sample(&mut self, record: &Record) -> Result<(), SetError> {
        self.samples += 1;
        if self.mode == Mode::Write {
            let folder = self.folder.join(SAMPLES);
            fs::create_dir_all(&folder).map_err(SetError::writing(&folder))?;
        }
        self.put_test(sample_files(self.samples), record)
    }

    fn put_test(&mut self, [input, answer]: [String; 2], record: &Record) -> Result<(), SetError> {
        self.put(input, record.puzzle.to_string().as_bytes())?;
        self.put(answer, record.text.as_bytes())
    }

    fn put(&mut self, name: String, bytes: &[u8]) -> Result<(), SetError> {
        if self.mode == Mode::Write {
            let path = self.folder.join(&name);
            fs::write(&path, bytes).map_err(SetError::writing(&path))?;
        }
        self.listed.push(Listed {
            path: name,
            sha256: hex::encode(Sha256::digest(bytes)),
            rows: None,
        });
        Ok(())
    }

    /// Completes every file but the manifest, which is returned.
    pub(crate) fn finish(mut self, origin: Origin) -> Result<Manifest, SetError> {
        let mut rows = Vec::new();
        for file in std::mem::take(&mut self.rows) {
            rows.extend(file.finish(self.mode)?);
        }
        self.listed.splice(..0, rows);
        if self.layout.has_rows() {
            let card = match self.format {
                Format::V1 => format1::card(&self.layout, &origin, &self.listed),
                Format::V2 => format2::card(&self.layout, &origin, &self.listed, &self.baselines),
            };
            self.put(CARD.to_owned(), card.as_bytes())?;
        }
        let fields = self.format.listed_fields(&self.layout);
        Ok(Manifest {
            fields: fields.iter().map(|&field| field.to_owned()).collect(),
            format: self.format,
            layout: self.layout,
            puzzles: self.puzzles,
            origin,
            files: self.listed,
        })
    }
}
