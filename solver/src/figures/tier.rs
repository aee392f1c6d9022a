use super::Bits;
use crate::names::named_enum;

named_enum! {
    /// A band of [`blind_bits`](crate::Figures::blind_bits).
    ///
    /// Tiers come from a model of a random player. They are not validated on people.
    pub enum Tier {
        /// Below 6 bits.
        Easy = "easy",
        /// From 6 bits, below 11.
        Medium = "medium",
        /// From 11 bits, below 16.
        Hard = "hard",
        /// From 16 bits.
        Expert = "expert",
        /// No solution within n moves.
        Unsolvable = "unsolvable",
    }
}

impl Tier {
    /// The tier of a solvable puzzle.
    pub fn of(bits: Bits) -> Self {
        let reached = |tier: &Self| tier.least_bits().is_some_and(|least| least <= bits);
        Self::ALL
            .iter()
            .copied()
            .rfind(reached)
            .unwrap_or(Self::Easy)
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
