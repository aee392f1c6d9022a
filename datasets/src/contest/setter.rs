use std::collections::HashSet;

use mayan_engine::{Answer, Puzzle};
use mayan_generator::{Algorithm, KnownAlgorithm, Seed};
use mayan_solver::{Pool, Stopped};

use super::{ContestError, v1, v2};
use crate::{
    manifest::{ContestOrigin, Format, Layout, Origin, duplicates},
    plan::{Plan, score_mistake},
    set::{Assembly, Destination, Record, SetError, SetWriter},
};

/// Chooses a contest's tests.
///
/// The seed, the plan, the algorithm and the included tests decide the result. The pool doesn't.
#[derive(Clone, Debug)]
pub struct Setter {
    pub(super) seed: Seed,
    pub(super) plan: Plan,
    pub(super) algorithm: Algorithm,
    pub(super) included: Vec<Puzzle>,
    pub(super) pool: Pool,
}

/// Tests and samples, each with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    origin: ContestOrigin,
    tests: Vec<(Puzzle, Answer)>,
    samples: Vec<(Puzzle, Answer)>,
}

impl Contest {
    /// What it was made from, and how it is scored.
    pub fn origin(&self) -> &ContestOrigin {
        &self.origin
    }

    /// The tests: those of each group in turn, then the included ones.
    pub fn tests(&self) -> &[(Puzzle, Answer)] {
        &self.tests
    }

    /// The samples for the statement. None of them is a test.
    pub fn samples(&self) -> &[(Puzzle, Answer)] {
        &self.samples
    }

    /// Adds the tests and the samples to a set.
    pub(crate) fn assemble(&self, assembly: &mut Assembly) -> Result<(), SetError> {
        let record = |(puzzle, answer): &(Puzzle, Answer)| Record::test(puzzle, answer);
        (self.tests.iter()).try_for_each(|test| assembly.push(&record(test)))?;
        (self.samples.iter()).try_for_each(|sample| assembly.push_sample(&record(sample)))
    }
}

impl ContestOrigin {
    /// Makes the contest again. Only the included ones of its present `tests` are used.
    #[doc(hidden)]
    pub fn rebuild(&self, tests: &[Puzzle], pool: &Pool) -> Result<Contest, ContestError> {
        let included = tests.iter().skip(self.plan.tests()).take(self.included());
        Setter::new(self.seed.clone(), self.plan.clone())
            .with_algorithm(self.algorithm)
            .with_included(included.copied())
            .with_pool(pool.clone())
            .build()
    }
}

impl Setter {
    /// A setter that uses all cores, and the [first algorithm](Plan::first_algorithm) that has the
    /// plan's options.
    pub fn new(seed: Seed, plan: Plan) -> Self {
        Self {
            seed,
            algorithm: plan.first_algorithm(),
            plan,
            included: Vec::new(),
            pool: Pool::new(),
        }
    }

    /// Uses this version of the algorithm.
    #[must_use]
    pub fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Adds `tests` after those of the plan. One in the bottom row is left out if the plan's tests
    /// have the same puzzle; any other is never among them.
    #[must_use]
    pub fn with_included(mut self, tests: impl IntoIterator<Item = Puzzle>) -> Self {
        self.included.extend(tests);
        self
    }

    /// Takes threads, memory and control from `pool`.
    #[must_use]
    pub fn with_pool(mut self, pool: Pool) -> Self {
        self.pool = pool;
        self
    }

    /// Makes the contest. A flaw that the plan leaves no way to catch is no error.
    ///
    /// # Errors
    ///
    /// If the algorithm lacks an option of the plan, the included tests don't fit, too few puzzles
    /// are found for a group, or the run is stopped.
    pub fn build(&self) -> Result<Contest, ContestError> {
        for (group, planned) in (1..).zip(self.plan.groups()) {
            let checked = planned.recipe().check_algorithm(self.algorithm);
            checked.map_err(|error| ContestError::Algorithm { group, error })?;
            if let Some(key) = planned.key_of_algorithm_2()
                && self.algorithm == Algorithm::V1
            {
                return Err(ContestError::Key { group, key });
            }
        }
        self.check_included()?;
        let ((mut tests, samples), flaws) = match self.algorithm.into() {
            KnownAlgorithm::V1 => (v1::choose(self)?, v1::variants()),
            KnownAlgorithm::V2 => (v2::choose(self)?, v2::variants()),
        };
        let flaws = flaws.iter().map(ToString::to_string).collect();
        let chosen: HashSet<_> = tests.iter().map(|(puzzle, _)| puzzle.canonical()).collect();
        let mut included = self.included.clone();
        included.retain(|puzzle| !chosen.contains(&puzzle.canonical()));
        let origin = self.origin(flaws, included.len())?;
        for test in (self.pool).map(included.into_iter(), |solver, puzzle| {
            Ok::<_, Stopped>((puzzle, solver.answer(&puzzle)?))
        }) {
            tests.push(test?);
        }
        Ok(Contest {
            origin,
            tests,
            samples,
        })
    }

    /// Makes the contest, and writes it as a set, which appears whole or not at all.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build), or if the set can't be written there.
    pub fn write(&self, destination: &Destination) -> Result<Contest, ContestError> {
        let count = self.plan.tests() + self.included.len();
        let format = Format::of(self.algorithm);
        let mut writer = SetWriter::create(destination, format, Layout::Contest, count as u64)?;
        let contest = self.build()?;
        contest.assemble(&mut writer.assembly)?;
        writer.finish(Origin::Contest(contest.origin.clone()))?;
        Ok(contest)
    }

    /// The canonical forms of the included tests that the plan's must not repeat. The bottom row
    /// has too few boards to avoid any.
    pub(super) fn avoided(&self) -> HashSet<Puzzle> {
        let avoided = (self.included.iter()).filter(|puzzle| !puzzle.board().is_bottom_row());
        avoided.map(Puzzle::canonical).collect()
    }

    fn check_included(&self) -> Result<(), ContestError> {
        if self.included.len() > Plan::MAX_TESTS {
            let reason = format!("at most {} tests can be included", Plan::MAX_TESTS);
            return Err(ContestError::Included(reason));
        }
        match duplicates(&self.included).next() {
            Some((first, second)) => Err(ContestError::Duplicate(first + 1, second + 1)),
            None => Ok(()),
        }
    }

    fn origin(&self, flaws: Vec<String>, included: usize) -> Result<ContestOrigin, ContestError> {
        let note = "the included tests come last; they are the setter's own, and can't be rebuilt";
        let origin = ContestOrigin {
            algorithm: self.algorithm,
            seed: self.seed.clone(),
            plan: self.plan.clone(),
            flaws,
            included: included as u16,
            note: (included > 0).then(|| note.to_owned()),
        };
        let last = origin.subtasks().pop();
        match last.and_then(|last| score_mistake(last.score, last.scoring, last.tests.len())) {
            Some(reason) => Err(ContestError::Included(format!(
                "{reason}; set a higher included_score in the plan"
            ))),
            None => Ok(origin),
        }
    }
}
