//! The file that a picture or a page goes to.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use mayan_datasets::{
    io::{Shown, check_writable, is_stdio, write_file},
    pages,
};

use crate::output;

/// A place for SVG or HTML that was found writable before the long work. `-` is standard output.
pub struct MarkupFile {
    path: PathBuf,
    force: bool,
}

impl MarkupFile {
    /// Checks `path`, and leaves it as it is. Without `force`, it may hold only our own markup.
    pub fn new(path: &Path, force: bool) -> anyhow::Result<Self> {
        let path = path.to_owned();
        let file = Self { path, force };
        if !file.is_stdout() {
            let checked = (file.check_owner()).and_then(|()| Ok(check_writable(&file.path)?));
            checked.with_context(|| file.failure())?;
        }
        Ok(file)
    }

    pub fn is_stdout(&self) -> bool {
        is_stdio(&self.path)
    }

    pub fn write(self, markup: &str) -> anyhow::Result<()> {
        if self.is_stdout() {
            return Ok(output::print(markup)?);
        }
        // A file may have appeared during the work.
        let written =
            (self.check_owner()).and_then(|()| Ok(write_file(&self.path, markup.as_bytes())?));
        written.with_context(|| self.failure())?;
        output::note(format_args!("Wrote {}", self.path.shown()));
        Ok(())
    }

    /// In `analyze --html *.in`, for one, the first puzzle takes the place of the report's name.
    fn check_owner(&self) -> anyhow::Result<()> {
        let has_content = (self.path.metadata()).is_ok_and(|it| it.is_file() && it.len() > 0);
        ensure!(
            self.force || !has_content || pages::is_ours(&self.path)?,
            "it exists, and is not an earlier picture or page of mayan's; choose another name, or replace it with --force"
        );
        Ok(())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.shown())
    }
}
