use std::io;

use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

/// Any text. Two texts give unrelated puzzles, however alike they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[derive(derive_more::Display)]
pub struct Seed(String);

impl Seed {
    /// The seed with exactly this text.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// A seed nobody can guess: 128 bits from the system, as 32 hex digits.
    ///
    /// # Errors
    ///
    /// If the system has no source of randomness.
    pub fn random() -> io::Result<Self> {
        let mut bytes = [0; 16];
        SysRng
            .try_fill_bytes(&mut bytes)
            .map_err(io::Error::other)?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    /// Whether the text has the form of a [random](Self::random) seed.
    pub fn looks_random(&self) -> bool {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        self.0.len() == 32 && self.0.bytes().all(is_digit)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
