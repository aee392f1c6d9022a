//! The part of a manifest that says which files a set has.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use mayan_engine::text;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Format, MANIFEST, ManifestError};

/// The largest manifest, in bytes: enough for a million puzzles in contest files.
const MANIFEST_LIMIT: u64 = 512 << 20;

/// A file of a set, as its manifest lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Listed {
    /// Relative to the set, with `/` between folders.
    pub(crate) path: String,
    pub(crate) sha256: String,
    /// The number of rows, if the file is JSONL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rows: Option<u64>,
}

/// The files of a set, whatever its origin. None of their paths leaves the folder.
#[derive(Deserialize)]
pub(crate) struct Listing {
    files: Vec<Listed>,
}

impl Listing {
    pub(crate) fn read(folder: &Path) -> Result<Self, ManifestError> {
        let listing: Self = read_manifest(folder)?;
        check_paths(&listing.files)?;
        Ok(listing)
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }
}

/// Reads the manifest in `folder` as `T`, once its format is known to be one of this release.
pub(super) fn read_manifest<T: DeserializeOwned>(folder: &Path) -> Result<T, ManifestError> {
    #[derive(Deserialize)]
    struct Version {
        format_version: Option<u64>,
    }

    let path = &folder.join(MANIFEST);
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ManifestError::Missing),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(ManifestError::Foreign),
        Ok(found) if found.len() > MANIFEST_LIMIT => Err(ManifestError::TooLarge(MANIFEST_LIMIT)),
        Ok(_) => match read_json::<Version>(path)?
            .format_version
            .unwrap_or(0)
            .try_into()?
        {
            Format::V1 => read_json(path),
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
