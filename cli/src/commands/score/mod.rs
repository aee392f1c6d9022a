//! `mayan score`

mod summary;

use std::{io, path::PathBuf};

use anyhow::ensure;
use mayan_datasets::{
    io::{Shown, is_stdio},
    score::{Attempts, Scored, Scorer},
};
use mayan_solver::Verdict;
use summary::Summary;

use crate::{
    exit::Status,
    inputs,
    options::{Global, SearchLimits},
    output::{self, BAD, GOOD, counted},
    progress::Progress,
    render::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan score data attempts.jsonl --split test
  mayan score data attempts.jsonl --format jsonl > verdicts.jsonl
  mayan score data attempts.jsonl --summary --format csv --pass-at 1,8

A line of ATTEMPTS:
  {\"id\": \"m0123456789abcdef\", \"answer\": \"2 1 1\\n3 1 1\\n3 0 1\"}";

/// Replay attempts, and report how many solve their puzzles
///
/// Any n moves that clear the board count as solved; the contest's smallest also count as exact. A
/// repeated id is another sample. Missing and malformed attempts fail.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Score {
    /// The puzzles: a set, a JSONL file, a puzzle file or a folder
    path: PathBuf,

    /// JSONL with `id` and `answer`, or - for standard input
    attempts: PathBuf,

    /// Score only this split of the set
    #[arg(long, value_name = "NAME")]
    split: Option<String>,

    /// A table gives the summary; the others give a verdict for each attempt
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Give the rates in all, by steps and by stars, whatever the format
    #[arg(long)]
    summary: bool,

    /// Give a verdict for each attempt, whatever the format
    #[arg(long, conflicts_with = "summary")]
    verdicts: bool,

    /// The k of pass@k in the summary [default: some up to the most samples of a puzzle]
    #[arg(long, value_name = "K,...", value_delimiter = ',', value_parser = clap::value_parser!(u64).range(1..))]
    pass_at: Vec<u64>,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Score {
    fn warn_of_odd_rows(&self, attempts: &Attempts) {
        let path = self.attempts.shown();
        if let rows @ 1.. = attempts.set_rows() {
            let rows = counted(rows, "row");
            output::warning(format_args!(
                "{path} has {rows} like a set's own, whose `answer` is the right one and no attempt. \
                 Only `answer` is scored: put each attempt there"
            ));
        }
        if let broken @ [first, ..] = &attempts.broken_lines()[..] {
            let lines = counted(broken.len(), "line");
            output::warning(format_args!(
                "{path} has {lines} with an id but no valid row of JSON, from line {first} on. \
                 Each is scored as malformed"
            ));
        }
    }

    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        ensure!(
            !(is_stdio(&self.path) && is_stdio(&self.attempts)),
            "only one of PATH and ATTEMPTS can be standard input"
        );
        let puzzles = inputs::puzzles(&[&self.path])?;
        let attempts = Attempts::open(&self.attempts)?;
        attempts.check_answered()?;
        self.warn_of_odd_rows(&attempts);
        let unreadable = attempts.unreadable().map(|(lines, first)| {
            let counted = counted(lines, "malformed line");
            output::warning(format_args!("{counted} with no id left out; {first}"));
            lines
        });
        let pool = self.limits.pool(global);
        let mut results = Scorer::new(puzzles, self.split.as_deref(), attempts, &pool);

        let by_attempt = self.verdicts || !self.summary && self.format != Format::Table;
        let mut rows = by_attempt.then(|| Rows::new(self.format, arranged(self.format, COLUMNS)));
        let mut summary = Summary::default();
        let progress = Progress::new("puzzles", None, Some(pool.control()));
        // No verdict is printed until some attempt has proved to belong to these puzzles.
        let mut held = Vec::new();
        while let Some(scored) = results.next() {
            let scored = scored?;
            if let Some(rows) = &mut rows {
                held.push(scored);
                if results.has_matched() {
                    for scored in held.drain(..) {
                        write_verdicts(rows, self.format, &scored)?;
                    }
                }
            } else {
                summary.add(&scored);
            }
            progress.inc();
        }
        drop(progress);
        results.check_matched()?;

        match rows {
            Some(rows) => drop(rows.finish()?),
            None => summary.print(self.format, &self.pass_at, unreadable)?,
        }
        warn_of_left_out(&results);
        Ok(Status::Done)
    }
}

const COLUMNS: [&str; 9] = [
    "id", "sample", "steps", "tier", "verdict", "solved", "exact", "reason", "stars",
];

/// A table has the stars in the place of the tier.
fn arranged<T>(format: Format, row: [T; COLUMNS.len()]) -> Vec<T> {
    const TIER: usize = 3;
    let mut row = Vec::from(row);
    if format == Format::Table {
        row.swap_remove(TIER);
    }
    row
}

fn write_verdicts(rows: &mut Rows, format: Format, scored: &Scored) -> io::Result<()> {
    for (number, sample) in (1_u64..).zip(scored.samples()) {
        let verdict = sample.verdict();
        let row = [
            Field::text(scored.id()),
            Field::number(number),
            Field::number(scored.puzzle().steps()),
            Field::text(scored.tier()),
            Field::text(verdict).styled(if verdict.solves() { GOOD } else { BAD }),
            Field::json(&verdict.solves())?,
            Field::json(&(verdict == Verdict::Exact))?,
            Field::text(sample.reason()),
            Field::number(scored.figures().stars()),
        ];
        rows.write(arranged(format, row))?;
    }
    Ok(())
}

fn warn_of_left_out(results: &Scorer) {
    let unmatched = results.unmatched();
    if let Some((line, id)) = unmatched.first() {
        let attempts = counted(unmatched.len(), "attempt");
        output::warning(format_args!(
            "{attempts} with an unknown id left out; the first is {id:.80}, on line {line}"
        ));
    }
    if results.out_of_split() > 0 {
        let attempts = counted(results.out_of_split(), "attempt");
        output::note(format_args!("{attempts} at other splits left out"));
    }
    if results.repeats() > 0 {
        let puzzles = counted(results.repeats(), "puzzle");
        output::warning(format_args!(
            "{puzzles} with the id of an earlier one left out; mirrored and recolored boards share an id"
        ));
    }
}
