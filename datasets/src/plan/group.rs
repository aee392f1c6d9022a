use std::collections::BTreeMap;

use mayan_engine::{Board, Color, Puzzle};
use mayan_generator::{Algorithm, Recipe, Span};
use mayan_solver::{Kind, Solver, Stopped};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Plan, Scoring, score_mistake};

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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    skips_color: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    minus_one: bool,
    pub(crate) effort: u32,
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

    /// Whether each test skips a color: it has fewer than ten, and the highest is 10 all the same.
    pub fn skips_color(&self) -> bool {
        self.skips_color
    }

    /// Whether each test has the answer `-1` although it is loose: fewer than n moves clear it, and
    /// exactly n don't.
    pub fn minus_one(&self) -> bool {
        self.minus_one
    }

    /// Whether it may have a test of this `kind` whose answer has moves, and is not `-1`.
    pub(crate) fn has_moves(&self, kind: Kind) -> bool {
        self.recipe.kinds().contains(kind) && kind != Kind::Unsolvable && !self.minus_one
    }

    /// The first algorithm that has all of its options.
    pub(crate) fn first_algorithm(&self) -> Algorithm {
        if self.key_of_algorithm_2().is_some() {
            Algorithm::V2
        } else {
            self.recipe.first_algorithm()
        }
    }

    /// One of its own keys that algorithm 1 lacks, if it uses any.
    pub(crate) fn key_of_algorithm_2(&self) -> Option<&'static str> {
        let skips_color = self.skips_color.then_some("skips_color");
        skips_color.or(self.minus_one.then_some("minus_one"))
    }

    /// Whether `board` skips a color, if it has to.
    pub(crate) fn colors_fit(&self, board: Board) -> bool {
        let has_ten = Color::new(10).is_some_and(|ten| !board.cells_of(ten).is_empty());
        !self.skips_color || has_ten && board.colors() < Color::COUNT
    }

    /// Whether the `search_cost` of `puzzle` is in the group's range.
    pub(crate) fn cost_fits(&self, solver: &mut Solver, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Some(range) = self.search_cost else {
            return Ok(true);
        };
        let (least, most) = (range.min() as u64, range.max() as u64);
        if range.max() == usize::MAX || most >= highest_cost(puzzle.steps()) {
            return Ok(least <= 1 || solver.search_cost_up_to(puzzle, least - 1)?.is_none());
        }
        let cost = solver.search_cost_up_to(puzzle, most)?;
        Ok(cost.is_some_and(|cost| cost >= least))
    }
}

/// A range of search costs, which pass 32 bits from seven moves on.
#[derive(Clone, Copy)]
struct CostRange(Span);

impl<'de> Deserialize<'de> for CostRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Span::deserialize_up_to(deserializer, usize::MAX).map(Self)
    }
}

/// No puzzle of so many `steps` has a higher `search_cost`.
fn highest_cost(steps: usize) -> u64 {
    (0..steps).fold(0, |below: u64, _| {
        below.saturating_add(1).saturating_mul(MAX_BRANCHING)
    })
}

/// A group as it is written.
#[derive(Deserialize)]
#[serde(expecting = "a [[group]] table")]
pub(super) struct WrittenGroup {
    count: Option<usize>,
    score: Option<u32>,
    #[serde(default)]
    scoring: Scoring,
    #[serde(alias = "search-cost")]
    search_cost: Option<CostRange>,
    #[serde(default, alias = "skips-color")]
    skips_color: bool,
    #[serde(default, alias = "minus-one")]
    minus_one: bool,
    effort: Option<u32>,
    #[serde(flatten)]
    recipe: BTreeMap<String, Option<toml::Value>>,
}

/// The key to change, and why.
type Mistake = (String, String);

impl WrittenGroup {
    pub(super) fn check(self) -> Result<Group, Mistake> {
        let mistake = |key: &str, reason| Err((key.to_owned(), reason));
        let recipe = recipe(self.recipe)?;
        let (count, effort) = (self.count.unwrap_or(1), self.effort.unwrap_or(1));
        let (scoring, search_cost) = (self.scoring, self.search_cost.map(|range| range.0));
        let (steps, most) = (recipe.steps().min(), Plan::MAX_TESTS);
        let highest = highest_cost(steps);
        let Some(score) = self.score else {
            return mistake("score", "missing field `score`".to_owned());
        };
        if !(1..=most).contains(&count) {
            let reason = format!("expected a count from 1 to {most}, found {count}");
            mistake("count", reason)
        } else if let Some(reason) = score_mistake(score, scoring, count) {
            mistake("score", reason)
        } else if effort == 0 {
            mistake("effort", "expected an effort of 1 or more".to_owned())
        } else if search_cost.is_some_and(|range| range.min() as u64 > highest) {
            let reason = format!("no puzzle with n = {steps} has a search_cost above {highest}");
            mistake("search_cost", reason)
        } else if self.skips_color && recipe.colors().is_some_and(|it| it.min() == Color::COUNT) {
            mistake(
                "skips_color",
                "a test with ten colors skips none".to_owned(),
            )
        } else if self.minus_one && recipe.kinds().single() != Some(Kind::Loose) {
            mistake("minus_one", r#"minus_one needs kind = "loose""#.to_owned())
        } else {
            Ok(Group {
                count,
                score,
                scoring,
                recipe,
                search_cost,
                skips_color: self.skips_color,
                minus_one: self.minus_one,
                effort,
            })
        }
    }
}

/// The recipe of these `options`, added one at a time so that a mistake is tied to its key.
fn recipe(options: BTreeMap<String, Option<toml::Value>>) -> Result<Recipe, Mistake> {
    let (mut table, mut builder) = (toml::Table::new(), Recipe::builder());
    for (key, value) in options {
        let field = key.replace('-', "_");
        if value.and_then(|value| table.insert(field, value)).is_some() {
            return Err((key.clone(), format!("duplicate field `{key}`")));
        }
        builder = table.clone().try_into().map_err(|error: toml::de::Error| {
            let own_keys = "expected one of `count`, `score`, `scoring`, `search_cost`, \
                            `skips_color`, `minus_one`, `effort`, `steps`";
            let reason = error.message().replace("expected one of `steps`", own_keys);
            (key, reason)
        })?;
    }
    (builder.build()).map_err(|error| (error.limit().to_string(), error.to_string()))
}
