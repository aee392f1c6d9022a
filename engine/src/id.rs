use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Puzzle;

/// The name of a puzzle, shared by its mirror images and recolorings. It never changes.
///
/// It prints as `m` and the first 16 hex digits of the SHA-256 of the
/// [canonical](Puzzle::canonical) puzzle's contest text.
///
/// ```
/// use mayan_engine::PuzzleId;
///
/// let id = PuzzleId::of(&"1  1 1 0  0  1 0  0  0".parse()?);
/// assert_eq!(id, PuzzleId::of(&"1  0  0  7 0  0  7 7 0".parse()?));
/// assert_eq!(id, "m1450691c6dd05bd8".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[derive(derive_more::Debug)]
#[debug("PuzzleId({self})")]
pub struct PuzzleId(u64);

impl PuzzleId {
    /// The id of `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(fingerprint(&puzzle.canonical().to_string()))
    }
}

/// The first eight bytes of the SHA-256 of `text`, big-endian. Frozen: ids, splits and data cards
/// rest on it.
#[doc(hidden)]
pub fn fingerprint(text: &str) -> u64 {
    let digest = Sha256::digest(text);
    u64::from_be_bytes(std::array::from_fn(|i| digest[i]))
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("m{:016x}", self.0))
    }
}

impl FromStr for PuzzleId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let mut bytes = [0; 8];
        text.trim()
            .strip_prefix(['m', 'M'])
            .and_then(|digits| hex::decode_to_slice(digits, &mut bytes).ok())
            .map(|()| Self(u64::from_be_bytes(bytes)))
            .ok_or_else(|| IdError(text.chars().take(40).collect()))
    }
}

crate::impl_string_form!(PuzzleId);

/// Text that is not a [`PuzzleId`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a puzzle id (m and 16 hex digits), found {0:?}")]
pub struct IdError(String);
