//! Making candidates side by side, and dealing them in order.
//!
//! A whole run goes a window of places at a time. Each lane needs at least as many candidates as
//! it lacks puzzles, and these run side by side: the *head*. Duplicates and empty candidates then
//! leave some lanes short, and they are filled one after the other: the *tail*. A shard is all head.

use std::ops::Range;

use mayan_solver::{Results, Stopped};

use super::{Checkpoint, Shard, lane::Lane};
use crate::{GaveUp, GenerateError, Generated, Generator, generator::Candidate};

/// The most puzzles that may wait for a lane that lags. It bounds memory, and changes no output.
const WINDOW: u64 = if cfg!(test) { 16 } else { 1 << 16 };

/// Candidates, each with its lane and index.
type Candidates = Results<(usize, u64, Result<Candidate, Stopped>)>;

/// The puzzles of [`Generator::puzzles`] and its kin. An error is the last item.
///
/// The upper bound of [`size_hint`](Iterator::size_hint) is how many are still wanted.
#[derive(Debug)]
pub struct Puzzles {
    generator: Generator,
    lanes: Vec<Lane>,
    shard: Option<Shard>,
    count: u64,
    /// The next place to deal. Place p is the (p / lanes)th puzzle of lane p % lanes.
    place: u64,
    /// The end of the window.
    horizon: u64,
    remaining: u64,
    head: Option<Candidates>,
    /// The further candidates of the lane that is being filled.
    tail: Option<Candidates>,
}

impl Puzzles {
    pub(super) fn new(
        generator: &Generator,
        count: u64,
        shard: Option<Shard>,
        mut done: Checkpoint,
    ) -> Self {
        let width = generator.recipe.steps().range().count();
        let lane = |(lane, steps)| {
            let all = share(count, lane, width);
            let wanted = shard.map_or(all, |shard| shard.share(lane, all));
            Lane::new(steps, wanted, done.take(steps))
        };
        let lanes: Vec<_> = generator
            .recipe
            .steps()
            .range()
            .enumerate()
            .map(lane)
            .collect();
        let lacking = |lane: &Lane| lane.wanted.saturating_sub(lane.inherited);
        Self {
            generator: generator.clone(),
            remaining: lanes.iter().map(lacking).sum(),
            lanes,
            shard,
            count,
            place: 0,
            horizon: 0,
            head: None,
            tail: None,
        }
    }

    /// How many puzzles are still wanted. A shard may find fewer.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Skips the candidates that shards have looked at.
    pub(super) fn after_shards(mut self) -> Self {
        for lane in &mut self.lanes {
            lane.sifted.next = lane.wanted;
        }
        self
    }

    fn deal(&mut self) -> Result<Generated, GenerateError> {
        let width = self.lanes.len() as u64;
        while self.place / width < self.lanes[(self.place % width) as usize].inherited {
            self.place += 1;
        }
        if self.place >= self.horizon {
            self.open_window();
        }
        let turn = (self.place % width) as usize;
        self.place += 1;
        loop {
            if let Some(generated) = self.lanes[turn].ready.pop_front() {
                return Ok(generated);
            }
            let head = self.head.as_mut().and_then(Iterator::next);
            if let Some((lane, index, candidate)) = head.or_else(|| self.tail(turn).next()) {
                self.sift(lane, index, candidate?)?;
                if self.lacks(lane) == 0 {
                    self.tail = None;
                }
            }
        }
    }

    fn open_window(&mut self) {
        self.horizon = self.place.saturating_add(WINDOW).min(self.count);
        let lanes = self.lanes.iter().enumerate();
        let needed = lanes.map(|(i, lane)| lane.sifted.next..lane.sifted.next + self.lacks(i));
        let mut needed: Vec<Range<u64>> = needed.collect();
        let rounds = needed.iter().map(|range| range.end - range.start).max();
        let turns = (0..rounds.unwrap_or(0)).flat_map({
            let width = needed.len();
            move |_| 0..width
        });
        let places = turns.filter_map(move |lane| Some((lane, needed[lane].next()?)));
        self.head = Some(candidates(&self.generator, places));
    }

