use super::{
    ExportError, Judge, Language, Package,
    group::Group,
    judges,
    samples::{self, Example},
    scheme::Scheme,
    statement::{Edition, Statement},
    test::{self, Test},
};
use crate::{
    contest::{Io, Limits, Scoring},
    io::Shown,
    set::{Origin, Run, Set},
};

/// The longest author or license, in characters.
const MAX_CREDIT: usize = 200;

/// A set as contestants meet it: tests, samples, limits and scoring.
#[derive(Clone, Debug)]
pub struct Task {
    pub(super) tests: Vec<Test>,
    /// At least one.
    pub(super) samples: Vec<Test>,
    pub(super) idle_swap: Example,
    pub(super) no_solution: Example,
    pub(super) language: Language,
    pub(super) author: Option<String>,
    pub(super) license: Option<String>,
    limits: Limits,
    scheme: Scheme,
    scoring: Option<Scoring>,
}

impl Task {
    /// The most tests in a task. All are held in memory.
    pub const MAX_TESTS: usize = 100_000;

    /// The task of a set, with the limits and groups of its plan.
    ///
    /// A set without a plan has the default limits, and 100 points shared among its tests (a point
    /// each, if there are more). One without a sample gets a small puzzle that is none of its tests.
    ///
    /// # Errors
    ///
    /// If the set is damaged, or has no tests or too many.
    pub fn new(set: &Set) -> Result<Self, ExportError> {
        check_count(set, set.manifest().puzzles())?;
        set.check_files()?;
        let tests = Test::numbered(set.tests().collect::<Result<_, _>>()?);
        check_count(set, tests.len() as u64)?;
        let mut samples: Vec<_> = set.samples().collect::<Result<_, _>>()?;
        if samples.is_empty() {
            samples.push(samples::invent(&tests)?);
        }
        let (limits, scheme) = match set.manifest().origin() {
            Origin::Contest(contest) => (contest.limits(), Scheme::of(contest)),
            _ => (Limits::default(), Scheme::Unplanned),
        };
        if !scheme.covers(tests.len()) {
            let set = set.path().shown();
            let reason = format!("the tests of {set} don't match its plan; see `mayan verify`");
            return Err(ExportError::Request(reason));
        }
        Ok(Self {
            idle_swap: Example::with_idle_swap(&tests)?,
            no_solution: Example::without_solution(&tests)?,
            tests,
            samples: Test::numbered(samples),
            language: Language::default(),
            author: None,
            license: None,
            limits,
            scheme,
            scoring: None,
        })
    }

    /// What programs are held to.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Sets what programs are held to.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Scores every group this way, whatever the plan says.
    #[must_use]
    pub fn with_scoring(mut self, scoring: Scoring) -> Self {
        self.scoring = Some(scoring);
        self
    }

    /// Sets the statement's language. A judge with room for several gets them all.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Names who prepared the task.
    ///
    /// # Errors
    ///
    /// Unless `author` is one line of 1 to 200 characters.
    pub fn with_author(mut self, author: &str) -> Result<Self, ExportError> {
        self.author = Some(credit("author", author)?);
        Ok(self)
    }

    /// Names the task's license.
    ///
    /// # Errors
    ///
    /// Unless `license` is one line of 1 to 200 characters.
    pub fn with_license(mut self, license: &str) -> Result<Self, ExportError> {
        self.license = Some(credit("license", license)?);
        Ok(self)
    }

    /// The problem statement, in Markdown, with formulas between `$` signs.
    pub fn statement(&self) -> String {
        let statement = Statement::new(self, self.language, Edition::Usual);
        statement.markdown().to_owned()
    }

    /// The package for `judge`. The `run` works out whether our solution passes within the limits.
    ///
    /// # Errors
    ///
    /// If the judge would refuse the task, or the run is stopped.
    pub fn package(&self, judge: Judge, run: &mut Run) -> Result<Package, ExportError> {
        judges::package(self, judge, run)
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let subtasks = self.scheme.subtasks(&self.tests, self.scoring).into_iter();
        subtasks.map(|subtask| Group::new(&subtask, &self.tests))
    }

    /// The parts that are each all or nothing.
    pub(super) fn bundles(&self) -> impl Iterator<Item = Group<'_>> {
        self.groups().flat_map(Group::bundles)
    }

    /// Whether any tests earn their points only together.
    pub(super) fn has_bundles(&self) -> bool {
        self.groups().any(Group::is_bundle)
    }

    /// Whether each test is scored alone, and all are worth the same.
    pub(super) fn has_equal_tests(&self) -> bool {
        let share = self.bundles().next().map(|first| first.points);
        let mut bundles = self.bundles();
        bundles.all(|bundle| bundle.tests.len() == 1 && Some(bundle.points) == share)
    }

    pub(super) fn points(&self) -> u64 {
        self.groups().map(|group| u64::from(group.points)).sum()
    }

    pub(super) fn max_steps(&self) -> usize {
        test::max_steps(&self.tests).max(test::max_steps(&self.samples))
    }

    pub(super) fn milliseconds(&self) -> u64 {
        self.limits.time().as_millis() as u64
    }

    pub(super) fn seconds(&self) -> f64 {
        self.milliseconds() as f64 / 1000.0
    }

    /// The time limit, unless it has a fraction of a second.
    pub(super) fn whole_seconds(&self) -> Option<u64> {
        let time = self.limits.time();
        (time.subsec_millis() == 0).then_some(time.as_secs())
    }

    pub(super) fn megabytes(&self) -> u64 {
        self.limits.megabytes().into()
    }

    pub(super) fn io(&self) -> Io {
        self.limits.io()
    }
}

fn check_count(set: &Set, tests: u64) -> Result<(), ExportError> {
    if (1..=Task::MAX_TESTS as u64).contains(&tests) {
        return Ok(());
    }
    Err(ExportError::Request(format!(
        "{} has {tests} puzzles, and a task has 1 to {}; choose some with `mayan select`",
        set.path().shown(),
        Task::MAX_TESTS
    )))
}

/// `text` as one line that every format can hold.
fn credit(what: &str, text: &str) -> Result<String, ExportError> {
    let text = text.trim();
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    if !(1..=MAX_CREDIT).contains(&text.chars().count()) || text.contains(is_unfit) {
        return Err(ExportError::Request(format!(
            "expected the {what} as one line of 1 to {MAX_CREDIT} printable characters"
        )));
    }
    Ok(text.to_owned())
}
