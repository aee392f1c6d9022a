use ethnum::U256;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An exact count of move sequences.
///
/// It can't overflow: there are fewer than 2^145 sequences of up to 30 moves on 28 pairs of
/// cells. Many JSON readers round numbers above 2^53, so those serialize as strings of digits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display,
)]
pub struct Count(U256);

impl Count {
    /// The count, if it fits.
    pub fn to_u64(self) -> Option<u64> {
        self.0.try_into().ok()
    }

    /// The count, rounded if it is above 2^53.
    pub fn to_f64(self) -> f64 {
        self.0.as_f64()
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(count) if count <= 1 << f64::MANTISSA_DIGITS => serializer.serialize_u64(count),
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a whole number, or a string of digits")]
        enum Written {
            Number(u64),
            Digits(String),
        }

        match Written::deserialize(deserializer)? {
            Written::Number(count) => Ok(count.into()),
            Written::Digits(digits) => digits.parse().map(Self).map_err(de::Error::custom),
        }
    }
}
