use std::fmt;

use serde::{Serialize, Serializer};

/// A probability, to four decimals. It serializes as a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u16);

impl Chance {
    /// The chance in ten-thousandths, from 0 to 10,000.
    pub const fn ten_thousandths(self) -> u16 {
        self.0
    }

    /// The chance, from 0 to 1.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 1e4
    }

    /// Halves round up, even where a sum of floats falls just short of one, as that for 1/32 may.
    #[expect(clippy::cast_sign_loss, reason = "a chance is not negative")]
    pub(super) fn rounded(chance: f64) -> Self {
        Self((chance * 1e4 + 1e-9).round() as u16)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction) = (self.0 / 10_000, self.0 % 10_000);
        f.pad_integral(true, "", &format!("{whole}.{fraction:04}"))
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.to_f64())
    }
}

#[cfg(test)]
mod tests {
    use super::Chance;

    #[test]
    fn a_half_rounds_up_however_it_was_summed() {
        let half = 1_f64 / 32.0;
        let chances = [0.0, half.next_down(), half, 0.031_249, 1_f64.next_up()];
        let texts = chances.map(|chance| Chance::rounded(chance).to_string());
        assert_eq!(texts, ["0.0000", "0.0313", "0.0313", "0.0312", "1.0000"]);
    }
}
