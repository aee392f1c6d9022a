use std::{
    fs,
    path::{Path, PathBuf},
};

use mayan_engine::{Answer, Puzzle};

use super::{Problem, SetError, inspect::Damage};
use crate::{
    input::{Input, folder_of, left_out},
    io::{Shown, has_extension},
    manifest::{Listing, MANIFEST, Manifest, ManifestError, SAMPLES},
};

/// A set on disk.
#[derive(Clone, Debug)]
pub struct Set {
    path: PathBuf,
    manifest: Manifest,
}

impl Set {
    /// Reads the manifest of the set at `path`: its folder, or its `manifest.json`.
    ///
    /// # Errors
    ///
    /// If there is no manifest, or it is damaged, from a newer format, or lists a path that leads
    /// out of the folder.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SetError> {
        let path = path.as_ref();
        fs::metadata(path).map_err(SetError::reading(path))?;
        let Some(folder) = folder_of(path) else {
            let path = path.shown();
            let reason = format!("{path} is a file; a set is a folder with a {MANIFEST}");
            return Err(SetError::Request(reason));
        };
        let folder = if folder == "" { ".".as_ref() } else { folder };
        Ok(Self {
            manifest: Manifest::read(folder)?,
            path: folder.to_owned(),
        })
    }

    /// Like [`open`](Self::open), but a path that is no set, such as a plain folder, gives `None`.
    ///
    /// # Errors
    ///
    /// If there is a set, and its manifest can't be used.
    pub fn open_if_set(path: impl AsRef<Path>) -> Result<Option<Self>, SetError> {
        match folder_of(path.as_ref()).map(Listing::read) {
            None | Some(Err(ManifestError::Missing | ManifestError::Foreign)) => Ok(None),
            Some(_) => Self::open(path).map(Some),
        }
    }

    /// The files in and under the folder that seem to hold puzzles, and that the manifest doesn't
    /// list. They are no part of the set.
    pub fn unlisted(&self) -> Vec<PathBuf> {
        let listed = self.manifest.files().map(|name| self.path.join(name));
        left_out(&self.path, &listed.collect())
    }

    /// The set's folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The set's manifest.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The puzzles with their stored answers, in order, split by split.
    pub fn tests(&self) -> impl Iterator<Item = Result<(Puzzle, Answer), SetError>> {
        self.answered(|file| !file.contains('/'))
    }

    /// A contest's samples with their stored answers.
    pub fn samples(&self) -> impl Iterator<Item = Result<(Puzzle, Answer), SetError>> {
        self.answered(|file| Path::new(file).starts_with(SAMPLES))
    }

    fn answered(
        &self,
        wanted: fn(&str) -> bool,
    ) -> impl Iterator<Item = Result<(Puzzle, Answer), SetError>> {
        let has_puzzles = |file| has_extension(file, "in") || has_extension(file, "jsonl");
        let files = (self.manifest.files()).filter(move |&file| wanted(file) && has_puzzles(file));
        files.flat_map(move |file| {
            Input::of_file(&self.path.join(file)).map(move |entry| {
                let entry = entry?;
                let cause = "expected one puzzle with its answer";
                let unanswered = || self.damaged(Problem::new(file, Some(entry.line()), cause));
                let answer = entry.stored_answer()?.ok_or_else(unanswered)?;
                Ok((*entry.puzzle(), answer))
            })
        })
    }

    /// Checks each listed file against its hash. Changed line ends and encodings are forgiven.
    ///
    /// This is quick, and finds accidents; `verify` also solves each puzzle again.
    ///
    /// # Errors
    ///
    /// For the first file that is missing or changed.
    pub fn check_files(&self) -> Result<(), SetError> {
        self.check_each(Damage::is_harmless)
    }

    /// Like [`check_files`](Self::check_files), but nothing is forgiven.
    pub(super) fn check_bytes(&self) -> Result<(), SetError> {
        self.check_each(|_| false)
    }

    fn check_each(&self, is_forgiven: fn(&Damage) -> bool) -> Result<(), SetError> {
        for file in &self.manifest.files {
            if let Some(damage) = self.inspect(file).filter(|damage| !is_forgiven(damage)) {
                return Err(self.damaged(Problem::new(&file.path, None, damage)));
            }
        }
        Ok(())
    }

    pub(crate) fn damaged(&self, problem: Problem) -> SetError {
        SetError::Damaged {
            set: self.path.clone(),
            problem,
        }
    }
}
