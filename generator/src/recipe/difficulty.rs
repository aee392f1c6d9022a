use std::{fmt, str::FromStr};

use mayan_solver::{Bits, Tier};
use serde::{Deserialize, Serialize};

use super::Band;

/// A band of `blind_bits`: from one amount up to, but not including, another.
///
/// It is written as a tier (`hard`) or a range (`12.5-16`, `20-`), and serializes as that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Difficulty(pub(crate) Band);

impl Difficulty {
    /// The band from `least`, and below `below` if there is one. `None` if it would be empty.
    pub fn new(least: Bits, below: Option<Bits>) -> Option<Self> {
        Band::new(least, below).map(Self)
    }

    /// The band of `tier`. The unsolvable tier has none.
    pub fn of_tier(tier: Tier) -> Option<Self> {
        let next = Tier::ALL.iter().find(|&&other| other > tier);
        Self::new(tier.least_bits()?, next.and_then(|next| next.least_bits()))
    }

    /// The lowest amount in the band.
    pub fn least(self) -> Bits {
        self.0.least()
    }

    /// The lowest amount above the band.
    pub fn below(self) -> Option<Bits> {
        self.0.below()
    }

    /// Whether `bits` is in the band.
    pub fn contains(self, bits: Bits) -> bool {
        self.0.contains(bits)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Tier::of(self.least()) {
            tier if Self::of_tier(tier) == Some(*self) => tier.fmt(f),
            _ => self.0.fmt(f),
        }
    }
}

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Self, DifficultyError> {
        let tier = text.trim().parse().ok().and_then(Self::of_tier);
        let band = tier.or_else(|| text.parse().ok().map(Self));
        band.ok_or_else(|| DifficultyError(text.to_owned()))
    }
}

mayan_engine::impl_string_form!(Difficulty);

/// Text that is not a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected easy, medium, hard, expert, or a rising range of bits up to 655 with at most two \
     decimals, such as 12.5-16 or 20-; found {0:?}"
)]
pub struct DifficultyError(String);
