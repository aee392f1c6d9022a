//! The part of a manifest that says which files a set has.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use mayan_engine::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(crate) const MANIFEST: &str = "manifest.json";
pub(super) const FORMAT_VERSION: u64 = 1;

/// The largest manifest, in bytes: enough for a million puzzles in contest files.
const MANIFEST_LIMIT: u64 = 512 << 20;

/// A file of a set, as its manifest lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Listed {
    /// Relative to the set, with `/` between folders.
    pub(super) path: String,
    pub(super) sha256: String,
    /// The number of rows, if the file is JSONL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rows: Option<u64>,
}

/// The files of a set, whatever its origin. None of their paths leaves the folder.
#[derive(Deserialize)]
pub(crate) struct Listing {
    files: Vec<Listed>,
}

impl Listing {
    pub(crate) fn read(folder: &Path) -> Result<Self, ManifestError> {
        let listing: Self = read_manifest(&folder.join(MANIFEST))?;
        check_paths(&listing.files)?;
        Ok(listing)
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }
}

/// Reads a manifest as `T`, once its format version is known to be this one.
pub(super) fn read_manifest<T: DeserializeOwned>(path: &Path) -> Result<T, ManifestError> {
    #[derive(Deserialize)]
    struct Version {
        format_version: Option<u64>,
    }

    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ManifestError::Missing),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(ManifestError::Foreign),
        Ok(found) if found.len() > MANIFEST_LIMIT => Err(ManifestError::TooLarge),
        Ok(_) => match read_json::<Version>(path)?.format_version {
            Some(FORMAT_VERSION) => read_json(path),
            Some(newer @ FORMAT_VERSION..) => Err(ManifestError::Newer(newer)),
            _ => Err(ManifestError::Foreign),
        },
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, ManifestError> {
    let source = text::decode(File::open(path)?.take(MANIFEST_LIMIT));
    serde_json::from_reader(BufReader::new(source)).map_err(|error| {
        if error.is_io() {
            ManifestError::Io(error.into())
        } else {
            ManifestError::Damaged(error.to_string())
        }
    })
}

pub(super) fn check_paths(files: &[Listed]) -> Result<(), ManifestError> {
    let outside = files.iter().find(|file| !stays_inside(&file.path));
    outside.map_or(Ok(()), |file| {
        Err(ManifestError::Outside(file.path.clone()))
    })
}

/// Whether `path` names something inside the folder that it is joined to, on every system.
fn stays_inside(path: &str) -> bool {
    path.split('/').all(|name| {
        !name.is_empty()
            && !name.starts_with('.')
            && !name.contains(|c: char| c.is_control() || matches!(c, '\\' | ':'))
    })
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ManifestError {
    #[error("there is no such file, so this is not a finished set")]
    Missing,
    #[error("this is not the manifest of a set: it has no `format_version` from 1 up")]
    Foreign,
    #[error(
        "the set has format version {0}, and this release reads version {FORMAT_VERSION}; \
         it needs a newer mayan"
    )]
    Newer(u64),
    #[error("the manifest is over the limit of {} MB", MANIFEST_LIMIT >> 20)]
    TooLarge,
    #[error("the manifest is damaged, or from a newer release: {0}")]
    Damaged(String),
    #[error("the manifest lists the path {0:?}, which is hidden or leads outside the set")]
    Outside(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}
