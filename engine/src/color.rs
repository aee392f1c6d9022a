use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// The color of a block: a number from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[derive(derive_more::Display)]
pub struct Color(NonZeroU8);

impl Color {
    /// How many colors there are.
    pub const COUNT: usize = 10;

    /// The color with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        match NonZeroU8::new(number) {
            Some(color) if number as usize <= Self::COUNT => Some(Self(color)),
            _ => None,
        }
    }

    /// The color's number.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Every color, in rising order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..).map_while(Self::new)
    }
}

impl From<Color> for u8 {
    fn from(color: Color) -> Self {
        color.get()
    }
}

impl TryFrom<u8> for Color {
    type Error = ColorError;

    fn try_from(number: u8) -> Result<Self, ColorError> {
        Self::new(number).ok_or(ColorError(number.into()))
    }
}

/// A number that is not a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a color from 1 to {max}, found {0}", max = Color::COUNT)]
pub struct ColorError(pub(crate) i64);
