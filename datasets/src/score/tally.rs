use std::collections::BTreeMap;

use mayan_solver::Verdict;

use super::Scored;

/// Totals over scored puzzles.
///
/// Rates are means over puzzles, so each puzzle weighs the same however many samples it has, and
/// one without an attempt fails. With no puzzles they are 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many puzzles had each outcome.
    outcomes: BTreeMap<Outcome, u64>,
    verdicts: BTreeMap<Verdict, u64>,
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
        let mut outcome = Outcome::default();
        for verdict in scored.samples().iter().map(super::Sample::verdict) {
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
