//! Puzzles counted by steps and stars, in memory that doesn't grow with their number.

use std::collections::BTreeMap;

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
}

impl Group {
    fn add(&mut self, figures: &Figures) {
        self.stars[figures.stars()] += 1;
        if figures.min_moves().is_some() {
            *self.bits.entry(figures.player_bits()).or_default() += 1;
        }
    }

    pub fn puzzles(&self) -> u64 {
        self.stars.iter().sum()
    }

    /// The lower of the two, if the count is even.
    pub fn median_bits(&self) -> Option<Bits> {
        let middle = self.bits.values().sum::<u64>().div_ceil(2);
        let mut passed = 0;
        self.bits.iter().find_map(|(&bits, count)| {
            passed += count;
            (passed >= middle).then_some(bits)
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
