use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One of several parts of a run, which can be made apart. It parses, prints and serializes as
/// `K/N`, with K counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[derive(derive_more::Display)]
#[display("{part}/{parts}")]
pub struct Shard {
    part: u32,
    parts: u32,
}

impl Shard {
    /// Part `part` of `parts`, if that is from 1 to `parts`.
    pub fn new(part: u32, parts: u32) -> Option<Self> {
        (1..=parts).contains(&part).then_some(Self { part, parts })
    }

    /// K, counted from 1.
    pub fn part(self) -> u32 {
        self.part
    }

    /// N.
    pub fn parts(self) -> u32 {
        self.parts
    }

    /// The first candidate from `index` on that this shard takes of `sequence`; it takes every Nth.
    ///
    /// Each sequence starts one shard further on, so that short ones don't all fall to shard 1.
    pub(super) fn first(self, sequence: usize, index: u64) -> u64 {
        let parts = u64::from(self.parts);
        let taker = (index % parts + sequence as u64) % parts;
        index.saturating_add((u64::from(self.part) - 1 + parts - taker) % parts)
    }

    /// How many of the first `candidates` of `sequence` this shard takes.
    pub(super) fn share(self, sequence: usize, candidates: u64) -> u64 {
        let span = candidates.saturating_sub(self.first(sequence, 0));
        span.div_ceil(self.parts.into())
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let number = |digits: &str| digits.trim().parse().ok();
        text.split_once('/')
            .and_then(|(part, parts)| Self::new(number(part)?, number(parts)?))
            .ok_or_else(|| ShardError(text.to_owned()))
    }
}

mayan_engine::impl_string_form!(Shard);

/// Text that is not a [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected K/N with K from 1 to N and N below 2^32, such as 1/4; found {0:?}")]
pub struct ShardError(String);
