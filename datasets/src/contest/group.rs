use mayan_engine::Puzzle;
use mayan_generator::{Difficulty, Recipe, Span};
use mayan_solver::{Count, Kind, Solver, Stopped};
use serde::{Deserialize, Serialize};

use super::{Plan, Scoring};

/// The most moves that a board offers the plain search: one for each pair of cells.
const MAX_BRANCHING: u64 = 28;

/// Tests that are made alike and scored together: a `[[group]]` of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Group {
    count: usize,
    score: u32,
    scoring: Scoring,
    #[serde(flatten)]
    recipe: Recipe,
    #[serde(skip_serializing_if = "Option::is_none")]
    search_cost: Option<Span>,
    pub(super) effort: u32,
}

impl Group {
    /// The number of tests.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The points for all of them together.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How the points are earned.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// What the puzzles are like.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The range of each test's [`search_cost`](Solver::search_cost), if there is one.
    pub fn search_cost(&self) -> Option<Span> {
        self.search_cost
    }

    /// The `search_cost` of `puzzle`, if that is outside the group's range.
    pub(super) fn stray_cost(
        &self,
        solver: &mut Solver,
        puzzle: &Puzzle,
    ) -> Result<Option<Count>, Stopped> {
        let Some(range) = self.search_cost else {
            return Ok(None);
        };
        let least = range.min() as u64;
        let most = (range.max() != usize::MAX).then_some(range.max() as u64);
        if least <= 1 && most.is_none_or(|most| most >= highest_cost(puzzle.steps())) {
            return Ok(None);
        }
        let cost = solver.search_cost(puzzle)?;
        let stray = cost < least.into() || most.is_some_and(|most| cost > most.into());
        Ok(stray.then_some(cost))
    }
}

/// No puzzle of so many `steps` has a higher `search_cost`.
fn highest_cost(steps: usize) -> u64 {
    (0..steps).fold(0, |below: u64, _| {
        below.saturating_add(1).saturating_mul(MAX_BRANCHING)
    })
}

/// A group as it is written. Flattening the recipe into it would lose the places of mistakes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[group]] table")]
pub(super) struct WrittenGroup {
    count: Option<usize>,
    score: u32,
    #[serde(default)]
    scoring: Scoring,
    steps: Option<Span>,
    blocks: Option<Span>,
    colors: Option<Span>,
    #[serde(default)]
    kind: Kind,
    #[serde(default, alias = "bottom-row")]
    bottom_row: bool,
    #[serde(default)]
    unique: bool,
    difficulty: Option<Difficulty>,
    #[serde(alias = "search-cost")]
    search_cost: Option<Span>,
    effort: Option<u32>,
}

impl WrittenGroup {
    /// The group, or else the key to change and why.
    pub(super) fn check(self) -> Result<Group, (String, String)> {
        let mut recipe = Recipe::builder()
            .kind(self.kind)
            .bottom_row(self.bottom_row)
            .unique(self.unique);
        if let Some(steps) = self.steps {
            recipe = recipe.steps(steps);
        }
        if let Some(blocks) = self.blocks {
            recipe = recipe.blocks(blocks);
        }
        if let Some(colors) = self.colors {
            recipe = recipe.colors(colors);
        }
        if let Some(difficulty) = self.difficulty {
            recipe = recipe.difficulty(difficulty);
        }
        let group = Group {
            count: self.count.unwrap_or(1),
            score: self.score,
            scoring: self.scoring,
            recipe: (recipe.build())
                .map_err(|error| (error.limit().to_string(), error.to_string()))?,
            search_cost: self.search_cost,
            effort: self.effort.unwrap_or(1),
        };
        match group.mistake() {
            Some((key, reason)) => Err((key.to_owned(), reason)),
            None => Ok(group),
        }
    }
}

impl Group {
    fn mistake(&self) -> Option<(&'static str, String)> {
        let Self { count, score, .. } = *self;
        let steps = self.recipe.steps().min();
        let highest = highest_cost(steps);
        let least_cost = self.search_cost.map_or(0, |range| range.min() as u64);
        if !(1..=Plan::MAX_TESTS).contains(&count) {
            let most = Plan::MAX_TESTS;
            Some((
                "count",
                format!("expected a count from 1 to {most}, found {count}"),
            ))
        } else if let Some(reason) = score_mistake(score, self.scoring, count) {
            Some(("score", reason))
        } else if self.effort == 0 {
            Some(("effort", "expected an effort of 1 or more".to_owned()))
        } else if least_cost > highest {
            let reason = format!("no puzzle with n = {steps} has a search_cost above {highest}");
            Some(("search-cost", reason))
        } else {
            None
        }
    }
}

/// Why so many `tests` can't share `score`.
pub(super) fn score_mistake(score: u32, scoring: Scoring, tests: usize) -> Option<String> {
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
