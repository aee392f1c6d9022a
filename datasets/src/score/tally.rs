use std::collections::BTreeMap;

use mayan_solver::{Figures, Verdict};

use super::{Sample, Scored};

/// The normal quantile of a two-sided 95% interval.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// Totals over scored puzzles.
///
/// Rates are means over puzzles, so each puzzle weighs the same however many samples it has, and
/// one without an attempt fails. With no puzzles they are 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many puzzles had each outcome.
    outcomes: BTreeMap<Outcome, u64>,
    verdicts: BTreeMap<Verdict, u64>,
    /// The sums of the model players' chances, in ten-thousandths.
    greedy: u64,
    lookahead: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    samples: u64,
    solved: u64,
    exact: u64,
}

impl Tally {
    /// No puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts one more puzzle.
    pub fn add(&mut self, scored: &Scored) {
        let verdicts: Vec<_> = scored.samples().iter().map(Sample::verdict).collect();
        self.add_verdicts(scored.figures(), &verdicts);
    }

    /// Counts one more puzzle, which has these `figures`. With no `verdicts`, it has a missing one.
    pub fn add_verdicts(&mut self, figures: &Figures, verdicts: &[Verdict]) {
        self.greedy += u64::from(figures.greedy_chance().ten_thousandths());
        self.lookahead += u64::from(figures.lookahead_chance().ten_thousandths());
        let missing = verdicts.is_empty().then_some(&Verdict::Missing);
        let mut outcome = Outcome::default();
        for &verdict in verdicts.iter().chain(missing) {
            *self.verdicts.entry(verdict).or_default() += 1;
            outcome.samples += 1;
            outcome.solved += u64::from(verdict.solves());
            outcome.exact += u64::from(verdict == Verdict::Exact);
        }
        *self.outcomes.entry(outcome).or_default() += 1;
    }

    /// The number of puzzles.
    pub fn puzzles(&self) -> u64 {
        self.outcomes.values().sum()
    }

    /// The number of samples. A puzzle without an attempt has one, which is missing.
    pub fn samples(&self) -> u64 {
        self.verdicts.values().sum()
    }

    /// The most samples that one puzzle has.
    pub fn most_samples(&self) -> u64 {
        let most = self.outcomes.last_key_value();
        most.map_or(0, |(outcome, _)| outcome.samples)
    }

    /// The number of samples with `verdict`.
    pub fn count(&self, verdict: Verdict) -> u64 {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
    }

    /// The number of samples that solve their puzzle.
    pub fn solved(&self) -> u64 {
        let solving = self.verdicts.iter().filter(|(verdict, _)| verdict.solves());
        solving.map(|(_, count)| count).sum()
    }

    /// The chance that one sample solves a puzzle: pass@1.
    pub fn solved_rate(&self) -> f64 {
        self.mean(|outcome| outcome.solved as f64 / outcome.samples as f64)
    }

    /// The ends of a 95% interval for [`solved_rate`](Self::solved_rate): Wilson's, over puzzles.
    ///
    /// Samples of one puzzle are not independent, so more of them don't narrow it.
    pub fn solved_interval(&self) -> (f64, f64) {
        let (n, rate, z2) = (self.puzzles() as f64, self.solved_rate(), Z_95 * Z_95);
        let center = (n * rate + z2 / 2.0) / (n + z2);
        let radius = Z_95 * (n * rate * (1.0 - rate) + z2 / 4.0).sqrt() / (n + z2);
        // The rate always lies within, but for rounding.
        (
            (center - radius).clamp(0.0, rate),
            (center + radius).clamp(rate, 1.0),
        )
    }

    /// The mean [`greedy_chance`](Figures::greedy_chance) of the puzzles.
    pub fn greedy_rate(&self) -> f64 {
        self.greedy as f64 / 1e4 / self.puzzles().max(1) as f64
    }

    /// The mean [`lookahead_chance`](Figures::lookahead_chance) of the puzzles.
    pub fn lookahead_rate(&self) -> f64 {
        self.lookahead as f64 / 1e4 / self.puzzles().max(1) as f64
    }

    /// The chance that one sample is the contest's answer.
    pub fn exact_rate(&self) -> f64 {
        self.mean(|outcome| outcome.exact as f64 / outcome.samples as f64)
    }

    /// The chance that one of `k` samples solves a puzzle: 1 - C(n - c, k) / C(n, k), where c of
    /// its n samples do. A puzzle with fewer than `k` samples is judged on all that it has.
    pub fn pass_at(&self, k: u64) -> f64 {
        self.mean(|outcome| {
            let (samples, failed) = (outcome.samples, outcome.samples - outcome.solved);
            let fails = |drawn| failed.saturating_sub(drawn) as f64 / (samples - drawn) as f64;
            1.0 - (0..k.min(samples)).map(fails).product::<f64>()
        })
    }

    fn mean(&self, value: impl Fn(Outcome) -> f64) -> f64 {
        let outcomes = self.outcomes.iter();
        let sum = outcomes.fold(0.0, |sum, (&o, &count)| sum + value(o) * count as f64);
        sum / self.puzzles().max(1) as f64
    }
}
