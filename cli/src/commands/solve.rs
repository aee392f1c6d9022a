//! `mayan solve`

use std::{ffi::OsString, io::Write, num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, ensure};
use mayan_datasets::{input::Entry, io::Shown};
use mayan_engine::Answer;
use mayan_solver::{Pool, ShortestSolutions, Solver};

use crate::{
    batch,
    exit::Status,
    options::{Global, SearchLimits},
    output::{self, Output, counted},
    render::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan solve < mayan.in > mayan.out
  mayan solve puzzles --format jsonl
  mayan solve puzzles --all --limit 100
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

    /// List every shortest solution, as JSONL rows of id and answer
    #[arg(long)]
    all: bool,

    /// With --all, list only the N smallest solutions of each puzzle
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<NonZeroUsize>,

    /// Bare answers one after another, or a row for each puzzle [default: contest]
    #[arg(long, value_enum)]
    format: Option<AnswerFormat>,

    #[command(flatten)]
    limits: SearchLimits,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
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
        if self.all {
            return self.list_all(&pool);
        }
        let work = if self.shortest {
            Solver::shortest
        } else {
            Solver::answer
        };
        match self.format.unwrap_or_default() {
            AnswerFormat::Contest => {
                let write = |out: &mut Output, _: &Entry, answer| Ok(write!(out, "{answer}")?);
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

    fn list_all(self, pool: &Pool) -> anyhow::Result<Status> {
        ensure!(
            self.format != Some(AnswerFormat::Contest),
            "--all writes only JSONL, so leave out --format contest"
        );
        let limit = self.limit.map_or(usize::MAX, NonZeroUsize::get);
        let (mut unsolvable, mut cut_short) = (0, 0);
        let write = |rows: &mut Rows, entry: &Entry, all: ShortestSolutions| {
            let (id, mut all) = (entry.id(), all.peekable());
            unsolvable += u64::from(all.peek().is_none());
            for answer in all.by_ref().take(limit) {
                let unfinished = || format!("{}: the list is unfinished", entry.place());
                pool.control().check().with_context(unfinished)?;
                rows.write([Field::text(id), Field::text(answer)])?;
            }
            cut_short += u64::from(all.peek().is_some());
            Ok(())
        };
        let rows = &mut Rows::new(Format::Jsonl, ["id", "answer"]);
        let work = Solver::shortest_solutions;
        batch::run(self.paths, pool, work, rows, Rows::flush, write)?;
        for (count, remark) in [
            (unsolvable, "no solution, and so no row"),
            (cut_short, "more solutions than --limit"),
        ] {
            if count > 0 {
                output::note(format_args!("{} with {remark}", counted(count, "puzzle")));
            }
        }
        Ok(Status::Done)
    }
}

const NAMES: [&str; 7] = ["id", "steps", "columns", "input", "answer", "file", "line"];

fn write_row(rows: &mut Rows, entry: &Entry, answer: Answer) -> anyhow::Result<()> {
    Ok(rows.write([
        Field::text(entry.id()),
        Field::number(entry.puzzle().steps()),
        Field::json(&entry.puzzle().board())?,
        Field::text(entry.puzzle()),
        Field::text(answer),
        Field::text(entry.path().shown()),
        Field::number(entry.line()),
    ])?)
}
