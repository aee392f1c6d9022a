//! Puzzles counted by steps and stars, in memory that doesn't grow with their number.

use std::{array, collections::BTreeMap};

use mayan_engine::Puzzle;
use mayan_solver::{Bits, Figures};

/// The stars that a puzzle can have, in the order of a summary. An unsolvable puzzle has none.
pub(super) const STARS: [usize; 6] = [1, 2, 3, 4, 5, 0];

/// The puzzles so far, for each n and in all.
#[derive(Debug, Default)]
pub struct Summary {
    by_steps: BTreeMap<usize, Group>,
    all: Group,
}

/// Some puzzles, counted by difficulty.
#[derive(Debug, Default)]
pub struct Group {
    stars: [u64; STARS.len()],
    /// The player bits of the solvable ones.
    bits: BTreeMap<Bits, u64>,
    /// The sums of the greedy and the lookahead player's chances, in ten-thousandths.
    chances: [u64; 2],
}

impl Group {
    pub(super) fn add(&mut self, figures: &Figures) {
        self.stars[figures.stars()] += 1;
        if figures.min_moves().is_some() {
            *self.bits.entry(figures.player_bits()).or_default() += 1;
        }
        self.chances[0] += u64::from(figures.greedy_chance().ten_thousandths());
        self.chances[1] += u64::from(figures.lookahead_chance().ten_thousandths());
    }

    pub(super) fn joined<'a>(groups: impl Iterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for group in groups {
            all.stars = array::from_fn(|i| all.stars[i] + group.stars[i]);
            all.chances = array::from_fn(|i| all.chances[i] + group.chances[i]);
            for (&bits, count) in &group.bits {
                *all.bits.entry(bits).or_default() += count;
            }
        }
        all
    }

    /// How often the greedy and the lookahead player win the solvable ones, in percent.
    pub(super) fn win_rates(&self) -> [String; 2] {
        let solvable: u64 = self.bits.values().sum();
        self.chances.map(|sum| match solvable {
            0 => "–".to_owned(),
            _ => format!("{:.0}%", sum as f64 / 100.0 / solvable as f64),
        })
    }

    pub fn puzzles(&self) -> u64 {
        self.stars.iter().sum()
    }

    /// The lower of the two, if the count is even.
    pub fn median_bits(&self) -> Option<Bits> {
        self.quartile(2)
    }

    /// The least bits that so many `quarters` of the solvable ones don't exceed.
    pub(super) fn quartile(&self, quarters: u64) -> Option<Bits> {
        let wanted = (quarters * self.bits.values().sum::<u64>()).div_ceil(4);
        let mut passed = 0;
        self.bits.iter().find_map(|(&bits, count)| {
            passed += count;
            (passed >= wanted).then_some(bits)
        })
    }

    pub fn most_bits(&self) -> Option<Bits> {
        self.bits.keys().next_back().copied()
    }

    /// `label`, the number of puzzles in all and by stars, and the median and most bits.
    fn line(&self, label: String, number: fn(u64) -> String) -> Vec<String> {
        let bits = [self.median_bits(), self.most_bits()];
        let mut line = vec![label, number(self.puzzles())];
        line.extend(STARS.map(|stars| number(self.stars[stars])));
        line.extend(bits.map(|bits| bits.map_or("-".into(), |bits| bits.to_string())));
        line
    }
}

impl Summary {
    pub fn add(&mut self, puzzle: &Puzzle, figures: &Figures) {
        let group = self.by_steps.entry(puzzle.steps()).or_default();
        group.add(figures);
        self.all.add(figures);
    }

    pub fn all(&self) -> &Group {
        &self.all
    }

    /// The least and the greatest n.
    pub fn steps(&self) -> Option<(usize, usize)> {
        let steps = || self.by_steps.keys().copied();
        steps().next().zip(steps().next_back())
    }

    /// A line for each n, and one for all if there are several. `number` writes the counts.
    pub fn lines(&self, number: fn(u64) -> String) -> Vec<Vec<String>> {
        let groups = self.by_steps.iter();
        let mut lines: Vec<_> = groups
            .map(|(steps, group)| group.line(steps.to_string(), number))
            .collect();
        if lines.len() != 1 {
            lines.push(self.all.line("all".into(), number));
        }
        lines
    }

    /// The headings of the [`lines`](Self::lines).
    pub fn headings() -> impl Iterator<Item = String> {
        let stars = STARS.map(|stars| match stars {
            0 => "unsolvable".to_owned(),
            _ => format!("{stars}-star"),
        });
        let first = ["steps", "puzzles"]
            .map(String::from)
            .into_iter()
            .chain(stars);
        first.chain(["median_player_bits", "most_player_bits"].map(String::from))
    }
}
