use std::collections::BTreeMap;

use mayan_datasets::score::{Group, Sample, Tally};
use mayan_solver::Verdict;
use pyo3::{prelude::*, types::PyString};

use crate::{convert::value_error, interrupt::ask, puzzle::Puzzle};

#[derive(IntoPyObject)]
pub struct Score {
    verdict: &'static str,
    solved: bool,
    reason: String,
    answer: Option<String>,
}

#[derive(IntoPyObject)]
pub struct Rates {
    puzzles: u64,
    attempts: u64,
    solved_rate: f64,
    solved_low: f64,
    solved_high: f64,
    exact_rate: f64,
    greedy_rate: f64,
    lookahead_rate: f64,
}

/// Judges the final answer of `reply`.
#[pyfunction]
pub fn score(puzzle: &Puzzle, reply: &Bound<'_, PyString>) -> PyResult<Score> {
    // A reply that was cut off may end in half a character.
    let (py, reply) = (reply.py(), reply.to_string_lossy());
    let sample = ask(py, |solver| {
        let expected = solver.answer(&puzzle.0)?;
        Ok(Sample::of_reply(&puzzle.0, &expected, &reply))
    })?;
    Ok(Score {
        verdict: sample.verdict().name(),
        solved: sample.verdict().solves(),
        reason: sample.reason().to_owned(),
        answer: sample.answer().map(str::to_owned),
    })
}

/// The rates of each group of puzzles, given the verdicts on each puzzle.
#[pyfunction]
pub fn summarize(
    py: Python<'_>,
    verdicts: Vec<(Py<Puzzle>, Vec<String>)>,
) -> PyResult<Vec<(String, Rates)>> {
    let mut tallies = BTreeMap::<Group, Tally>::new();
    for (puzzle, names) in verdicts {
        py.check_signals()?;
        let puzzle = puzzle.get().0;
        let verdicts: Result<Vec<Verdict>, _> = names.iter().map(|name| name.parse()).collect();
        let verdicts = verdicts.map_err(value_error)?;
        let figures = ask(py, |solver| solver.figures(&puzzle))?;
        for group in Group::of(&puzzle, &figures) {
            (tallies.entry(group).or_default()).add_verdicts(&figures, &verdicts);
        }
    }
    let named = |(group, tally): (&Group, _)| (group.to_string(), rates(tally));
    Ok(tallies.iter().map(named).collect())
}

fn rates(tally: &Tally) -> Rates {
    let (solved_low, solved_high) = tally.solved_interval();
    Rates {
        puzzles: tally.puzzles(),
        attempts: tally.samples(),
        solved_rate: tally.solved_rate(),
        solved_low,
        solved_high,
        exact_rate: tally.exact_rate(),
        greedy_rate: tally.greedy_rate(),
        lookahead_rate: tally.lookahead_rate(),
    }
}
