use std::collections::HashMap;

use mayan_engine::{Answer, Puzzle};
use mayan_generator::{Algorithm, Seed};
use mayan_solver::{Solver, Stopped, flaws::Flaw};
use serde::{Deserialize, Serialize};

use crate::plan::{Limits, Plan, Scoring, Subtask};

/// All that a contest's tests follow from, as its manifest has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContestOrigin {
    pub(crate) algorithm: Algorithm,
    pub(crate) seed: Seed,
    pub(crate) plan: Plan,
    /// The variants of flaws that the algorithm chose tests to catch.
    pub(crate) flaws: Vec<String>,
    pub(crate) included: u16,
    /// That the included tests can't be rebuilt, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<String>,
}

impl ContestOrigin {
    /// The version of the generator, and of the choice of tests.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The seed. Whoever has it has the tests.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The plan's limits.
    pub fn limits(&self) -> Limits {
        self.plan.limits()
    }

    /// How many of the tests, at the end, are the setter's own. These can't be rebuilt.
    pub fn included(&self) -> usize {
        self.included.into()
    }

    /// Whether the algorithm knows `flaw`, and chose tests to catch it.
    #[doc(hidden)]
    pub fn aims_at(&self, flaw: Flaw) -> bool {
        flaw.variants()
            .any(|variant| self.flaws.contains(&variant.to_string()))
    }

    /// How the tests are scored: a subtask for each group, in order.
    ///
    /// Included tests join the last one, unless the plan gives them a score of their own.
    pub fn subtasks(&self) -> Vec<Subtask> {
        let mut subtasks = Vec::new();
        let mut start = 0;
        for group in self.plan.groups() {
            subtasks.push(Subtask {
                tests: start..start + group.count(),
                score: group.score(),
                scoring: group.scoring(),
            });
            start += group.count();
        }
        let tests = start..start + self.included();
        match (self.plan.included_score, subtasks.last_mut()) {
            (Some(score), _) if !tests.is_empty() => subtasks.push(Subtask {
                tests,
                score,
                scoring: Scoring::PerTest,
            }),
            (_, Some(last)) => last.tests.end = tests.end,
            (_, None) => {}
        }
        subtasks
    }

    /// Holds `tests` to the plan, and lists what is wrong: the place of the test, if it is about
    /// one, and the reason.
    #[doc(hidden)]
    pub fn check(
        &self,
        tests: &[Puzzle],
        solver: &mut Solver,
    ) -> Result<Vec<(Option<usize>, String)>, Stopped> {
        let mut problems = Vec::new();
        let planned = self.plan.tests() + self.included();
        if tests.len() != planned {
            let found = tests.len();
            problems.push((None, format!("the plan has {planned} tests, not {found}")));
        }
        let groups = self.plan.groups().iter();
        let groups = groups.flat_map(|group| std::iter::repeat_n(group, group.count()));
        for (place, (puzzle, group)) in tests.iter().zip(groups).enumerate() {
            if let Err(violation) = group.recipe().check(puzzle, &solver.figures(puzzle)?) {
                problems.push((Some(place), violation.to_string()));
            } else if !group.colors_fit(puzzle.board()) {
                let reason =
                    "the plan skips a color, so the test needs color 10 and fewer than ten";
                problems.push((Some(place), reason.to_owned()));
            } else if group.minus_one() && solver.answer(puzzle)? != Answer::Impossible {
                let reason = "the plan asks for the answer -1, but the test has a solution";
                problems.push((Some(place), reason.to_owned()));
            } else if let Some(range) = group.search_cost()
                && !group.cost_fits(solver, puzzle)?
            {
                let cost = solver.search_cost(puzzle)?;
                let reason = format!("the plan's search_cost is {range}, but the test has {cost}");
                problems.push((Some(place), reason));
            }
        }
        problems.extend(duplicates(tests).map(|(first, second)| {
            let reason = format!("it is the same puzzle as test {}", first + 1);
            (Some(second), reason)
        }));
        Ok(problems)
    }
}

/// The place of each puzzle that repeats an earlier one, after the place of that one.
pub(crate) fn duplicates(puzzles: &[Puzzle]) -> impl Iterator<Item = (usize, usize)> {
    let mut firsts = HashMap::new();
    (0..).zip(puzzles).filter_map(move |(place, puzzle)| {
        let first = *firsts.entry(puzzle.canonical()).or_insert(place);
        (first != place).then_some((first, place))
    })
}
