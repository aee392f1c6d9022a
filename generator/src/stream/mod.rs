//! From candidates to a sequence of distinct puzzles.
//!
//! Each n is a *lane* with its own sequence of candidates, and the lanes are dealt in turn. The
//! first `count` candidates are all needed, so they run side by side. Duplicates and empty
//! candidates then leave some lanes short, and these are filled one after the other.

mod lane;

use lane::Lane;
use mayan_solver::{Results, Stopped};

use crate::{GaveUp, GenerateError, Generated, Generator, generator::Candidate};

/// Candidates, each with its lane.
type Candidates = Results<(usize, Result<Candidate, Stopped>)>;

/// The puzzles of [`Generator::puzzles`]. An error is the last item.
#[derive(Debug)]
pub struct Puzzles {
    generator: Generator,
    lanes: Vec<Lane>,
    dealt: u64,
    count: u64,
    head: Candidates,
    /// The further candidates of the lane that is being filled.
    tail: Option<Candidates>,
}

impl Generator {
    /// The first `count` distinct puzzles. A larger count extends a smaller one.
    ///
    /// Two puzzles are the same if n is equal, and their boards are equal up to mirroring and
    /// renaming colors. Puzzles are made as they are taken, a little ahead.
    pub fn puzzles(&self, count: u64) -> Puzzles {
        let width = self.recipe.steps().range().count() as u64;
        let lanes = (0..).zip(self.recipe.steps().range());
        let head = (0..count).map(move |place| ((place % width) as usize, place / width));
        Puzzles {
            generator: self.clone(),
            lanes: lanes
                .map(|(lane, steps)| Lane::new(steps, count.saturating_sub(lane).div_ceil(width)))
                .collect(),
            dealt: 0,
            count,
            head: self.candidates(head),
            tail: None,
        }
    }

    /// Makes the candidates with these lanes and indices.
    fn candidates(
        &self,
        places: impl Iterator<Item = (usize, u64)> + Send + 'static,
    ) -> Candidates {
        let generator = self.clone();
        self.pool.map(places, move |solver, (lane, index)| {
            let steps = generator.recipe.steps().min() + lane;
            (lane, generator.candidate(solver, steps, index))
        })
    }
}

impl Puzzles {
    fn deal(&mut self) -> Result<Generated, GenerateError> {
        let turn = (self.dealt % self.lanes.len() as u64) as usize;
        loop {
            if let Some(generated) = self.lanes[turn].ready.pop_front() {
                return Ok(generated);
            }
            if let Some((lane, candidate)) = self.head.next().or_else(|| self.tail(turn).next()) {
                self.sift(lane, candidate?)?;
            }
        }
    }

    /// The further candidates of the lane being filled, which is `short` if there is none yet.
    fn tail(&mut self, short: usize) -> &mut Candidates {
        self.tail.get_or_insert_with(|| {
            let places = (self.lanes[short].next..u64::MAX).map(move |index| (short, index));
            self.generator.candidates(places)
        })
    }

    fn sift(&mut self, index: usize, candidate: Candidate) -> Result<(), GaveUp> {
        let lane = &mut self.lanes[index];
        lane.sift(candidate);
        if lane.found() == lane.wanted {
            self.tail = None;
        }
        if lane.wasted < self.generator.patience(lane.steps) {
            return Ok(());
        }
        Err(GaveUp {
            steps: lane.steps,
            found: lane.found(),
            wanted: lane.wanted,
            limits: self.generator.recipe.limits(),
        })
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.dealt == self.count {
            return None;
        }
        let item = self.deal();
        self.dealt = if item.is_ok() {
            self.dealt + 1
        } else {
            self.count
        };
        Some(item)
    }
}
