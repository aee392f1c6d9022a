//! Making candidates in parallel, and returning their puzzles in order.
//!
//! A whole run works on one window of output positions at a time. Each sequence needs at least as
//! many candidates as it lacks puzzles, and these are made in parallel: the *batch*. Duplicates and
//! empty candidates then leave some sequences short, and each of those gets a *refill* in turn. A
//! shard is a single batch, with no refill.

use std::collections::VecDeque;

use mayan_solver::Results;

use super::{Checkpoint, Shard, checkpoint::SeenCandidates};
use crate::{GenerateError, Generated, Generator, Supply, generator::Candidate};

/// The most puzzles that may wait for a slow sequence. It bounds memory, and changes no output.
const WINDOW: u64 = if cfg!(test) { 16 } else { 1 << 16 };

/// After so many candidates in a row with nothing new, it is worth counting how many puzzles exist.
const STALL: u64 = 256;
/// After so many, an impatient run that can't be finished stops looking for the rarest.
const LONG_STALL: u64 = 50_000;

/// Candidates, each with the number of its sequence and its index in that.
type Candidates = Results<(usize, u64, Result<Candidate, GenerateError>)>;

/// The progress through the candidates of one n.
#[derive(Debug)]
struct Sequence {
    steps: usize,
    wanted: u64,
    /// How many puzzles came from a checkpoint, and are not returned again.
    inherited: u64,
    seen: SeenCandidates,
    /// Puzzles that wait for their turn.
    ready: VecDeque<Generated>,
    /// The latest candidates in a row that brought nothing new, and their work.
    fruitless: u64,
    wasted: u64,
    /// How many puzzles exist, once that has been asked. It is exact only if they are too few.
    supply: Option<Supply>,
}

/// The puzzles of [`Generator::puzzles`] and similar methods. An error is the last item.
///
/// The upper bound of [`size_hint`](Iterator::size_hint) is how many are still wanted.
#[derive(Debug)]
pub struct Puzzles {
    generator: Generator,
    sequences: Vec<Sequence>,
    shard: Option<Shard>,
    count: u64,
    /// The next output position. Of k sequences, position p is puzzle p / k of sequence p % k.
    position: u64,
    window_end: u64,
    remaining: u64,
    is_impatient: bool,
    batch: Option<Candidates>,
    /// The further candidates of the sequence that is being refilled.
    refill: Option<Candidates>,
}

impl Puzzles {
    pub(super) fn new(
        generator: &Generator,
        count: u64,
        shard: Option<Shard>,
        mut done: Checkpoint,
    ) -> Self {
        let all_steps = generator.recipe.steps().range();
        let (mut sequences, mut remaining) = (Vec::new(), 0);
        for (sequence, steps) in all_steps.clone().enumerate() {
            let all = share(count, sequence, all_steps.clone().count());
            let wanted = shard.map_or(all, |shard| shard.share(sequence, all));
            let seen = done.take(steps);
            remaining += wanted.saturating_sub(seen.found());
            sequences.push(Sequence {
                steps,
                wanted,
                inherited: seen.found(),
                seen,
                ready: VecDeque::new(),
                fruitless: 0,
                wasted: 0,
                supply: None,
            });
        }
        Self {
            generator: generator.clone(),
            remaining,
            sequences,
            shard,
            count,
            position: 0,
            window_end: 0,
            is_impatient: false,
            batch: None,
            refill: None,
        }
    }

    /// How many puzzles are still wanted. A shard may find fewer.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Once it is known that [too few puzzles exist](Supply::Exactly), gives up within seconds,
    /// even if some of those have yet to be found.
    #[must_use]
    pub fn impatient(mut self) -> Self {
        self.is_impatient = true;
        self
    }

    /// Skips the candidates that shards have looked at.
    pub(super) fn after_shards(mut self) -> Self {
        for sequence in &mut self.sequences {
            sequence.seen.next = sequence.wanted;
        }
        self
    }

    fn next_of_run(&mut self) -> Result<Generated, GenerateError> {
        let width = self.sequences.len() as u64;
        while self.position / width < self.sequences[(self.position % width) as usize].inherited {
            self.position += 1;
        }
        if self.position >= self.window_end {
            self.check_steps()?;
            self.open_window();
        }
        let turn = (self.position % width) as usize;
        self.position += 1;
        loop {
            if let Some(generated) = self.sequences[turn].ready.pop_front() {
                return Ok(generated);
            }
            self.check_supply(turn)?;
            let batch = self.batch.as_mut().and_then(Iterator::next);
            if let Some((sequence, index, candidate)) = batch.or_else(|| self.refill(turn).next()) {
                self.record(sequence, index, candidate?)?;
                if self.lacks(sequence) == 0 {
                    self.refill = None;
                }
            }
        }
    }

    fn open_window(&mut self) {
        self.window_end = self.position.saturating_add(WINDOW).min(self.count);
        let width = self.sequences.len();
        let next = |i: usize| self.sequences[i].seen.next;
        let indices = |i| next(i)..next(i) + self.lacks(i);
        let mut needed: Vec<_> = (0..width).map(indices).collect();
        let rounds = (0..width).map(|i| self.lacks(i)).max().unwrap_or(0);
        let turns = (0..rounds).flat_map(move |_| 0..width);
        let jobs = turns.filter_map(move |i| Some((i, needed[i].next()?)));
        self.batch = Some(candidates(&self.generator, jobs));
    }

    /// How many more puzzles `sequence` needs for the window.
    fn lacks(&self, sequence: usize) -> u64 {
        let needed = share(self.window_end, sequence, self.sequences.len());
        needed.saturating_sub(self.sequences[sequence].seen.found())
    }

