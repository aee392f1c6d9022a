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

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
