//! Which kind each candidate has.

use mayan_solver::Kind;

use crate::{Kinds, Seed, rng::Rng};

/// Each so many candidates in a row hold the kinds in their shares, to within one.
const DECK: usize = 100;

/// Cuts the shares, laid end to end, into equal parts, and deals those in a random order.
pub(super) fn deal(kinds: &Kinds, seed: &Seed, steps: usize, index: u64) -> Kind {
    /// Where in its part a candidate falls, so that a small share gets its due in the long run.
    const OFFSETS: usize = 1 << 16;
    if let Some(kind) = kinds.single() {
        return kind;
    }
    let (deck, place) = (index / DECK as u64, (index % DECK as u64) as usize);
    let mut rng = Rng::new("mayan kinds 2\n", seed, steps, deck);
    let mut parts: Vec<_> = (0..DECK).collect();
    rng.shuffle(&mut parts);
    let fraction = parts[place] * OFFSETS + rng.below(OFFSETS);

    let total: u64 = kinds.shares().map(|(_, share)| share).sum();
    let point = u128::from(total) * fraction as u128 / (DECK * OFFSETS) as u128;
    crate::rng::weighted_at(kinds.shares(), point as u64).expect("the point is below the total")
}
