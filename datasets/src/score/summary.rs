use std::collections::BTreeMap;

use mayan_engine::Puzzle;
use mayan_solver::{Figures, Tier, Verdict};

use super::{Comparison, Sample, Scored, Tally};

/// Puzzles that a [`Summary`] has rates for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Group {
    /// Every puzzle.
    #[display("all")]
    All,
    /// Those with this n.
    #[display("steps {_0}")]
    Steps(usize),
    /// Those of this tier.
    #[display("tier {_0}")]
    Tier(Tier),
    /// Those with so many stars. The unsolvable ones have none.
    #[display("stars {_0}")]
    Stars(usize),
}

impl Group {
    /// The groups that a puzzle with these `figures` is in.
    pub fn of(puzzle: &Puzzle, figures: &Figures) -> impl Iterator<Item = Self> + use<> {
        let (steps, tier, stars) = (puzzle.steps(), figures.tier(), figures.stars());
        [
            Self::All,
            Self::Steps(steps),
            Self::Tier(tier),
            Self::Stars(stars),
        ]
        .into_iter()
    }
}

/// A [`Tally`] for each [`Group`] and each [value that is scored apart](Sample::by).
#[derive(Clone, Debug, Default)]
pub struct Summary {
    by_value: Vec<(Option<String>, BTreeMap<Group, Tally>)>,
    comparisons: BTreeMap<Group, Comparison>,
}

impl Summary {
    /// No puzzles yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts one more puzzle. All must come from one [`Scorer`](super::Scorer).
    pub fn add(&mut self, scored: &Scored) {
        let groups = || Group::of(scored.puzzle(), scored.figures());
        let mut rates = Vec::new();
        for (place, samples) in scored.samples_by_value().enumerate() {
            if place == self.by_value.len() {
                let value = samples[0].by().map(str::to_owned);
                self.by_value.push((value, BTreeMap::new()));
            }
            let verdicts: Vec<Verdict> = samples.iter().map(Sample::verdict).collect();
            for group in groups() {
                let tally = self.by_value[place].1.entry(group).or_default();
                tally.add_verdicts(scored.figures(), &verdicts);
            }
            let solved = verdicts.iter().filter(|it| it.solves()).count();
            rates.push(solved as f64 / verdicts.len() as f64);
        }
        if let [first, second] = rates[..] {
            for group in groups() {
                self.comparisons
                    .entry(group)
                    .or_default()
                    .add(first, second);
            }
        }
    }

    /// Each value with its tallies, in the order of the attempts. If none are scored apart, there is
    /// one item, without a value.
    pub fn by_value(&self) -> impl Iterator<Item = (Option<&str>, &BTreeMap<Group, Tally>)> {
        (self.by_value.iter()).map(|(value, tallies)| (value.as_deref(), tallies))
    }

    /// The first value compared with the second, if there are exactly two.
    pub fn comparison(&self, group: Group) -> Option<Comparison> {
        self.comparisons.get(&group).copied()
    }
}
