use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::Bits;
use crate::{NameError, impl_names};

/// A band of [`blind_bits`](crate::Figures::blind_bits).
///
/// Tiers come from a model of a random player. They are not validated on people.
/// Stored rows and recipes name them, so their bounds never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case", parse_err_ty = NameError, parse_err_fn = NameError::new::<Self>)]
pub enum Tier {
    /// Below 6 bits.
    Easy,
    /// From 6 bits, below 11.
    Medium,
    /// From 11 bits, below 16.
    Hard,
    /// From 16 bits.
    Expert,
    /// No solution within n moves.
    Unsolvable,
}

impl_names!(Tier);

impl Tier {
    /// The tier of a solvable puzzle.
    pub fn of(bits: Bits) -> Self {
        let reached = |tier: &Self| tier.least_bits().is_some_and(|least| least <= bits);
        let highest = Self::ALL.iter().copied().rfind(reached);
        highest.unwrap_or(Self::Easy)
    }

    /// Where the band starts; `None` for [`Unsolvable`](Self::Unsolvable).
    pub const fn least_bits(self) -> Option<Bits> {
        let bits = match self {
            Self::Easy => 0,
            Self::Medium => 6,
            Self::Hard => 11,
            Self::Expert => 16,
            Self::Unsolvable => return None,
        };
        Some(Bits::from_hundredths(100 * bits))
    }
}
