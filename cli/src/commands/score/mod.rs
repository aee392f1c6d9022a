//! `mayan score`

mod summary;
mod verdicts;

use std::path::PathBuf;

use anyhow::ensure;
use mayan_datasets::{
    io::{Shown, is_stdio},
    score::{Attempts, Fields, Scorer, Summary},
};
use verdicts::Verdicts;

use crate::{
    exit::Status,
    inputs,
    options::{Global, SearchLimits},
    output::{self, counted},
    progress::Progress,
    render::Format,
};

const EXAMPLES: &str = "\
Examples:
  mayan score data attempts.jsonl --split test
  mayan score data attempts.jsonl --format jsonl > verdicts.jsonl
  mayan score data attempts.jsonl --summary --format csv --pass-at 1,8
  mayan score data replies.jsonl --reply response --by model
  mayan score data samples.jsonl --id-field /doc/id --reply /resps/0/0

A line of ATTEMPTS:
  {\"id\": \"m0123456789abcdef\", \"answer\": \"2 1 1\\n3 1 1\\n3 0 1\"}

A FIELD is a key of the row, or a JSON pointer.";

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

    /// Score the final answer of the raw reply in this field, in place of `answer`
    #[arg(long, value_name = "FIELD")]
    reply: Option<String>,

    /// The field with the puzzle's id
    #[arg(long, value_name = "FIELD", default_value = "id")]
    id_field: String,

    /// Score each value of this field apart, such as each model, and compare two
    #[arg(long, value_name = "FIELD")]
    by: Option<String>,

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
    fn fields(&self) -> Fields {
        let mut fields = Fields::new().with_id(&self.id_field);
        if let Some(reply) = &self.reply {
            fields = fields.with_reply(reply);
        }
        if let Some(by) = &self.by {
            fields = fields.with_by(by);
        }
        fields
    }

    fn warn_of_odd_rows(&self, attempts: &Attempts) {
        let path = self.attempts.shown();
        if let rows @ 1.. = attempts.set_rows() {
            let rows = counted(rows, "row");
            output::warning(format_args!(
                "{path} has {rows} like a set's own, whose `answer` is the right one and no attempt. \
                 Only `answer` is scored: put each attempt there, or name the field of a raw reply with --reply"
            ));
        }
        if let broken @ [first, ..] = &attempts.broken_lines()[..] {
            let lines = counted(broken.len(), "line");
            output::warning(format_args!(
                "{path} has {lines} with an id but no valid row of JSON, from line {first} on. \
                 Each is scored as malformed"
            ));
        }
        if let (lines @ [first, ..], Some(by)) = (attempts.lines_without_value(), &self.by) {
            let lines = counted(lines.len(), "line");
            output::warning(format_args!(
                "{lines} of {path} with no `{by}` left out, from line {first} on"
            ));
        }
        if let Some(field) = attempts.mixed_models() {
            output::warning(format_args!(
                "{path} has several values of `{field}`, which are pooled; --by {field} scores each apart"
            ));
        }
    }

    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        ensure!(
            !(is_stdio(&self.path) && is_stdio(&self.attempts)),
            "only one of PATH and ATTEMPTS can be standard input"
        );
        let puzzles = inputs::puzzles(&[&self.path])?;
        let attempts = Attempts::open_with(&self.attempts, self.fields())?;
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
        let (has_replies, has_by) = (self.reply.is_some(), self.by.is_some());
        let mut rows = by_attempt.then(|| Verdicts::new(self.format, has_replies, has_by));
        let mut summary = Summary::new();
        let progress = Progress::new("puzzles", None, Some(pool.control()));
        // No verdict is printed until some attempt has proved to belong to these puzzles.
        let mut held = Vec::new();
        while let Some(scored) = results.next() {
            let scored = scored?;
            if let Some(rows) = &mut rows {
                held.push(scored);
                if results.has_matched() {
                    for scored in held.drain(..) {
                        rows.write(&scored)?;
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
            Some(rows) => rows.finish()?,
            None => summary::print(&summary, self.format, &self.pass_at, unreadable)?,
        }
        warn_of_left_out(&results);
        Ok(Status::Done)
    }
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
    inputs::warn_of_repeats(results.repeats());
}
