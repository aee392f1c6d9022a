//! The candidates for the tests of one group that have one n.

use std::{collections::HashSet, sync::Arc};

use mayan_engine::{Board, Puzzle};
use mayan_generator::Span;
use mayan_solver::{Kind, Solver, Stopped};

use super::{
    climb::{Gap, Start},
    generated,
    requirements::{Candidate, Requirements},
    seed,
};
use crate::contest::{ContestError, Setter, boards, split_mix::SplitMix};

/// Up to this n, candidates are cheap enough to make many of.
const SHALLOW: usize = 5;
/// How many spare candidates a bucket starts with. A plan of many groups has fewer for each, so
/// that they stay within the total.
const SHALLOW_SPARES: usize = 20;
const TOTAL_SPARES: usize = 160;
const DEEP_SPARES: usize = 2;
/// How many boards in a row may be rejected, for each unit of the group's effort.
const SHALLOW_REJECTIONS: u64 = 3000;
const DEEP_REJECTIONS: u64 = 300;
/// Boards of this many blocks are slow to generate, so a climb starts from fewer of them.
const NEARLY_FULL: usize = 30;

pub(super) struct Bucket<'a> {
    setter: &'a Setter,
    /// The group's number, counted from 1.
    number: usize,
    required: Arc<Requirements>,
    pub(super) wanted: usize,
    /// Whether all the spare candidates were found, which suggests that there are more.
    has_spares: bool,
    pub(super) candidates: Vec<Candidate>,
}

impl<'a> Bucket<'a> {
    /// The buckets of every group, in the order of their tests. A group takes each n in turn.
    pub(super) fn all(setter: &'a Setter) -> Vec<Self> {
        let mut buckets = Vec::new();
        for (number, group) in (1..).zip(setter.plan.groups()) {
            let range = group.recipe().steps().range();
            for (turn, steps) in range.clone().take(group.count()).enumerate() {
                let recipe = group.recipe().to_builder().steps(steps).build();
                let required = Requirements {
                    group: group.clone(),
                    recipe: recipe.expect("what holds for the lowest n holds for all"),
                    steps,
                };
                buckets.push(Self {
                    setter,
                    number,
                    required: Arc::new(required),
                    wanted: (group.count() - turn).div_ceil(range.clone().count()),
                    has_spares: false,
                    candidates: Vec::new(),
                });
            }
        }
        buckets
    }

    fn part(&self) -> String {
        format!("group {}, n = {}", self.number, self.required.steps)
    }

    /// Makes the first candidates, and takes one that isn't `taken` for each test.
    pub(super) fn fill(&mut self, taken: &mut HashSet<Puzzle>) -> Result<Vec<usize>, ContestError> {
        let (recipe, steps) = (&self.required.recipe, self.required.steps);
        let shallow_spares = SHALLOW_SPARES.min(TOTAL_SPARES / self.setter.plan.groups().len());
        let (spare, per_effort) = match steps {
            ..=SHALLOW => (shallow_spares, SHALLOW_REJECTIONS),
            _ => (DEEP_SPARES, DEEP_REJECTIONS),
        };
        let is_unsolvable = recipe.kind() == Kind::Unsolvable;
        let enough = self.wanted + if is_unsolvable { 0 } else { spare };
        let max_rejected = per_effort * u64::from(self.required.group.effort);
        let mut picks = Vec::new();
        let (mut found, mut rejected) = (0, 0);
        let mut supply = self.boards(&self.part(), u64::MAX);
        while found < enough && rejected < max_rejected {
            // Take no more than are surely needed, since one more may take seconds to generate.
            let next = supply.by_ref().take(enough - found);
            let boards: Vec<_> = next.collect::<Result<_, _>>()?;
            if boards.is_empty() {
                break;
            }
            let required = Arc::clone(&self.required);
            let check = move |solver: &mut Solver, board| required.candidates(solver, board);
            for fitting in self.setter.pool.map(boards.into_iter(), check) {
                let fitting = fitting?;
                match fitting.first() {
                    Some(new) if !taken.contains(&new.canonical) => {
                        (found, rejected) = (found + 1, 0);
                        if picks.len() < self.wanted {
                            taken.insert(new.canonical);
                            picks.push(self.candidates.len());
                        }
                    }
                    _ => rejected += 1,
                }
                self.candidates.extend(fitting);
            }
        }
        self.has_spares = found == enough;
        if picks.len() == self.wanted {
            return Ok(picks);
        }
        let advice = match (recipe.bottom_row(), rejected >= max_rejected) {
            (true, _) => "there are no more in the bottom row",
            (_, true) => "widen its search_cost, change its blocks, or raise its effort",
            _ => "relax its options, or raise its effort",
        };
        Err(ContestError::GaveUp {
            group: self.number,
            steps,
            found,
            wanted: self.wanted,
            advice: advice.to_owned(),
        })
    }

    /// Up to `count` boards of the recipe, from the seed of `part`. In the bottom row, all of them.
    fn boards(&self, part: &str, count: u64) -> Box<dyn Iterator<Item = Result<Board, Stopped>>> {
        let (recipe, effort) = (self.required.recipe.clone(), self.required.group.effort);
        if recipe.bottom_row() {
            let mut rng = SplitMix::new(&seed(self.setter, part), 0, 0);
            return Box::new(boards::bottom_rows(&mut rng).into_iter().map(Ok));
        }
        let tests = generated(self.setter, part, recipe, effort, count);
        Box::new(tests.map(|test| Ok(test?.0.board())))
    }

    /// Climbs twice for each of `gaps`, from a fresh start and from its test, and adds the results.
    pub(super) fn climb(&mut self, gaps: &[Gap], round: u64) -> Result<(), Stopped> {
        let (required, seed) = (Arc::clone(&self.required), seed(self.setter, &self.part()));
        let mut climbs = Vec::new();
        for (index, gap) in gaps.iter().enumerate() {
            for start in [self.fresh_start(round, index)?, Start::Here] {
                let rng = SplitMix::new(&seed, round, climbs.len() as u64);
                climbs.push((gap.clone(), start, rng));
            }
        }
        let pool = &self.setter.pool;
        let ends = pool.map(climbs.into_iter(), move |solver, (gap, start, mut rng)| {
            gap.climb(solver, &required, &mut rng, start)
        });
        for end in ends {
            self.candidates.extend(end?);
        }
        Ok(())
    }

    /// Random boards of two colors if the recipe allows those, or else some from the generator.
    fn fresh_start(&self, round: u64, index: usize) -> Result<Start, Stopped> {
        let recipe = &self.required.recipe;
        if recipe.colors().is_none_or(|span| span.contains(2)) {
            return Ok(Start::Scattered);
        }
        let fewest_blocks = recipe.blocks().map_or(0, Span::min);
        let count = if fewest_blocks >= NEARLY_FULL { 4 } else { 16 };
        let part = format!("{}, round {round}, test {index}", self.part());
        let boards: Vec<_> = self.boards(&part, count).collect::<Result<_, _>>()?;
        let images = boards.iter().flat_map(|&board| [board, board.mirrored()]);
        Ok(Start::Among(images.collect()))
    }

    /// Whether there are boards to climb among, and they are quick to solve.
    pub(super) fn can_climb(&self) -> bool {
        let recipe = &self.required.recipe;
        let is_varied = self.has_spares && !recipe.bottom_row();
        is_varied && recipe.kind() != Kind::Unsolvable && self.required.steps <= SHALLOW
    }
}
