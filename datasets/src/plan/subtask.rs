use std::ops::Range;

use serde::{Deserialize, Serialize};

/// How a group of tests earns its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// Each test that is passed earns its share.
    #[default]
    PerTest,
    /// All the points if every test is passed, or else none.
    Bundled,
}

/// Consecutive tests that are scored together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtask {
    pub(crate) tests: Range<usize>,
    pub(crate) score: u32,
    pub(crate) scoring: Scoring,
}

impl Subtask {
    /// The places of its tests in the set, counted from 0.
    pub fn tests(&self) -> Range<usize> {
        self.tests.clone()
    }

    /// The points for all of its tests together.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How the points are earned.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The score in whole points for each test. The last tests take what doesn't divide.
    pub fn shares(&self) -> impl Iterator<Item = u32> + use<> {
        let (score, count) = (self.score, self.tests.len() as u32);
        (0..count).map(move |index| score / count + u32::from(index >= count - score % count))
    }

    /// The points of a program, given whether it `passed` the test at each place in the set.
    pub fn earned(&self, passed: impl Fn(usize) -> bool) -> u32 {
        if self.scoring == Scoring::Bundled && !self.tests().all(&passed) {
            return 0;
        }
        let shares = self.tests().zip(self.shares());
        shares
            .filter_map(|(test, share)| passed(test).then_some(share))
            .sum()
    }
}

/// Why so many `tests` can't share `score`.
pub(crate) fn score_mistake(score: u32, scoring: Scoring, tests: usize) -> Option<String> {
    const MAX_SCORE: u32 = 1_000_000;
    if score > MAX_SCORE {
        Some(format!(
            "expected a score of at most {MAX_SCORE}, found {score}"
        ))
    } else if scoring == Scoring::PerTest && (1..tests).contains(&(score as usize)) {
        Some(format!(
            "a score of {score} doesn't give each of {tests} tests a point"
        ))
    } else {
        None
    }
}
