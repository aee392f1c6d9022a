//! `mayan analyze`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::ensure;
use mayan_datasets::input::Entry;
use mayan_engine::Puzzle;
use mayan_solver::Solver;

use super::batch::{self, Sink};
use crate::{
    destination::Destination,
    exit::Status,
    options::{Global, Limits},
    output,
    render::{
        analysis::{Analysis, AnalysisRows},
        report::Report,
        rows::Format,
        summary::Summary,
    },
};

const EXAMPLES: &str = "\
Examples:
  mayan analyze puzzles
  mayan analyze pool.jsonl --format csv --no-search-cost > figures.csv
  mayan analyze puzzles --html report.html";

/// Beyond so many moves, `search_cost` is counted only on request.
const CHEAP_STEPS: usize = 5;

/// Print difficulty figures, or write them as a report
///
/// min_moves    the length of the shortest solution, or -1 if it is above n
/// solutions    how many shortest solutions there are
/// blind_bits   -log2 of the chance that min_moves random moves clear the board
/// tier         by blind_bits: easy below 6, medium below 11, hard below 16, then expert
/// search_cost  the moves that a plain contest search plays
/// winning      first moves that begin a shortest solution
/// tempting     first moves that clear blocks, but begin no shortest solution
/// quiet        the fewest moves that clear nothing in a shortest solution
/// cascade      the most waves that one move of a shortest solution sets off
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, verbatim_doc_comment)]
#[expect(clippy::doc_markdown, reason = "this is help text")]
pub struct Analyze {
    /// Puzzle files, JSONL files, sets, folders of .in files, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// The form of the rows [default: table; with --html, only its summary]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write a self-contained page with charts, boards and solutions; - is standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Count the search cost beyond five moves too, which can take very long
    #[arg(long)]
    search_cost: bool,

    /// Never count the search cost, by far the slowest figure
    #[arg(long, conflicts_with = "search_cost")]
    no_search_cost: bool,

    #[command(flatten)]
    limits: Limits,
}

impl Analyze {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let page = self.html.as_deref().map(Destination::new).transpose()?;
        let page_on_stdout = page.as_ref().is_some_and(Destination::is_stdout);
        ensure!(
            !(page_on_stdout && self.format.is_some()),
            "--html - and --format would both write to standard output"
        );
        let format = self.format.or(page.is_none().then_some(Format::Table));
        let mut findings = Findings {
            rows: format.map(AnalysisRows::new),
            summary: Summary::default(),
            report: page.as_ref().map(|_| Report::new(&self.paths)),
        };

        let pool = self.limits.pool(global, &self.limits.control());
        let costed_steps = match (self.search_cost, self.no_search_cost) {
            (true, _) => Puzzle::MAX_STEPS,
            (_, true) => 0,
            _ => CHEAP_STEPS,
        };
        let answered = format == Some(Format::Jsonl);
        let work = move |solver: &mut Solver, puzzle: &Puzzle| {
            let costed = puzzle.steps() <= costed_steps;
            Ok(Analysis {
                figures: solver.figures(puzzle)?,
                answer: answered.then(|| solver.answer(puzzle)).transpose()?,
                search_cost: costed.then(|| solver.search_cost(puzzle)).transpose()?,
            })
        };
        batch::run(self.paths, &pool, work, &mut findings)?;

        if let Some((page, report)) = page.zip(findings.report) {
            page.write(&report.render(&findings.summary, &pool)?)?;
        }
        let mut out = findings
            .rows
            .map_or_else(|| Ok(output::stdout()), AnalysisRows::finish)?;
        match format {
            Some(Format::Table) => writeln!(out)?,
            None if !page_on_stdout => {}
            _ => return Ok(Status::Done),
        }
        findings.summary.write_table(out)?;
        Ok(Status::Done)
    }
}

struct Findings {
    rows: Option<AnalysisRows>,
    summary: Summary,
    report: Option<Report>,
}

impl Findings {
    /// A report is still wanted when the rows have lost their reader.
    fn with_rows(
        &mut self,
        write: impl FnOnce(&mut AnalysisRows) -> io::Result<()>,
    ) -> io::Result<()> {
        match self.rows.as_mut().map_or(Ok(()), write) {
            Err(error) if output::is_closed_pipe(&error) && self.report.is_some() => {
                self.rows = None;
                Ok(())
            }
            written => written,
        }
    }
}

impl Sink<Analysis> for Findings {
    fn put(&mut self, entry: Entry, analysis: Analysis) -> anyhow::Result<()> {
        self.with_rows(|rows| rows.write(&entry, &analysis))?;
        self.summary.add(entry.puzzle(), &analysis.figures);
        if let Some(report) = &mut self.report {
            report.add(entry, analysis);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_rows(AnalysisRows::flush)
    }
}
