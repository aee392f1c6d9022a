use std::{fmt, str::FromStr};

use mayan_solver::Bits;
use serde::{Deserialize, Serialize};

/// Amounts of bits: from one up to, but not including, another.
///
/// It is written `12.5-16` or `20-`, and serializes as that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Band {
    least: Bits,
    below: Option<Bits>,
}

impl Band {
    /// The band from `least`, and below `below` if there is one. `None` if it would be empty.
    pub fn new(least: Bits, below: Option<Bits>) -> Option<Self> {
        (below.is_none_or(|below| least < below)).then_some(Self { least, below })
    }

    /// The lowest amount in the band.
    pub fn least(self) -> Bits {
        self.least
    }

    /// The lowest amount above the band.
    pub fn below(self) -> Option<Bits> {
        self.below
    }

    /// Whether `bits` is in the band.
    pub fn contains(self, bits: Bits) -> bool {
        self.least <= bits && self.below.is_none_or(|below| bits < below)
    }

    /// The amounts that are in both bands, if there are any.
    pub(super) fn intersection(self, other: Self) -> Option<Self> {
        let below = self.below.into_iter().chain(other.below).min();
        Self::new(self.least.max(other.least), below)
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-", self.least.to_f64())?;
        (self.below).map_or(Ok(()), |below| write!(f, "{}", below.to_f64()))
    }
}

impl FromStr for Band {
    type Err = BandError;

    fn from_str(text: &str) -> Result<Self, BandError> {
        let bits = |text: &str| text.trim().parse().ok();
        let band = || match text.trim().split_once('-')? {
            (least, "") => Self::new(bits(least)?, None),
            (least, below) => Self::new(bits(least)?, Some(bits(below)?)),
        };
        band().ok_or_else(|| BandError(text.to_owned()))
    }
}

mayan_engine::impl_string_form!(Band);

/// Text that is not a [`Band`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a rising range of bits up to 655 with at most two decimals, such as 7.5-9 or 12-; \
     found {0:?}"
)]
pub struct BandError(String);