    /// How many more puzzles `lane` needs for the window.
    fn lacks(&self, lane: usize) -> u64 {
        share(self.horizon, lane, self.lanes.len()).saturating_sub(self.lanes[lane].sifted.found())
    }

    /// The further candidates of the lane being filled, which is `short` if there is none yet.
    fn tail(&mut self, short: usize) -> &mut Candidates {
        // The head is spent, and its solver's memory can go.
        self.head = None;
        self.tail.get_or_insert_with(|| {
            let indices = self.lanes[short].sifted.next..u64::MAX;
            candidates(&self.generator, indices.map(move |index| (short, index)))
        })
    }

    fn deal_shard(&mut self, shard: Shard) -> Result<Option<Generated>, GenerateError> {
        let mut head = self.head.take().unwrap_or_else(|| self.shard_head(shard));
        while let Some((lane, index, candidate)) = head.next() {
            self.sift(lane, index, candidate?)?;
            if let Some(generated) = self.lanes[lane].ready.pop_front() {
                self.head = Some(head);
                return Ok(Some(generated));
            }
        }
        Ok(None)
    }

    /// The candidates that are left for `shard`, by index and then by lane.
    fn shard_head(&self, shard: Shard) -> Candidates {
        let (count, width) = (self.count, self.lanes.len());
        let lanes = self.lanes.iter().enumerate();
        let mut next: Vec<_> = lanes.map(|(i, l)| shard.first(i, l.sifted.next)).collect();
        let places = std::iter::from_fn(move || {
            let open = (0..width).filter(|&lane| next[lane] < share(count, lane, width));
            let lane = open.min_by_key(|&lane| next[lane])?;
            let index = next[lane];
            next[lane] = shard.first(lane, index + 1);
            Some((lane, index))
        });
        candidates(&self.generator, places)
    }

    fn sift(&mut self, lane: usize, index: u64, candidate: Candidate) -> Result<(), GaveUp> {
        let lane = &mut self.lanes[lane];
        lane.sift(index, candidate);
        if lane.wasted < self.generator.patience(lane.steps) {
            return Ok(());
        }
        Err(GaveUp {
            steps: lane.steps,
            found: lane.sifted.found(),
            wanted: lane.wanted,
            limits: self.generator.recipe.limits(),
        })
    }
}

/// How many of the first `places` fall to `lane`, of `width` lanes.
fn share(places: u64, lane: usize, width: usize) -> u64 {
    places.saturating_sub(lane as u64).div_ceil(width as u64)
}

/// Makes the candidates with these lanes and indices.
fn candidates(
    generator: &Generator,
    places: impl Iterator<Item = (usize, u64)> + Send + 'static,
) -> Candidates {
    let maker = generator.clone();
    generator.pool.map(places, move |solver, (lane, index)| {
        let steps = maker.recipe.steps().min() + lane;
        (lane, index, maker.candidate(solver, steps, index))
    })
}

impl Iterator for Puzzles {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let item = match self.shard {
            Some(shard) => self.deal_shard(shard).transpose(),
            None => Some(self.deal()),
        };
        if !matches!(item, Some(Ok(_))) {
            (self.remaining, self.head, self.tail) = (0, None, None);
        }
        item
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.remaining.try_into().ok())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mayan_solver::Solver;

    use crate::{Generator, Recipe, Seed};

    #[test]
    fn across_windows_each_n_has_its_first_distinct_candidates() {
        let recipe = Recipe::builder().steps(1..=3).blocks(3..=6);
        let generator = Generator::new(Seed::new("windows"), recipe.build().unwrap());
        let dealt: Vec<_> = generator.puzzles(120).map(Result::unwrap).collect();
        for steps in 1..=3 {
            let (mut solver, mut seen) = (Solver::new(), HashSet::new());
            let candidate = |index| {
                generator
                    .candidate(&mut solver, steps, index)
                    .unwrap()
                    .generated
            };
            let made = (0..u64::MAX).filter_map(candidate);
            let distinct = made.filter(|made| seen.insert(made.puzzle().canonical()));
            assert!(
                distinct
                    .take(40)
                    .eq(dealt.iter().skip(steps - 1).step_by(3).cloned())
            );
        }
    }
}
