//! The results of `mayan judge`.

use std::{
    io::{self, Write},
    time::Duration,
};

use mayan_solver::flaws::Explanation;

use super::{coverage::alternatives, suite::Suite};
use crate::{
    output::{BAD, BOLD, GOOD, paint, printable},
    program::{Outcome, Trial, behaves_like},
    render::rows::{Field, Format, Rows},
};

/// How many of a program's failures a table explains.
const REASONS: usize = 10;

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
        let failures = suite
            .names
            .iter()
            .zip(&self.trials)
            .filter(|(_, trial)| !trial.passed());
        let mut reasons: Vec<_> = failures
            .map(
                |(
                    test,
                    Trial {
                        outcome, reason, ..
                    },
                )| match outcome {
                    Outcome::CompileError => format!("{outcome}: {reason}"),
                    _ => format!("test {test}: {outcome}: {reason}"),
                },
            )
            .collect();
        reasons.dedup();
        reasons
    }

    fn explain(&self, suite: &Suite, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{}", paint(BOLD, printable(&self.name)))?;
        let reasons = self.reasons(suite);
        for reason in reasons.iter().take(REASONS) {
            writeln!(out, "  {}", printable(reason))?;
        }
        if reasons.len() > REASONS {
            writeln!(
                out,
                "  and {} more; --per-test lists them",
                reasons.len() - REASONS
            )?;
        }
        if !self.explanations.is_empty() {
            writeln!(
                out,
                "  It behaves like {}.",
                alternatives(&self.explanations)
            )?;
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
    let heading = |test: &String| {
        if table {
            test.clone()
        } else {
            format!("test_{test}")
        }
    };
    let first = ["program", "score", "passed", "max_seconds"].map(String::from);
    let last = ["flaws", "reason"]
        .map(String::from)
        .into_iter()
        .filter(|_| !table);
    let mut rows = Rows::new(
        format,
        first
            .into_iter()
            .chain(tests.iter().map(heading))
            .chain(last),
    );
    for marks in all {
        let trials = marks.trials.iter();
        let mut row = vec![
            Field::text(&marks.name),
            Field::number(suite.score(|test| marks.trials[test].passed())),
            Field::number(trials.clone().filter(|trial| trial.passed()).count()),
            seconds(
                trials
                    .clone()
                    .map(|trial| trial.time)
                    .max()
                    .unwrap_or_default(),
            ),
        ];
        row.extend(trials.take(tests.len()).map(verdict));
        if !table {
            row.push(Field::text(alternatives(&marks.explanations)));
            row.push(Field::text(
                marks.reasons(suite).first().map_or("", String::as_str),
            ));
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
