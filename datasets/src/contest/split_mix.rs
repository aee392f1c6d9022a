//! The random draws of hill climbing: `SplitMix64`, started from a SHA-256 of the seed.
//!
//! Frozen: every algorithm draws from here.

use mayan_generator::Seed;
use sha2::{Digest, Sha256};

pub(super) struct SplitMix(u64);

impl SplitMix {
    /// The random source of one attempt in one round.
    pub(super) fn new(seed: &Seed, round: u64, attempt: u64) -> Self {
        let hash = Sha256::new_with_prefix("mayan contest 1\n")
            .chain_update(round.to_le_bytes())
            .chain_update(attempt.to_le_bytes())
            .chain_update(seed.as_str())
            .finalize();
        Self(u64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }

    /// A number below `bound`, which must be small, or 0 if `bound` is 0.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((word >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from `least` to `most`, which is no less.
    pub(super) fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }
}
