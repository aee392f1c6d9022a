//! Every random draw, defined on `ChaCha`'s raw words: `rand`'s ranges and shuffles change from
//! one release to the next, and the words don't.
//!
//! Frozen: every algorithm draws from here.

use mayan_engine::kernel;
use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use crate::Seed;

pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// The random source of one candidate. The key comes from the seed, and from a `label` that
    /// names the algorithm. The stream comes from n and the index.
    pub(crate) fn new(label: &str, seed: &Seed, steps: usize, index: u64) -> Self {
        let key = Sha256::new_with_prefix(label).chain_update(seed.as_str());
        let mut words = ChaCha8Rng::from_seed(key.finalize().into());
        words.set_stream(index << 8 | steps as u64);
        Self(words)
    }

    /// How many words have been drawn.
    pub(crate) fn draws(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// A number below `bound`. Bounds are small, so the bias of scaling is under one in a million.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from `least` to `most`, which is no less.
    pub(crate) fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// True once in `odds` times.
    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// One of the set bits of `mask`, if it has any.
    pub(crate) fn bit(&mut self, mask: u64) -> Option<u32> {
        kernel::bits(mask).nth(self.below(mask.count_ones() as usize))
    }

    /// Puts `items` in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Takes one of `items` out, if there is any.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

/// The item at `point`, when all are laid end to end by their weights.
pub(crate) fn weighted_at<T>(items: impl IntoIterator<Item = (T, u64)>, point: u64) -> Option<T> {
    let mut end = 0;
    items.into_iter().find_map(|(item, weight)| {
        end += weight;
        (point < end).then_some(item)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighboring_seeds_steps_and_indices_share_no_words() {
        let starts = [("1", 5, 0), ("1", 5, 1), ("1", 6, 0), ("2", 5, 0)];
        let mut words = std::collections::BTreeSet::new();
        for (seed, steps, index) in starts {
            let mut rng = Rng::new("test", &Seed::new(seed), steps, index);
            words.extend((0..100).map(|_| rng.0.next_u32()));
        }
        assert_eq!(words.len(), 400);
    }
}
