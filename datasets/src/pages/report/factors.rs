//! What goes with difficulty: the solvable puzzles by moves, blocks, colors and quiet moves.

use std::collections::BTreeMap;

use mayan_engine::Puzzle;
use mayan_solver::{Bits, Figures};
use serde::Serialize;

use crate::{io::grouped, pages::summary::Group};

/// Neighboring values share a row where there would be more than this.
const MOST_ROWS: usize = 8;
/// With fewer puzzles, a correlation is mostly chance.
const FEWEST_TO_CORRELATE: u64 = 30;

type Read = fn(&Puzzle, &Figures) -> usize;

/// The first is n, which the others are held equal in.
const FACTORS: [(&str, Read); 4] = [
    ("moves", |puzzle, _| puzzle.steps()),
    ("blocks", |puzzle, _| puzzle.board().blocks()),
    ("colors", |puzzle, _| puzzle.board().colors()),
    ("quiet moves", |_, figures| figures.fewest_quiet_moves()),
];

#[derive(Debug, Default)]
pub struct Factors([Factor; FACTORS.len()]);

#[derive(Debug, Default)]
struct Factor {
    by_value: BTreeMap<usize, Group>,
    /// The value and the player bits, among puzzles that are compared with each other.
    pairs: BTreeMap<usize, Moments>,
}

/// One factor's chart.
#[derive(Serialize)]
pub struct Panel {
    name: &'static str,
    /// With the player bits, unless that would mean nothing.
    correlation: Option<f64>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    label: String,
    puzzles: String,
    median: String,
    stars: usize,
    /// The three quartiles of the bits, in percent of the scale that all panels share.
    quartiles: [u32; 3],
    greedy: String,
    lookahead: String,
}

impl Factors {
    pub fn add(&mut self, puzzle: &Puzzle, figures: &Figures) {
        if figures.min_moves().is_none() {
            return;
        }
        for (place, (factor, (_, read))) in self.0.iter_mut().zip(FACTORS).enumerate() {
            let value = read(puzzle, figures);
            factor.by_value.entry(value).or_default().add(figures);
            let peers = if place == 0 { 0 } else { puzzle.steps() };
            let bits = figures.player_bits().hundredths();
            (factor.pairs.entry(peers).or_default()).add(value as f64, bits.into());
        }
    }

    /// No panels if nothing is solvable.
    pub fn draw(&self) -> Vec<Panel> {
        let rows = self.0.each_ref().map(Factor::rows);
        let tops = rows.iter().flatten().filter_map(|(_, it)| it.quartile(3));
        let Some(top) = tops.max() else {
            return Vec::new();
        };
        let panel = |((factor, (name, _)), rows): ((&Factor, _), Vec<(String, Group)>)| Panel {
            name,
            correlation: factor.correlation(),
            rows: (rows.into_iter())
                .map(|(label, group)| Row::new(label, &group, top))
                .collect(),
        };
        self.0.iter().zip(FACTORS).zip(rows).map(panel).collect()
    }
}

impl Factor {
    fn rows(&self) -> Vec<(String, Group)> {
        let values: Vec<_> = self.by_value.iter().collect();
        let row = |part: &[(&usize, &Group)]| {
            let label = match (part[0].0, part[part.len() - 1].0) {
                (first, last) if first < last => format!("{first}–{last}"),
                (only, _) => only.to_string(),
            };
            (label, Group::joined(part.iter().map(|it| it.1)))
        };
        let per_row = values.len().div_ceil(MOST_ROWS).max(1);
        values.chunks(per_row).map(row).collect()
    }

    /// Pearson's, of each puzzle's distance from the means of its peers.
    fn correlation(&self) -> Option<f64> {
        let sum = |part: fn(&Moments) -> f64| self.pairs.values().map(part).sum::<f64>();
        let freedom: u64 = self.pairs.values().map(|it| it.count - 1).sum();
        let correlation = sum(|it| it.xy) / (sum(|it| it.xx) * sum(|it| it.yy)).sqrt();
        (freedom >= FEWEST_TO_CORRELATE && correlation.is_finite()).then_some(correlation)
    }
}

impl Row {
    fn new(label: String, group: &Group, top: Bits) -> Self {
        let [low, median, high] = [1, 2, 3].map(|it| group.quartile(it).unwrap_or(Bits::ZERO));
        let scaled =
            |bits: Bits| 100 * u32::from(bits.hundredths()) / u32::from(top.hundredths()).max(1);
        let has_reached = |&stars: &usize| Figures::least_player_bits(stars) <= Some(median);
        let [greedy, lookahead] = group.win_rates();
        Self {
            label,
            puzzles: grouped(group.puzzles()),
            median: median.to_string(),
            stars: (1..=Figures::MAX_STARS).filter(has_reached).count(),
            quartiles: [low, median, high].map(scaled),
            greedy,
            lookahead,
        }
    }
}

/// Means, and sums of products of the distances from them, updated by Welford's method.
#[derive(Debug, Default)]
struct Moments {
    count: u64,
    mean_x: f64,
    mean_y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Moments {
    fn add(&mut self, x: f64, y: f64) {
        self.count += 1;
        let (dx, dy) = (x - self.mean_x, y - self.mean_y);
        self.mean_x += dx / self.count as f64;
        self.mean_y += dy / self.count as f64;
        self.xx += dx * (x - self.mean_x);
        self.xy += dx * (y - self.mean_y);
        self.yy += dy * (y - self.mean_y);
    }
}

#[cfg(test)]
mod tests {
    use super::Factor;

    #[test]
    fn a_correlation_is_taken_among_peers() {
        let mut factor = Factor::default();
        // Bits fall with the value in each group, though the group of larger values has more.
        for (peers, offset) in [(1, 0.0), (2, 100.0)] {
            assert_eq!(factor.correlation(), None);
            for value in (0..20).map(f64::from) {
                (factor.pairs.entry(peers).or_default()).add(offset + value, offset - 2.0 * value);
            }
        }
        assert!((factor.correlation().unwrap() + 1.0).abs() < 1e-9);
    }
}
