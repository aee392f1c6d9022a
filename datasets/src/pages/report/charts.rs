//! Histograms, stacked by stars.

use std::collections::BTreeMap;

use mayan_engine::Puzzle;
use mayan_solver::Figures;
use serde::Serialize;

use crate::io::{counted, grouped};

/// Neighboring bins share a bar where there would be more than this.
const MOST_BARS: usize = 36;
const MOST_LABELS: usize = 7;

/// Puzzles by bin and stars.
#[derive(Debug, Default)]
struct Histogram(BTreeMap<(usize, usize), u64>);

#[derive(Debug, Default)]
pub struct Charts {
    /// By whole bits.
    difficulty: Histogram,
    /// By powers of two.
    solutions: Histogram,
    blocks: Histogram,
}

#[derive(Serialize)]
pub struct Chart {
    title: &'static str,
    note: &'static str,
    peak: String,
    bars: Vec<Bar>,
}

#[derive(Serialize)]
struct Bar {
    label: String,
    tip: String,
    /// Bottom up, each with its stars and its height in percent.
    parts: Vec<(usize, String)>,
}

impl Charts {
    pub fn add(&mut self, puzzle: &Puzzle, figures: &Figures) {
        let stars = figures.stars();
        self.blocks.add(puzzle.board().blocks(), stars);
        if figures.min_moves().is_some() {
            let bits = figures.player_bits().hundredths() / 100;
            self.difficulty.add(bits.into(), stars);
            self.solutions
                .add(log2(figures.solutions().to_f64()), stars);
        }
    }

    pub fn draw(&self) -> [Chart; 3] {
        let plain = |bin: usize| bin.to_string();
        let by_solutions = "Solvable puzzles by shortest solutions";
        [
            (self.difficulty).chart("Difficulty", "Solvable puzzles by player bits", plain),
            (self.solutions).chart("Solutions", by_solutions, power_of_two),
            (self.blocks).chart("Size", "Puzzles by blocks on the board", plain),
        ]
    }
}

impl Histogram {
    fn add(&mut self, bin: usize, stars: usize) {
        *self.0.entry((bin, stars)).or_default() += 1;
    }

    /// `edge` gives the least value of a bin.
    fn chart(&self, title: &'static str, note: &'static str, edge: fn(usize) -> String) -> Chart {
        let bins = || self.0.keys().map(|&(bin, _)| bin);
        let start = bins().next().unwrap_or(0);
        let span = bins().next_back().map_or(0, |last| last + 1 - start);
        let width = span.div_ceil(MOST_BARS).max(1);

        let mut stacks = vec![BTreeMap::<usize, u64>::new(); span.div_ceil(width)];
        for (&(bin, stars), count) in &self.0 {
            *stacks[(bin - start) / width].entry(stars).or_default() += count;
        }
        let height = |stack: &BTreeMap<usize, u64>| stack.values().sum::<u64>();
        let peak = stacks.iter().map(height).max().unwrap_or(0);
        let percent = |count| format!("{:.1}", 100.0 * count as f64 / peak as f64);

        let bars = stacks.iter().enumerate().map(|(index, stack)| {
            let [from, to] = [index, index + 1].map(|bar| edge(start + bar * width));
            let puzzles = counted(grouped(height(stack)), "puzzle");
            let labeled = index % stacks.len().div_ceil(MOST_LABELS) == 0;
            Bar {
                tip: format!("From {from}, below {to}: {puzzles}"),
                label: if labeled { from } else { String::new() },
                parts: stack
                    .iter()
                    .map(|(&stars, &n)| (stars, percent(n)))
                    .collect(),
            }
        });
        Chart {
            title,
            note,
            peak: counted(grouped(peak), "puzzle"),
            bars: bars.collect(),
        }
    }
}

/// The whole part of the logarithm of `count`, which is at least 1.
fn log2(count: f64) -> usize {
    let powers = std::iter::successors(Some(2.0), |power| Some(2.0 * power));
    powers.take_while(|&power| power <= count).count()
}

fn power_of_two(exponent: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if exponent < 14 {
        return (1 << exponent).to_string();
    }
    let digits = exponent.to_string().into_bytes().into_iter();
    let raised = digits.map(|digit| RAISED[usize::from(digit - b'0')]);
    format!("2{}", raised.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::{Histogram, log2, power_of_two};

    #[test]
    fn a_wide_histogram_joins_bins_and_loses_no_puzzle() {
        let mut histogram = Histogram::default();
        for (bin, stars) in [(5, 2), (6, 3), (60, 5)] {
            histogram.add(bin, stars);
        }
        let bars = histogram.chart("", "", |bin| bin.to_string()).bars;
        assert_eq!(bars[0].tip, "From 5, below 7: 2 puzzles");
        assert_eq!(bars[27].tip, "From 59, below 61: 1 puzzle");
        assert_eq!(bars[27].parts, [(5, "50.0".into())]);
    }

    #[test]
    fn solutions_are_binned_by_powers_of_two() {
        let edges = [1.0, 3.0, 4.0, 1e30].map(|count| power_of_two(log2(count)));
        assert_eq!(edges, ["1", "2", "4", "2⁹⁹"]);
    }
}
