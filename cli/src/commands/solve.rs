//! `mayan solve`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
};

use mayan_datasets::{input::Entry, io::Shown};
use mayan_engine::Answer;
use mayan_solver::Solver;

use crate::{
    batch,
    exit::Status,
    options::{Global, SearchLimits},
    output::{self, Output},
    render::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan solve < mayan.in > mayan.out
  mayan solve puzzles --format jsonl
  mayan solve deep.in --shortest --timeout 60 --memory 512";

/// Print each puzzle's contest answer
///
/// The answer is the smallest sequence of exactly n moves that clears the board, one `x y g` a
/// line, or -1. With no arguments, this is a drop-in contest solution.
#[derive(Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// Puzzle files, JSONL files, sets or folders of .in files [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Give the smallest of the shortest solutions within n moves
    #[arg(long)]
    shortest: bool,

    /// Bare answers one after another, or a row for each puzzle
    #[arg(long, value_enum, default_value_t)]
    format: AnswerFormat,

    #[command(flatten)]
    limits: SearchLimits,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum AnswerFormat {
    #[default]
    Contest,
    Jsonl,
}

impl Solve {
    /// The command, if `words` are `solve` and nothing but paths.
    pub fn without_options(mut words: impl Iterator<Item = OsString>) -> Option<Self> {
        words.next().filter(|command| command == "solve")?;
        let paths = words.map(|word| match word.as_encoded_bytes() {
            [] | [b'-', _, ..] => None,
            _ => Some(word.into()),
        });
        Some(Self {
            paths: paths.collect::<Option<_>>()?,
            ..Self::default()
        })
    }

    pub fn run(mut self, global: Global) -> anyhow::Result<Status> {
        if self.paths.is_empty() {
            self.paths.push("-".into());
        }
        let pool = self.limits.pool(global);
        let work = if self.shortest {
            Solver::shortest
        } else {
            Solver::answer
        };
        match self.format {
            AnswerFormat::Contest => {
                let write = |out: &mut Output, _: &Entry, answer| write!(out, "{answer}");
                let out = &mut output::stdout();
                batch::run(self.paths, &pool, work, out, Write::flush, write)?;
            }
            AnswerFormat::Jsonl => {
                let rows = &mut Rows::new(Format::Jsonl, NAMES);
                batch::run(self.paths, &pool, work, rows, Rows::flush, write_row)?;
            }
        }
        Ok(Status::Done)
    }
}

const NAMES: [&str; 7] = ["id", "steps", "columns", "input", "answer", "file", "line"];

fn write_row(rows: &mut Rows, entry: &Entry, answer: Answer) -> io::Result<()> {
    rows.write([
        Field::text(entry.id()),
        Field::number(entry.puzzle().steps()),
        Field::json(&entry.puzzle().board())?,
        Field::text(entry.puzzle()),
        Field::text(answer),
        Field::text(entry.path().shown()),
        Field::number(entry.line()),
    ])
}
