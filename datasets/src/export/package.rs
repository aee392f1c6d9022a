use std::{
    collections::BTreeMap,
    io::{self, Cursor, Write},
    path::{Path, PathBuf},
};

use zip::{CompressionMethod, DateTime, System, ZipWriter, write::SimpleFileOptions};

use super::{ExportError, Judge, destination};
use crate::{
    io::{has_extension, parent},
    manifest::{Listing, MANIFEST},
};

/// The files that a judge takes, and what is left for a person to do.
#[derive(Clone, Debug)]
pub struct Package {
    pub(super) judge: Judge,
    pub(super) files: BTreeMap<String, String>,
    pub(super) solution: Solution,
    pub(super) steps: Vec<String>,
}

/// Whether a package holds our C++ solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// It does, in this file.
    Included(String),
    /// It doesn't: the solution can't be shown to pass the test of this number within the limits.
    TooSlow(usize),
    /// It doesn't: the judge's format has no place for one.
    NoPlace,
}

impl Package {
    /// Each file's path, with `/` between folders, and its bytes, in the order of the paths.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        let files = self.files.iter();
        files.map(|(path, text)| (path.as_str(), text.as_bytes()))
    }

    /// Whether our solution is among the files.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// What the files can't do, such as the fields to fill in on the judge's web form.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &str> {
        self.steps.iter().map(String::as_str)
    }

    /// The files as a zip. Nothing is compressed or dated, so the bytes depend on the files alone.
    #[expect(clippy::missing_panics_doc, reason = "it can't")]
    pub fn to_zip(&self) -> Vec<u8> {
        self.zip().expect("the names differ, and memory is written")
    }

    fn zip(&self) -> io::Result<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(0o644);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in self.files() {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Writes a zip if `path` ends in `.zip`, or else a folder (the one file, for [`Judge::Fps`]).
    ///
    /// # Errors
    ///
    /// If anything but an empty folder is at `path`, or writing fails.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), ExportError> {
        self.put(path.as_ref(), false)
    }

    /// Like [`write`](Self::write), but replaces an earlier package. In a folder it removes any
    /// judge's earlier package, overwrites files of the same names as its own, and leaves the rest.
    ///
    /// # Errors
    ///
    /// If a set is in the way, a file where a folder must go or the reverse, or writing fails.
    pub fn overwrite(&self, path: impl AsRef<Path>) -> Result<(), ExportError> {
        self.put(path.as_ref(), true)
    }

    /// The files that [`overwrite`](Self::overwrite) would delete from the folder at `path` without
    /// replacing them: what only an earlier package has.
    pub fn outdated_files(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        destination::outdated(path.as_ref(), &self.files)
    }

    /// The `.in` files that lie beside the package's tests in the folder at `path`, and are no part
    /// of it. A judge may run them too.
    pub fn foreign_tests(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        destination::foreign_tests(path.as_ref(), &self.files)
    }

    fn put(&self, path: &Path, force: bool) -> Result<(), ExportError> {
        if let (Some(name), Ok(set)) = (path.file_name(), Listing::read(parent(path)))
            && (name == MANIFEST || set.paths().any(|file| Path::new(file).starts_with(name)))
        {
            let reason = "is part of a set; the package needs a place of its own";
            return Err(ExportError::occupied(path, reason, None));
        }
        match self.files().next() {
            _ if has_extension(path, "zip") => destination::write_file(path, &self.to_zip(), force),
            Some((_, xml)) if self.judge == Judge::Fps => destination::write_file(path, xml, force),
            _ => destination::write_folder(path, &self.files, force),
        }
    }
}
