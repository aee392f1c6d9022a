use std::{fmt, str::FromStr};

/// One part's weight among others, such as `90`, `90%` or `0.9`. Kinds and splits have them.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Share(u64);

impl Share {
    const UNIT: u64 = 1_000_000;
    pub(super) const ONE: Self = Self(Self::UNIT);

    pub fn millionths(self) -> u64 {
        self.0
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.strip_suffix('%').unwrap_or(text);
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{fraction:0<6}");
        let plain = fraction.len() <= 6 && digits.bytes().all(|byte| byte.is_ascii_digit());
        let in_range = |share: &u64| plain && (1..=1_000_000_000 * Self::UNIT).contains(share);
        (digits.parse().ok().filter(in_range).map(Self))
            .ok_or("a share is a number above 0, up to a billion, with at most six decimals")
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = format!(".{:06}", self.0 % Self::UNIT);
        let fraction = fraction.trim_end_matches(['0', '.']);
        write!(f, "{}{fraction}", self.0 / Self::UNIT)
    }
}
