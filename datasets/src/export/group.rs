use std::slice;

use super::test::{self, Test};
use crate::contest::{Scoring, Subtask};

/// Consecutive tests, at least one, and the points that they earn together.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) tests: &'a [Test],
    pub(super) points: u32,
    /// Whether a program must pass every test to get any points.
    pub(super) bundled: bool,
}

impl<'a> Group<'a> {
    pub(super) fn new(subtask: &Subtask, all_tests: &'a [Test]) -> Self {
        Self {
            tests: &all_tests[subtask.tests()],
            points: subtask.score(),
            bundled: subtask.scoring() == Scoring::Bundled,
        }
    }

    /// The number of the first test.
    pub(super) fn first(self) -> usize {
        self.tests[0].number
    }

    /// The number of the last test.
    pub(super) fn last(self) -> usize {
        self.first() + self.tests.len() - 1
    }

    pub(super) fn max_steps(self) -> usize {
        test::max_steps(self.tests)
    }

    pub(super) fn is_bottom_row(self) -> bool {
        self.tests.iter().all(|t| t.puzzle.board().is_bottom_row())
    }

    /// Whether it has several tests that earn their points only together.
    pub(super) fn is_bundle(self) -> bool {
        self.bundled && self.tests.len() > 1
    }

    /// Each test with its whole points, as `mayan judge` awards them.
    pub(super) fn shares(self) -> impl Iterator<Item = (&'a Test, u32)> {
        let subtask = Subtask {
            tests: 0..self.tests.len(),
            score: self.points,
            scoring: Scoring::PerTest,
        };
        self.tests.iter().zip(subtask.shares())
    }

    /// The parts that are each all or nothing: the whole group, or each test alone.
    pub(super) fn bundles(self) -> Vec<Self> {
        if self.bundled {
            return vec![self];
        }
        let alone = |(test, points)| Self {
            tests: slice::from_ref(test),
            points,
            bundled: true,
        };
        self.shares().map(alone).collect()
    }

    /// The group, split in two if its points don't divide evenly, so that each part's do.
    pub(super) fn even_parts(self) -> Vec<Self> {
        let count = self.tests.len() as u32;
        let (share, larger) = (self.points / count, self.points % count);
        if self.bundled || larger == 0 {
            return vec![self];
        }
        let part = |tests: &'a [Test], share| Self {
            tests,
            points: share * tests.len() as u32,
            bundled: false,
        };
        let (first, last) = self.tests.split_at((count - larger) as usize);
        vec![part(first, share), part(last, share + 1)]
    }
}
