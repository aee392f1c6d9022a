//! Marks as CSV or JSON Lines. Scripts rely on the columns, so new ones go last.

use std::{io, slice, time::Duration};

use super::marks::Marks;
use crate::{
    program::MEGABYTE,
    render::{Field, Format, Rows, diagnosis::alternatives},
    suite::Suite,
};

/// A row for each program.
pub fn print(all: &[Marks], suite: &Suite, format: Format) -> io::Result<()> {
    let mut names = Vec::from(["program", "score", "passed", "max_seconds"].map(String::from));
    names.extend(suite.names.iter().map(|test| format!("test_{test}")));
    names.extend(
        [
            "flaws",
            "reason",
            "max_cpu_seconds",
            "max_memory_mb",
            "source",
            "note",
        ]
        .map(String::from),
    );
    let mut rows = Rows::new(format, names);
    for marks in all {
        let peak = marks.peak_usage();
        let mut row = vec![
            Field::text(&marks.name),
            Field::number(marks.score(suite)),
            Field::number(marks.passed()),
            seconds(peak.wall_time),
        ];
        row.extend(marks.trials.iter().map(|trial| Field::text(trial.outcome)));
        row.extend([
            Field::text(alternatives(marks.diagnosis.explanations())),
            Field::text(first_reason(marks, suite).unwrap_or_default()),
            seconds(peak.cpu_time),
            megabytes(peak.memory),
            Field::text(&marks.source),
            Field::text(marks.notes(&marks.trials).join("; ")),
        ]);
        rows.write(row)?;
    }
    rows.finish().map(drop)
}

/// A row for each program and test.
pub fn print_trials(all: &[Marks], suite: &Suite, format: Format) -> io::Result<()> {
    let names = [
        "program",
        "test",
        "verdict",
        "seconds",
        "reason",
        "cpu_seconds",
        "memory_mb",
        "source",
        "note",
    ];
    let mut rows = Rows::new(format, names);
    for marks in all {
        for (test, trial) in suite.names.iter().zip(&marks.trials) {
            rows.write([
                Field::text(&marks.name),
                Field::text(test),
                Field::text(trial.outcome),
                seconds(trial.usage.wall_time),
                Field::text(trial.full_reason()),
                seconds(trial.usage.cpu_time),
                megabytes(trial.usage.memory),
                Field::text(&marks.source),
                Field::text(marks.notes(slice::from_ref(trial)).join("; ")),
            ])?;
        }
    }
    rows.finish().map(drop)
}

fn first_reason(marks: &Marks, suite: &Suite) -> Option<String> {
    let mut trials = suite.names.iter().zip(&marks.trials);
    let (test, trial) = trials.find(|(_, trial)| !trial.passed())?;
    let reason = format!("{}: {}", trial.outcome, trial.full_reason());
    Some(if trial.outcome.was_run() {
        format!("test {test}: {reason}")
    } else {
        reason
    })
}

pub fn seconds(time: Duration) -> Field {
    Field::number(format_args!("{:.3}", time.as_secs_f64()))
}

pub fn megabytes(bytes: u64) -> Field {
    Field::number(format_args!("{:.1}", bytes as f64 / MEGABYTE as f64))
}
