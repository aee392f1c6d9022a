//! Which tests are scored together.

use super::{group::Group, test::Test};
use crate::contest::{ContestOrigin, Preset, Scoring, Subtask};

/// The score of a set without a plan. It is raised if some test would get no point.
const FULL_SCORE: u32 = 100;

#[derive(Clone, Debug)]
pub(super) enum Scheme {
    Unplanned,
    Planned(Vec<Subtask>),
    /// A preset has small groups only to vary its tests. Contestants get the original contest's
    /// two: the bottom row, and the rest.
    Preset(Vec<Subtask>),
}

impl Scheme {
    pub(super) fn of(contest: &ContestOrigin) -> Self {
        let is_used = |preset: Preset| {
            preset.plan_for(contest.algorithm()).groups() == contest.plan().groups()
        };
        if is_used(Preset::Strict) || is_used(Preset::Classic) {
            Self::Preset(contest.subtasks())
        } else {
            Self::Planned(contest.subtasks())
        }
    }

    pub(super) fn covers(&self, tests: usize) -> bool {
        match self {
            Self::Unplanned => true,
            Self::Planned(subtasks) | Self::Preset(subtasks) => {
                subtasks.last().map(|last| last.tests.end) == Some(tests)
            }
        }
    }

    /// The subtasks of `tests`, all with `scoring` if there is one.
    pub(super) fn subtasks(&self, tests: &[Test], scoring: Option<Scoring>) -> Vec<Subtask> {
        let rescored = |subtask: &Subtask| Subtask {
            scoring: scoring.unwrap_or(subtask.scoring),
            ..subtask.clone()
        };
        match self {
            Self::Unplanned => vec![single(tests.len(), scoring.unwrap_or_default())],
            Self::Planned(subtasks) => subtasks.iter().map(rescored).collect(),
            Self::Preset(subtasks) => joined(subtasks.iter().map(rescored).collect(), tests),
        }
    }
}

fn single(tests: usize, scoring: Scoring) -> Subtask {
    let score = match scoring {
        Scoring::PerTest => FULL_SCORE.max(tests as u32),
        Scoring::Bundled => FULL_SCORE,
    };
    Subtask {
        tests: 0..tests,
        score,
        scoring,
    }
}

/// Joins neighbors if both or neither are in the bottom row, and no test's points would change.
fn joined(mut subtasks: Vec<Subtask>, tests: &[Test]) -> Vec<Subtask> {
    let is_bottom_row = |subtask: &Subtask| Group::new(subtask, tests).is_bottom_row();
    subtasks.dedup_by(|next, kept| {
        let both = Subtask {
            tests: kept.tests.start..next.tests.end,
            score: kept.score + next.score,
            scoring: kept.scoring,
        };
        let keeps_points = both.scoring == Scoring::Bundled
            || both.shares().eq(kept.shares().chain(next.shares()));
        let joins = keeps_points && is_bottom_row(kept) == is_bottom_row(next);
        if joins {
            *kept = both;
        }
        joins
    });
    subtasks
}