    /// The refill in progress, or else a new one for the sequence `short`.
    fn refill(&mut self, short: usize) -> &mut Candidates {
        // The batch is used up, and dropping it frees its solvers' memory.
        self.batch = None;
        self.refill.get_or_insert_with(|| {
            let indices = self.sequences[short].seen.next..u64::MAX;
            candidates(&self.generator, indices.map(move |index| (short, index)))
        })
    }

    fn next_of_shard(&mut self, shard: Shard) -> Result<Option<Generated>, GenerateError> {
        if self.batch.is_none() {
            self.check_steps()?;
        }
        let mut batch = self.batch.take().unwrap_or_else(|| self.shard_batch(shard));
        while let Some((sequence, index, candidate)) = batch.next() {
            self.record(sequence, index, candidate?)?;
            if let Some(generated) = self.sequences[sequence].ready.pop_front() {
                self.batch = Some(batch);
                return Ok(Some(generated));
            }
        }
        Ok(None)
    }

    /// The candidates that are left for `shard`, by index and then by sequence.
    fn shard_batch(&self, shard: Shard) -> Candidates {
        let (count, width) = (self.count, self.sequences.len());
        let first = |i: usize| shard.first(i, self.sequences[i].seen.next);
        let mut next: Vec<_> = (0..width).map(first).collect();
        let jobs = std::iter::from_fn(move || {
            let open = (0..width).filter(|&i| next[i] < share(count, i, width));
            let (index, sequence) = open.map(|i| (next[i], i)).min()?;
            next[sequence] = shard.first(sequence, index + 1);
            Some((sequence, index))
        });
        candidates(&self.generator, jobs)
    }

    /// Queues the candidate's puzzle if it is new, and otherwise counts its work as wasted.
    fn record(
        &mut self,
        number: usize,
        index: u64,
        candidate: Candidate,
    ) -> Result<(), GenerateError> {
        let sequence = &mut self.sequences[number];
        let Candidate { generated, work } = candidate;
        let board = generated.as_ref().map(|made| made.puzzle().board());
        if sequence.seen.add(board, index) {
            (sequence.fruitless, sequence.wasted) = (0, 0);
            sequence.ready.extend(generated);
        } else {
            sequence.fruitless += 1;
            sequence.wasted += work;
        }
        if sequence.wasted < self.generator.max_wasted_work(sequence.steps) {
            return Ok(());
        }
        self.check_supply(number)?;
        Err(self.gave_up(number))
    }

    fn check_steps(&self) -> Result<(), GenerateError> {
        let mut wanted = self.sequences.iter().filter(|sequence| sequence.wanted > 0);
        wanted.try_for_each(|sequence| self.generator.check_steps(sequence.steps, sequence.wanted))
    }

    /// Counts the puzzles of a sequence as soon as that is worth its cost, and gives up if too few
    /// exist and no more will come. A shard may come out short, so it never counts.
    fn check_supply(&mut self, number: usize) -> Result<(), GenerateError> {
        let (generator, sequence) = (&self.generator, &mut self.sequences[number]);
        let limit = generator.max_wasted_work(sequence.steps);
        let is_stalled = sequence.fruitless >= STALL || sequence.wasted >= limit / 32;
        let is_quick = || generator.is_quick_to_count(sequence.steps);
        if sequence.supply.is_none() && self.shard.is_none() && (is_stalled || is_quick()) {
            let supply = generator.supply_below(sequence.steps, sequence.wanted)?;
            sequence.supply = Some(supply.map_or(Supply::Unknown, Supply::Exactly));
        }
        let is_tired =
            self.is_impatient && (sequence.fruitless >= LONG_STALL || sequence.wasted >= limit / 8);
        match sequence.supply {
            Some(Supply::Exactly(all)) if all == sequence.seen.found() || is_tired => {
                Err(self.gave_up(number))
            }
            _ => Ok(()),
        }
    }

    fn gave_up(&self, number: usize) -> GenerateError {
        let Sequence {
            steps,
            wanted,
            seen,
            supply,
            ..
        } = &self.sequences[number];
        let supply = supply.unwrap_or(Supply::Unknown);
        self.generator
            .gave_up(*steps, seen.found(), *wanted, supply)
    }
}

/// How many of the first `count` positions fall to `sequence`, of `width` sequences.
fn share(count: u64, sequence: usize, width: usize) -> u64 {
    count.saturating_sub(sequence as u64).div_ceil(width as u64)
}

/// Makes a candidate for each sequence and index of `jobs`.
fn candidates(
    generator: &Generator,
    jobs: impl Iterator<Item = (usize, u64)> + Send + 'static,
) -> Candidates {
    let maker = generator.clone();
    generator.pool.map(jobs, move |solver, (sequence, index)| {
        let steps = maker.recipe.steps().min() + sequence;
        (sequence, index, maker.candidate(solver, steps, index))
    })
}

impl Iterator for Puzzles {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let item = match self.shard {
            Some(shard) => self.next_of_shard(shard).transpose(),
            None => Some(self.next_of_run()),
        };
        if !matches!(item, Some(Ok(_))) {
            (self.remaining, self.batch, self.refill) = (0, None, None);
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
        let all: Vec<_> = generator.puzzles(120).map(Result::unwrap).collect();
        for steps in 1..=3 {
            let (mut solver, mut seen) = (Solver::new(), HashSet::new());
            let candidate = |index| generator.candidate(&mut solver, steps, index).unwrap();
            let made = (0..u64::MAX).map(candidate).filter_map(|one| one.generated);
            let distinct = made.filter(|made| seen.insert(made.puzzle().canonical()));
            let returned = all.iter().skip(steps - 1).step_by(3).cloned();
            assert!(distinct.take(40).eq(returned));
        }
    }
}
