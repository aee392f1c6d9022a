//! A folder and all that is under it, read once.

use std::{
    fs,
    path::{Path, PathBuf},
};

use alphanumeric_sort::sort_path_slice;
use anyhow::Context;
use mayan_datasets::io::{Shown, is_clutter};

use crate::program::language::Language;

/// A file in a language that can be judged.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
}

/// Each list is in natural order.
#[derive(Debug, Default)]
pub struct Folder {
    pub path: PathBuf,
    pub folders: Vec<Folder>,
    pub sources: Vec<Source>,
    pub other_files: Vec<PathBuf>,
}

impl Folder {
    /// Reads the folder at `path`. Links to folders are followed, unless they lead back up.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Self::read_inside(path, &[])
    }

    /// `above` has the real paths of the folders that this one was reached through.
    fn read_inside(path: &Path, above: &[PathBuf]) -> anyhow::Result<Self> {
        let cannot_read = || format!("cannot read {}", path.shown());
        let mut folder = Self {
            path: path.to_owned(),
            ..Self::default()
        };
        let real_path = path.canonicalize().with_context(cannot_read)?;
        if above.iter().any(|outer| outer.starts_with(&real_path)) {
            return Ok(folder);
        }
        let above = [above, &[real_path]].concat();
        let mut paths: Vec<_> = fs::read_dir(path)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .with_context(cannot_read)?;
        paths.retain(|path| !path.file_name().is_some_and(is_clutter));
        sort_path_slice(&mut paths);
        for path in paths {
            match Language::of(&path) {
                _ if path.is_dir() => folder.folders.push(Self::read_inside(&path, &above)?),
                Some(language) if path.is_file() => folder.sources.push(Source { path, language }),
                _ => folder.other_files.push(path),
            }
        }
        Ok(folder)
    }

    /// This folder, and every one under it.
    pub fn all_folders(&self) -> Vec<&Self> {
        let under = self.folders.iter().flat_map(Self::all_folders);
        [self].into_iter().chain(under).collect()
    }

    /// The sources in this folder and under it.
    pub fn all_sources(&self) -> impl Iterator<Item = &Source> {
        self.all_folders().into_iter().flat_map(|it| &it.sources)
    }

    /// `path`, which is under this folder, without the folder's own part.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.path).unwrap_or(path)
    }
}
