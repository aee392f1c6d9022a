use super::tally::Z_95;

/// The solved rates of two models, compared puzzle by puzzle.
///
/// ```
/// let mut comparison = mayan_datasets::score::Comparison::new();
/// for (first, second) in [(1.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.5, 0.0)] {
///     comparison.add(first, second);
/// }
/// assert_eq!((comparison.wins(), comparison.losses()), (3, 0));
/// assert_eq!(comparison.difference(), 0.625);
/// assert!((comparison.p_value() - 0.25).abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    puzzles: u64,
    wins: u64,
    losses: u64,
    /// The sum of the differences, and that of their squares.
    sum: f64,
    squares: f64,
}

impl Comparison {
    /// No puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a puzzle, with the share of each model's samples that solve it.
    pub fn add(&mut self, first: f64, second: f64) {
        self.puzzles += 1;
        self.wins += u64::from(first > second);
        self.losses += u64::from(first < second);
        self.sum += first - second;
        self.squares += (first - second).powi(2);
    }

    /// The comparison as the second model sees it.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            // A plain minus would make a tie print as -0.
            sum: 0.0 - self.sum,
            ..self
        }
    }

    /// On how many puzzles the first model does better.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// On how many puzzles the second model does better.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// The first model's solved rate less the second's.
    pub fn difference(&self) -> f64 {
        self.sum / self.puzzles.max(1) as f64
    }

    /// The ends of a 95% interval for the [`difference`](Self::difference).
    ///
    /// It is Agresti and Min's (Statistics in Medicine, 2005): the normal interval, after adding half
    /// a win, half a loss and one tie.
    pub fn interval(&self) -> (f64, f64) {
        let n = self.puzzles as f64 + 2.0;
        let mean = self.sum / n;
        let radius = Z_95 * (((self.squares + 1.0) / n - mean * mean) / n).sqrt();
        ((mean - radius).max(-1.0), (mean + radius).min(1.0))
    }

    /// The chance that fair coins would split the wins and losses as unevenly: the exact two-sided
    /// sign test, which with one sample a puzzle is also the exact test of paired proportions.
    pub fn p_value(&self) -> f64 {
        let n = (self.wins + self.losses) as f64;
        // The terms C(n, k) / 2^n are kept as logarithms, since 2^n overflows.
        let mut term = -n * 2_f64.ln();
        let mut tail = 0.0;
        for k in 0..=self.wins.min(self.losses) {
            tail += term.exp();
            term += ((n - k as f64) / (k as f64 + 1.0)).ln();
        }
        (2.0 * tail).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Comparison;

    fn of(wins: usize, losses: usize, ties: usize) -> Comparison {
        let mut comparison = Comparison::new();
        for (count, first, second) in [(wins, 1.0, 0.0), (losses, 0.0, 1.0), (ties, 1.0, 1.0)] {
            (0..count).for_each(|_| comparison.add(first, second));
        }
        comparison
    }

    #[test]
    fn the_p_value_is_that_of_the_binomial_distribution() {
        // From `scipy.stats.binomtest`.
        for (wins, losses, expected) in [
            (0, 0, 1.0),
            (9, 2, 0.065_429_687_5),
            (5100, 4900, 0.046_585_527_7),
        ] {
            let found = of(wins, losses, 3).p_value();
            assert!((found - expected).abs() < 1e-8, "{found}");
        }
    }

    #[test]
    fn the_interval_adds_a_half_to_each_kind_of_pair() {
        let (wins, losses, n) = (9.5_f64, 2.5, 32.0);
        let radius = 1.959_964 * (wins + losses - (wins - losses).powi(2) / n).sqrt() / n;
        let (low, high) = of(9, 2, 19).interval();
        assert!((low - (7.0 / n - radius)).abs() < 1e-6, "{low}");
        assert!((high - (7.0 / n + radius)).abs() < 1e-6, "{high}");
        assert_eq!(of(9, 2, 19).reversed(), of(2, 9, 19));
    }
}
