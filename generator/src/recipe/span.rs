use std::{
    fmt,
    num::IntErrorKind,
    ops::{RangeFrom, RangeInclusive},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, de};

/// An inclusive range of whole numbers, written `20`, `20-30` or `20-`.
///
/// It serializes as that text, and is also read from a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "String")]
pub struct Span {
    min: usize,
    max: usize,
}

impl Span {
    const OPEN: usize = usize::MAX;

    /// The lowest number.
    pub const fn min(self) -> usize {
        self.min
    }

    /// The highest number: `usize::MAX` for an open end. The spans of a recipe have none.
    pub const fn max(self) -> usize {
        self.max
    }

    /// Whether `number` is in the span.
    pub const fn contains(self, number: usize) -> bool {
        self.min <= number && number <= self.max
    }

    /// The numbers, rising.
    pub const fn range(self) -> RangeInclusive<usize> {
        self.min..=self.max
    }

    /// The span with an open end closed at that of `bounds`, if it lies within them.
    pub(super) fn within(self, bounds: Self) -> Option<Self> {
        let is_open = self.max == Self::OPEN;
        let max = if is_open { bounds.max } else { self.max };
        (bounds.min <= self.min && self.min <= max && max <= bounds.max)
            .then_some(Self { max, ..self })
    }
}

impl From<usize> for Span {
    fn from(number: usize) -> Self {
        (number..=number).into()
    }
}

impl From<RangeInclusive<usize>> for Span {
    fn from(range: RangeInclusive<usize>) -> Self {
        let (min, max) = range.into_inner();
        Self { min, max }
    }
}

impl From<RangeFrom<usize>> for Span {
    fn from(range: RangeFrom<usize>) -> Self {
        (range.start..=Self::OPEN).into()
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (min, max) if min == max => write!(f, "{min}"),
            (min, Self::OPEN) => write!(f, "{min}-"),
            (min, max) => write!(f, "{min}-{max}"),
        }
    }
}

impl Span {
    /// The largest end in text, so that every platform takes the same recipes.
    const MAX_WRITTEN: usize = u32::MAX as usize;

    /// Reads a range whose ends are at most `most`.
    fn parse(text: &str, most: usize) -> Result<Self, SpanError> {
        let fail = |limit| SpanError(text.to_owned(), limit);
        let number = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(number) if number <= most => Ok(number),
            Err(error) if *error.kind() != IntErrorKind::PosOverflow => Err(fail(None)),
            _ => Err(fail(Some(most))),
        };
        let (min, max) = match text.trim().split_once('-') {
            None => (number(text)?, number(text)?),
            Some((min, "")) => (number(min)?, Self::OPEN),
            Some((min, max)) => (number(min)?, number(max)?),
        };
        (min <= max).then_some(Self { min, max }).ok_or(fail(None))
    }

    /// Deserializes a range whose ends are at most `most`.
    #[doc(hidden)]
    pub fn deserialize_up_to<'de, D: Deserializer<'de>>(
        deserializer: D,
        most: usize,
    ) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            expecting = "expected a whole number, or a range such as \"20-30\""
        )]
        enum Written {
            Number(u64),
            Text(String),
        }

        let text = match Written::deserialize(deserializer)? {
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text,
        };
        Self::parse(&text, most).map_err(de::Error::custom)
    }
}

impl FromStr for Span {
    type Err = SpanError;

    fn from_str(text: &str) -> Result<Self, SpanError> {
        Self::parse(text, Self::MAX_WRITTEN)
    }
}

mayan_engine::impl_string_form!(Span);

impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize_up_to(deserializer, Self::MAX_WRITTEN)
    }
}

/// Text that is not a [`Span`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SpanError(String, Option<usize>);

impl fmt::Display for SpanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(text, exceeded) = self;
        if let Some(most) = exceeded {
            return write!(f, "expected numbers up to {most}; found {text:?}");
        }
        let expected = "a number or a rising range, such as 20, 20-30 or 20-";
        write!(f, "expected {expected}; found {text:?}")
    }
}
