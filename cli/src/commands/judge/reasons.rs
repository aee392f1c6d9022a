//! A program's failures in few words.

use super::marks::Marks;
use crate::{program::Outcome, suite::Suite};

/// How many runs of consecutive tests a line names.
const MAX_RANGES: usize = 8;

/// A line for each verdict of a failed test, with the tests that got it and the first one's reason.
pub fn by_verdict(marks: &Marks, suite: &Suite) -> Vec<String> {
    let mut groups: Vec<(Outcome, Vec<usize>)> = Vec::new();
    for (test, trial) in marks
        .trials
        .iter()
        .enumerate()
        .filter(|(_, it)| !it.passed())
    {
        match groups
            .iter_mut()
            .find(|(outcome, _)| *outcome == trial.outcome)
        {
            Some((_, tests)) => tests.push(test),
            None => groups.push((trial.outcome, vec![test])),
        }
    }
    let line = |(outcome, tests): (Outcome, Vec<usize>)| {
        let (first, name) = (&marks.trials[tests[0]], &suite.names[tests[0]]);
        let reason = first.plain_reason();
        let is_shared = tests
            .iter()
            .all(|&test| marks.trials[test].reason == first.reason);
        let ranges = ranges(&tests, &suite.names);
        match tests.len() {
            _ if !outcome.was_run() => format!("{outcome}: {reason}"),
            1 => format!("test {name}: {outcome}: {reason}"),
            _ if is_shared => format!("tests {ranges}: {outcome}: {reason}"),
            _ => format!("tests {ranges}: {outcome}: {reason} (on test {name})"),
        }
    };
    groups.into_iter().map(line).collect()
}

/// The names of `tests`, as in `1-3, 7`.
fn ranges(tests: &[usize], names: &[String]) -> String {
    let runs: Vec<_> = tests.chunk_by(|a, b| a + 1 == *b).collect();
    let (shown, rest) = runs.split_at(runs.len().min(MAX_RANGES));
    let range = |run: &&[usize]| match **run {
        [first, .., last] => format!("{}-{}", names[first], names[last]),
        _ => names[run[0]].clone(),
    };
    let shown = shown.iter().map(range).collect::<Vec<_>>().join(", ");
    match rest.concat().len() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
