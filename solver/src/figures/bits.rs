use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An amount of information, in exact hundredths of a bit. It serializes as a number.
///
/// ```
/// use mayan_solver::Bits;
///
/// let bits: Bits = "12.5".parse()?;
/// assert_eq!((bits.hundredths(), bits.to_string().as_str()), (1250, "12.50"));
/// # Ok::<(), mayan_solver::BitsError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits(u16);

impl Bits {
    /// No information: a certainty.
    pub const ZERO: Self = Self(0);

    /// So many hundredths of a bit.
    pub const fn from_hundredths(hundredths: u16) -> Self {
        Self(hundredths)
    }

    /// The amount in hundredths of a bit.
    pub const fn hundredths(self) -> u16 {
        self.0
    }

    /// The amount in bits.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// -log2 of `chance`, which is above 0 and at most 1.
    ///
    /// The platform's logarithm may differ in its last digit from one machine to the next, and
    /// sets depend on this value. Squaring gives a binary digit at a time, the same everywhere.
    pub(super) fn of_chance(chance: f64) -> Self {
        const FRACTION: u32 = 44;
        let (mut odds, mut log) = (1.0 / chance, 0_u64);
        for place in (0..=FRACTION).rev() {
            while odds >= 2.0 {
                odds /= 2.0;
                log += 1 << place;
            }
            odds *= odds;
        }
        Self(((100 * log + (1 << (FRACTION - 1))) >> FRACTION) as u16)
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", &format!("{}.{:02}", self.0 / 100, self.0 % 100))
    }
}

impl FromStr for Bits {
    type Err = BitsError;

    fn from_str(text: &str) -> Result<Self, BitsError> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{whole}{fraction:0<2}");
        let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        match digits.parse() {
            Ok(hundredths) if plain && !whole.is_empty() && fraction.len() <= 2 => {
                Ok(Self(hundredths))
            }
            _ => Err(BitsError(text.to_owned())),
        }
    }
}

impl Serialize for Bits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

impl<'de> Deserialize<'de> for Bits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        number.to_string().parse().map_err(de::Error::custom)
    }
}

/// Text that is not an amount of bits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected bits from 0 to 655 with at most two decimals, found {0:?}")]
pub struct BitsError(String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_agrees_with_the_platforms() {
        for odds in (1..50_000).map(f64::from).chain([28_f64.powi(30)]) {
            let bits = Bits::of_chance(1.0 / odds);
            assert_eq!(bits.to_string(), format!("{:.2}", odds.log2()));
        }
    }

    #[test]
    fn only_plain_decimals_parse() {
        for (text, hundredths) in [("0", 0), ("16", 1600), ("0.07", 7), ("1.500", 150)] {
            assert_eq!(text.parse(), Ok(Bits(hundredths)));
        }
        for text in ["", ".", "-1", "+1", "1e2", "1.234", "1.2.3", "656", "NaN"] {
            assert!(text.parse::<Bits>().is_err(), "{text}");
        }
    }
}
