use mayan_generator::{Algorithm, KnownAlgorithm};
use serde::{Deserialize, Serialize};

use super::ManifestError;

/// A version of the bytes of a set: its manifest, file names, rows and data card. Every released
/// one is read, verified and rebuilt for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[serde(try_from = "u64", into = "u64")]
#[repr(u64)]
pub(crate) enum Format {
    V1 = 1,
}

impl Format {
    /// The format in which `algorithm` writes its sets.
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        match algorithm.into() {
            KnownAlgorithm::V1 => Self::V1,
        }
    }
}

impl From<Format> for u64 {
    fn from(format: Format) -> Self {
        format as Self
    }
}

impl TryFrom<u64> for Format {
    type Error = ManifestError;

    fn try_from(number: u64) -> Result<Self, ManifestError> {
        Self::from_repr(number).ok_or(match number {
            0 => ManifestError::Foreign,
            newer => ManifestError::Newer(newer),
        })
    }
}
