//! The results of `mayan judge`.

use std::{
    io::{self, Write},
    time::Duration,
};

use mayan_solver::flaws::Explanation;

use crate::{
    output::{BAD, BOLD, GOOD, paint, printable},
    program::{Outcome, Trial, behaves_like},
    render::{Field, Format, Rows, coverage::alternatives},
    suite::Suite,
};

/// How many of a program's failures a table explains.
const MAX_REASONS: usize = 10;

/// How one program did.
pub struct Marks {
    name: String,
    trials: Vec<Trial>,
    explanations: Vec<Explanation>,
}

impl Marks {
    pub fn new(name: String, trials: Vec<Trial>) -> Self {
        Self {
            name,
            explanations: behaves_like(&trials),
            trials,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.trials.iter().all(Trial::passed)
    }

    /// Why each failed test failed. A compile error is said once.
    fn reasons(&self, suite: &Suite) -> Vec<String> {
        let reason = |(test, trial): (&String, &Trial)| match trial.outcome {
            _ if trial.passed() => None,
            Outcome::CompileError => Some(format!("{}: {}", trial.outcome, trial.reason)),
            outcome => Some(format!("test {test}: {outcome}: {}", trial.reason)),
        };
        let trials = suite.names.iter().zip(&self.trials);
        let mut reasons: Vec<_> = trials.filter_map(reason).collect();
        reasons.dedup();
        reasons
    }

    fn explain(&self, suite: &Suite, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{}", paint(BOLD, printable(&self.name)))?;
        let reasons = self.reasons(suite);
        for reason in reasons.iter().take(MAX_REASONS) {
            writeln!(out, "  {}", printable(reason))?;
        }
        if let more @ 1.. = reasons.len().saturating_sub(MAX_REASONS) {
            writeln!(out, "  and {more} more; --per-test lists them")?;
        }
        if !self.explanations.is_empty() {
            let flaws = alternatives(&self.explanations);
            writeln!(out, "  It behaves like {flaws}.")?;
        } else if self.trials.iter().any(Trial::is_wrong_answer) {
            writeln!(out, "  No known flaw was found to explain its answers.")?;
        }
        Ok(())
    }
}

/// The verdict matrix: a row for each program. A table gives the reasons below it.
pub fn print(all: &[Marks], suite: &Suite, format: Format) -> io::Result<()> {
    let table = format == Format::Table;
    let tests = if table { suite.columns() } else { &suite.names };
    let prefix = if table { "" } else { "test_" };
    let mut names = Vec::from(["program", "score", "passed", "max_seconds"].map(String::from));
    names.extend(tests.iter().map(|test| format!("{prefix}{test}")));
    if !table {
        names.extend(["flaws", "reason"].map(String::from));
    }
    let mut rows = Rows::new(format, names);
    for marks in all {
        let trials = || marks.trials.iter();
        let mut row = vec![
            Field::text(&marks.name),
            Field::number(suite.score(|test| marks.trials[test].passed())),
            Field::number(trials().filter(|trial| trial.passed()).count()),
            seconds(trials().map(|trial| trial.time).max().unwrap_or_default()),
        ];
        row.extend(trials().take(tests.len()).map(verdict));
        if !table {
            let reason = marks.reasons(suite).into_iter().next().unwrap_or_default();
            row.extend([alternatives(&marks.explanations), reason].map(Field::text));
        }
        rows.write(row)?;
    }
    let mut out = rows.finish()?;
    for marks in all.iter().filter(|marks| table && !marks.is_perfect()) {
        marks.explain(suite, &mut out)?;
    }
    out.flush()
}

/// A row for each program and test.
pub fn print_trials(all: &[Marks], suite: &Suite, format: Format) -> io::Result<()> {
    let mut rows = Rows::new(format, ["program", "test", "verdict", "seconds", "reason"]);
    for marks in all {
        for (test, trial) in suite.names.iter().zip(&marks.trials) {
            rows.write([
                Field::text(&marks.name),
                Field::text(test),
                verdict(trial),
                seconds(trial.time),
                Field::text(&trial.reason),
            ])?;
        }
    }
    rows.finish().map(drop)
}

fn verdict(trial: &Trial) -> Field {
    Field::text(trial.outcome).styled(if trial.passed() { GOOD } else { BAD })
}

fn seconds(time: Duration) -> Field {
    Field::number(format_args!("{:.3}", time.as_secs_f64()))
}
