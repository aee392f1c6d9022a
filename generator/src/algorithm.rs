use serde::{Deserialize, Serialize};

/// A version of every choice that turns a seed and a recipe into puzzles.
///
/// A released version never changes; an improvement is a new version beside it. It serializes as
/// its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
#[derive(derive_more::Display)]
#[display("{}", u32::from(*self))]
#[non_exhaustive]
pub enum Algorithm {
    /// The first version. It stays the default, so that a program keeps getting its puzzles.
    #[default]
    V1,
    /// The second version: any n up to 28, puzzles that shallow play rarely wins, and more options.
    V2,
}

/// [`Algorithm`] without `non_exhaustive`, for the other crates of this workspace: a new version
/// then fails to compile wherever it needs code of its own.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownAlgorithm {
    V1,
    V2,
}

impl From<Algorithm> for KnownAlgorithm {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::V1 => Self::V1,
            Algorithm::V2 => Self::V2,
        }
    }
}

impl From<Algorithm> for u32 {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::V1 => 1,
            Algorithm::V2 => 2,
        }
    }
}

impl TryFrom<u32> for Algorithm {
    type Error = AlgorithmError;

    fn try_from(number: u32) -> Result<Self, AlgorithmError> {
        match number {
            1 => Ok(Self::V1),
            2 => Ok(Self::V2),
            _ => Err(AlgorithmError(number)),
        }
    }
}

/// A number that is no [`Algorithm`] of this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("generator algorithm {0} is not in this release of mayan; a newer one may have it")]
pub struct AlgorithmError(u32);
