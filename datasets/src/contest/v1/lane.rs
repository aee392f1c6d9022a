//! The candidates for the tests of one group that have one n.

use std::{collections::HashSet, sync::Arc};

use mayan_engine::{Board, Puzzle};
use mayan_generator::GenerateError;
use mayan_solver::{Kind, Results, Stopped};

use super::{
    aim,
    climb::{Goal, Start},
    dice::Dice,
    generator, seed,
    sieve::{Candidate, Sieve},
};
use crate::contest::{ContestError, Setter};

/// Up to this n, candidates are cheap enough to make in numbers.
const SHALLOW: usize = 5;

pub(super) struct Lane<'a> {
    setter: &'a Setter,
    /// The group's number, counted from 1.
    number: usize,
    sieve: Arc<Sieve>,
    pub(super) wanted: usize,
    /// Whether the supply held more than the first candidates.
    plentiful: bool,
    pub(super) candidates: Vec<Candidate>,
}

impl<'a> Lane<'a> {
    /// The lanes of every group, in the order of their tests. A group's n are dealt in turn.
    pub(super) fn all(setter: &'a Setter) -> Vec<Self> {
        let mut lanes = Vec::new();
        for (number, group) in (1..).zip(setter.plan.groups()) {
            let range = group.recipe().steps().range();
            for (turn, steps) in range.clone().take(group.count()).enumerate() {
                let recipe = group.recipe().to_builder().steps(steps).build();
                let sieve = Sieve {
                    group: group.clone(),
                    recipe: recipe.expect("what holds for the lowest n holds for all"),
                    steps,
                };
                lanes.push(Self {
                    setter,
                    number,
                    sieve: Arc::new(sieve),
                    wanted: (group.count() - turn).div_ceil(range.clone().count()),
                    plentiful: false,
                    candidates: Vec::new(),
                });
            }
        }
        lanes
    }

    fn part(&self) -> String {
        format!("group {}, n = {}", self.number, self.sieve.steps)
    }

    /// Makes the first candidates, and takes one that isn't `taken` for each test.
    pub(super) fn stock(
        &mut self,
        taken: &mut HashSet<Puzzle>,
    ) -> Result<Vec<usize>, ContestError> {
        let Sieve {
            group,
            recipe,
            steps,
        } = &*self.sieve;
        let spare = match recipe.kind() {
            Kind::Unsolvable => 0,
            _ if *steps > SHALLOW => 2,
            _ => 160 / self.setter.plan.groups().len().max(8),
        };
        let patience = if *steps > SHALLOW { 300 } else { 3000 } * u64::from(group.effort);
        let mut picks = Vec::new();
        let (mut found, mut wasted) = (0, 0);
        let mut supply = self.supply();
        while found < self.wanted + spare && wasted < patience {
            // No more than are sure to be needed: asking for one too many may take seconds.
            let boards = supply.by_ref().take(self.wanted + spare - found);
            let boards: Vec<_> = boards.collect::<Result<_, _>>()?;
            if boards.is_empty() {
                break;
            }
            for sifted in self.sift(boards) {
                let sifted = sifted?;
                match sifted.first() {
                    Some(new) if !taken.contains(&new.canonical) => {
                        (found, wasted) = (found + 1, 0);
                        if picks.len() < self.wanted {
                            taken.insert(new.canonical);
                            picks.push(self.candidates.len());
                        }
                    }
                    _ => wasted += 1,
                }
                self.candidates.extend(sifted);
            }
        }
        self.plentiful = found == self.wanted + spare;
        if picks.len() == self.wanted {
            return Ok(picks);
        }
        Err(ContestError::GaveUp {
            group: self.number,
            steps: *steps,
            found,
            wanted: self.wanted,
            advice: match (recipe.bottom_row(), wasted >= patience) {
                (true, _) => "there are no more in the bottom row",
                (_, true) => "widen its search_cost, change its blocks, or raise its effort",
                _ => "relax its options, or raise its effort",
            }
            .to_owned(),
        })
    }

    /// The boards that the first candidates come from.
    fn supply(&self) -> Box<dyn Iterator<Item = Result<Board, Stopped>>> {
        if self.sieve.recipe.bottom_row() {
            let mut dice = Dice::new(&seed(self.setter, &self.part()), 0, 0);
            Box::new(aim::bottom_rows(&mut dice).into_iter().map(Ok))
        } else {
            Box::new(self.generated(&self.part(), u64::MAX))
        }
    }

    /// For each of `boards`, those that fit among itself and its mirror image.
    fn sift(&self, boards: Vec<Board>) -> Results<Result<Vec<Candidate>, Stopped>> {
        let sieve = Arc::clone(&self.sieve);
        self.setter
            .pool
            .map(boards.into_iter(), move |solver, board| {
                let images = [board, board.mirrored()].into_iter();
                images
                    .filter_map(|image| sieve.sift(solver, image).transpose())
                    .collect()
            })
    }

    /// The boards of up to `count` puzzles of the recipe, from the seed of `part`.
    fn generated(
        &self,
        part: &str,
        count: u64,
    ) -> impl Iterator<Item = Result<Board, Stopped>> + use<> {
        let generator = generator(self.setter, part, self.sieve.recipe.clone());
        let puzzles = generator
            .with_effort(self.sieve.group.effort)
            .puzzles(count);
        puzzles.map_while(|generated| match generated {
            Ok(generated) => Some(Ok(generated.puzzle().board())),
            Err(GenerateError::Stopped(stopped)) => Some(Err(stopped)),
            Err(_) => None,
        })
    }

    /// Adds the candidates that a few climbs toward each of `goals` end on.
    pub(super) fn aim_at(&mut self, goals: Vec<Goal>, round: u64) -> Result<(), Stopped> {
        let mut climbs = Vec::new();
        for (place, goal) in goals.into_iter().enumerate() {
            let fresh = if self
                .sieve
                .recipe
                .colors()
                .is_none_or(|span| span.contains(2))
            {
                Start::Scattered
            } else {
                // Nearly full boards are slow to make.
                let crowded = self
                    .sieve
                    .recipe
                    .blocks()
                    .is_some_and(|span| span.min() >= 30);
                let count = if crowded { 4 } else { 16 };
                let part = format!("{}, round {round}, test {place}", self.part());
                let boards: Vec<_> = self.generated(&part, count).collect::<Result<_, _>>()?;
                Start::Among(
                    boards
                        .iter()
                        .flat_map(|&board| [board, board.mirrored()])
                        .collect(),
                )
            };
            climbs.extend([(goal.clone(), fresh), (goal, Start::Here)]);
        }
        let sieve = Arc::clone(&self.sieve);
        let seed = seed(self.setter, &self.part());
        let climbs = (0..).zip(climbs);
        for end in self
            .setter
            .pool
            .map(climbs, move |solver, (attempt, (goal, start))| {
                goal.climb(solver, &sieve, &mut Dice::new(&seed, round, attempt), start)
            })
        {
            self.candidates.extend(end?);
        }
        Ok(())
    }

    /// Whether there are boards to climb among, and they are quick to solve.
    pub(super) fn can_aim(&self) -> bool {
        let Sieve { recipe, steps, .. } = &*self.sieve;
        self.plentiful
            && !recipe.bottom_row()
            && recipe.kind() != Kind::Unsolvable
            && *steps <= SHALLOW
    }
}
