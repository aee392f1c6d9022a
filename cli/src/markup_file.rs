//! The file that a picture or a page goes to.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use mayan_datasets::io::{Shown, is_stdio};

use crate::output;

/// A place for SVG or HTML that was found writable before the long work. `-` is standard output.
pub struct MarkupFile(PathBuf);

impl MarkupFile {
    /// Checks `path`, and leaves it as it is.
    pub fn new(path: &Path) -> anyhow::Result<Self> {
        let file = Self(path.to_owned());
        if !file.is_stdout() {
            probe(path).with_context(|| file.failure())?;
        }
        Ok(file)
    }

    pub fn is_stdout(&self) -> bool {
        is_stdio(&self.0)
    }

    pub fn write(self, markup: &str) -> anyhow::Result<()> {
        if self.is_stdout() {
            return Ok(output::print(markup)?);
        }
        fs::write(&self.0, markup).with_context(|| self.failure())?;
        output::note(format_args!("Wrote {}", self.0.shown()));
        Ok(())
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.shown())
    }
}

fn probe(path: &Path) -> anyhow::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            File::create_new(path)?;
            fs::remove_file(path)?;
        }
        Err(error) => return Err(error.into()),
        Ok(found) if found.is_file() => {
            // In `analyze --html *.in`, the first puzzle takes the place of the report's name.
            let mut head = Vec::new();
            let file = File::options().read(true).write(true).open(path)?;
            file.take(64).read_to_end(&mut head)?;
            let first = head.into_iter().find(u8::is_ascii_graphic);
            ensure!(
                found.len() == 0 || first == Some(b'<'),
                "it exists, and is not an earlier picture or page; choose another name"
            );
        }
        Ok(found) => ensure!(!found.is_dir(), "it is a folder"),
    }
    Ok(())
}
