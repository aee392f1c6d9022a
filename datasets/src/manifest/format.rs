use mayan_generator::{Algorithm, KnownAlgorithm};
use serde::{Deserialize, Serialize};

use super::{CARD, ManifestError};

/// The keys of a row of format 2, in order. Frozen.
pub(crate) const ROW_FIELDS: [&str; 17] = [
    "id",
    "steps",
    "kind",
    "blocks",
    "colors",
    "columns",
    "input",
    "answer",
    "min_moves",
    "solutions",
    "blind_bits",
    "tier",
    "player_bits",
    "stars",
    "greedy_chance",
    "lookahead_chance",
    "fewest_quiet_moves",
];

/// A version of the bytes of a set: its manifest, file names, rows and data card. Every released
/// one is read, verified and rebuilt for good.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::FromRepr,
)]
#[serde(try_from = "u64", into = "u64")]
#[repr(u64)]
pub(crate) enum Format {
    V1 = 1,
    V2 = 2,
}

impl Format {
    /// The format in which `algorithm` writes its sets.
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        match algorithm.into() {
            KnownAlgorithm::V1 => Self::V1,
            KnownAlgorithm::V2 => Self::V2,
        }
    }

    /// Whether the file `name` is the user's to write, change or delete: from format 2 on, the data
    /// card, and a license or a citation beside it.
    pub(crate) fn leaves_to_user(self, name: &str) -> bool {
        let stem = name.split(['.', '-']).next().unwrap_or_default();
        let is = |other: &str| stem.eq_ignore_ascii_case(other);
        match self {
            Self::V1 => false,
            Self::V2 => name == CARD || ["license", "licence", "citation"].into_iter().any(is),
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
