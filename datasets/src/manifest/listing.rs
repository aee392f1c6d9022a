//! The part of a manifest that says which files a set has.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use mayan_engine::text;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};

use super::{Format, MANIFEST, ManifestError};

/// The largest manifest, in bytes: enough for a million puzzles in contest files.
const MANIFEST_LIMIT: u64 = 512 << 20;

/// A file of a set, as its manifest lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Listed {
    /// Relative to the set, with `/` between folders.
    #[serde(deserialize_with = "path_inside")]
    pub(crate) path: String,
    pub(crate) sha256: String,
    /// The number of rows, if the file is JSONL.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rows: Option<u64>,
}

/// The files of a set, whatever its origin. None of their paths leaves the folder.
#[derive(Deserialize)]
pub(crate) struct Listing {
    #[serde(rename = "format_version")]
    pub(crate) format: Format,
    pub(crate) files: Vec<Listed>,
}

impl Listing {
    pub(crate) fn read(folder: &Path) -> Result<Self, ManifestError> {
        read_manifest(folder)
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str())
    }

    /// The JSONL files, each with its number of rows.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (&str, u64)> {
        (self.files.iter()).filter_map(|file| Some((file.path.as_str(), file.rows?)))
    }
}

/// Reads the manifest in `folder` as `T`, once its format is known to be one of this release.
pub(super) fn read_manifest<T: DeserializeOwned>(folder: &Path) -> Result<T, ManifestError> {
    #[derive(Deserialize)]
    struct Version {
        #[serde(default)]
        format_version: u64,
    }

    let path = &folder.join(MANIFEST);
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ManifestError::Missing),
        Err(error) => Err(error.into()),
        Ok(found) if !found.is_file() => Err(ManifestError::Foreign),
        Ok(found) if found.len() > MANIFEST_LIMIT => Err(ManifestError::TooLarge(MANIFEST_LIMIT)),
        Ok(_) => match Format::try_from(read_json::<Version>(path)?.format_version)? {
            Format::V1 | Format::V2 => read_json(path),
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

/// Reads a path that names something inside the folder that it is joined to, on every system.
fn path_inside<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let path = String::deserialize(deserializer)?;
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\\' | ':');
    let is_plain = |name: &str| !name.is_empty() && !name.starts_with('.');
    if path.split('/').all(is_plain) && !path.contains(is_unsafe) {
        return Ok(path);
    }
    let reason = format!("the path {path:?} is hidden or leads outside the set");
    Err(de::Error::custom(reason))
}
