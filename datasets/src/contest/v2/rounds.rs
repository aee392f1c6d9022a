//! The rounds in which the tests are improved.
//!
//! A test that has been improved for long beats any board that is built afresh, however promising.
//! So each has a *challenger*, which starts over from time to time and is improved on its own until
//! it can take the test's place.

use std::{cmp::Reverse, collections::HashSet};

use mayan_engine::Puzzle;
use mayan_generator::Seed;
use mayan_solver::{Pool, Stopped};

use super::{
    Test, archive::Archive, attempt::Attempt, cover::Cover, rated::Rated, seed, slot::Slot,
    stock::Stock,
};
use crate::contest::{Setter, split_mix::SplitMix};

/// How many tests are improved. A plan with more meets enough goals by chance.
const MAX_IMPROVED: usize = 10;
/// How many rounds there are, and how many at most while some variant is still missed.
const ROUNDS: u64 = 120;
const MAX_ROUNDS: u64 = 600;
/// With fewer tests to improve than this, catching everything is seldom possible, so it ends soon.
const FEW_TESTS: usize = 8;
const ROUNDS_FOR_FEW: u64 = 40;
/// How many rounds then only choose among the tests that have been found, which is much quicker.
const STOCK_ROUNDS: u64 = 500;
/// After those, the best choice gets one more full round for every so many.
const ROUNDS_PER_FINAL_ROUND: u64 = 10;
/// Of so many rounds, the first so many go to a new challenger, and the rest to the test itself.
const CYCLE: u64 = 10;
const CHALLENGER_ROUNDS: u64 = 7;

/// The best tests that the rounds lead to. `taken` has the canonical forms of `tests`, and of any
/// to avoid.
pub(super) fn improve(
    setter: &Setter,
    slots: &[Slot],
    tests: Vec<Test>,
    taken: HashSet<Puzzle>,
) -> Result<Vec<Test>, Stopped> {
    let rated = setter.pool.map(tests.into_iter(), Rated::new);
    let cover = Cover::new(&setter.plan, rated.collect::<Result<_, _>>()?, taken);
    let mut places: Vec<_> = (0..slots.len())
        .filter(|&place| slots[place].can_improve())
        .collect();
    // The first test of every group comes before the second of any.
    places.sort_by_key(|&place| slots[place].turn);
    places.truncate(MAX_IMPROVED);
    // The slowest attempts go first, so that the threads end a round together.
    places.sort_by_key(|&place| Reverse(slots[place].ceiling() * slots[place].steps));
    let (least, most) = if places.len() < FEW_TESTS {
        (ROUNDS_FOR_FEW, ROUNDS_FOR_FEW)
    } else {
        (ROUNDS, MAX_ROUNDS)
    };

    let challenger = |place| (place, cover.test(place).clone());
    let archive_rng = &mut SplitMix::new(&seed(setter, "archive"), 0, 0);
    let mut rounds = Rounds {
        pool: &setter.pool,
        seed: seed(setter, "rounds"),
        slots,
        challengers: places.into_iter().map(challenger).collect(),
        cover,
        archive: Archive::new(&setter.pool, archive_rng)?,
        stocks: slots.iter().map(|_| Stock::default()).collect(),
        played: 0,
    };
    while rounds.played < least || rounds.played < most && !rounds.cover.has_caught_all() {
        rounds.play(true)?;
        rounds.cover.raise_unmet();
    }
    for _ in 0..STOCK_ROUNDS {
        rounds.offer_stocks();
        rounds.cover.raise_unmet();
    }
    rounds.cover.return_to_best();
    for _ in 0..least / ROUNDS_PER_FINAL_ROUND {
        rounds.play(false)?;
    }
    Ok(rounds.cover.into_best())
}

struct Rounds<'a> {
    pool: &'a Pool,
    seed: Seed,
    slots: &'a [Slot],
    /// The place of each test that is improved, and its challenger.
    challengers: Vec<(usize, Rated)>,
    cover: Cover,
    archive: Archive,
    stocks: Vec<Stock>,
    played: u64,
}

impl Rounds<'_> {
    /// Makes one attempt for each place: from its test, which may be repainted, or
    /// `with_challengers` mostly from those.
    fn play(&mut self, with_challengers: bool) -> Result<(), Stopped> {
        let rng = &mut SplitMix::new(&self.seed, self.played, 0);
        let mut attempts = Vec::new();
        for (number, (place, challenger)) in (1..).zip(&mut self.challengers) {
            let (slot, test) = (&self.slots[*place], self.cover.test(*place));
            let age = (self.played + number) % CYCLE;
            if !with_challengers || age >= CHALLENGER_ROUNDS {
                challenger.clone_from(test);
            }
            let gap = self.cover.gap(*place);
            attempts.push(Attempt {
                slot: slot.clone(),
                old: challenger.clone(),
                starts_over: with_challengers && age == 0,
                repaints: !with_challengers,
                lead: self.archive.draw(slot, test, &gap, rng),
                gap,
                finds: Vec::new(),
                rng: SplitMix::new(&self.seed, self.played, number),
            });
        }
        let outcomes = (self.pool).map(attempts.into_iter(), |solver, it| it.run(solver));
        for ((place, challenger), outcome) in self.challengers.iter_mut().zip(outcomes) {
            let (tests, finds) = outcome?;
            for find in finds {
                self.archive.add(find, rng);
            }
            for new in tests {
                challenger.clone_from(&new);
                self.stocks[*place].add(new.clone());
                self.cover.offer(*place, new);
            }
        }
        self.offer_stocks();
        self.played += 1;
        Ok(())
    }

    /// Offers each place the best test in its stock.
    fn offer_stocks(&mut self) {
        for &(place, _) in &self.challengers {
            let best = self.stocks[place].best(&self.cover.gap(place));
            if let Some(best) = best.filter(|it| it.test != self.cover.test(place).test) {
                self.cover.offer(place, best.clone());
            }
        }
    }
}
