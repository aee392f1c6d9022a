//! `mayan analyze`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use mayan_datasets::{
    input::Entry,
    pages::{Analysis, Column, Report, Summary},
};
use mayan_engine::{Answer, Puzzle};
use mayan_solver::Solver;

use crate::{
    batch,
    exit::Status,
    markup_file::MarkupFile,
    options::{Global, SearchLimits},
    output, progress,
    render::{
        Format,
        analysis::{AnalysisRows, write_summary},
    },
};

const EXAMPLES: &str = "\
Examples:
  mayan analyze puzzles
  mayan analyze pool.jsonl --format csv --no-search-cost > figures.csv
  mayan analyze puzzles --html report.html";

/// Beyond so many moves, `search_cost` is counted only on request.
const CHEAP_STEPS: usize = 5;

const ABOUT: &str = "Print difficulty figures, or write them as a report";

fn long_about() -> String {
    let line = |it: Column| format!("\n{:<12} {}", it.heading(), it.meaning());
    format!(
        "{ABOUT}\n{}",
        Column::for_people().map(line).collect::<String>()
    )
}

#[derive(clap::Args)]
#[command(about = ABOUT, long_about = long_about(), after_help = EXAMPLES)]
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

    /// Let --html replace a file that is not an earlier page or picture
    #[arg(long, requires = "html")]
    force: bool,

    /// Count the search cost beyond five moves too, which can take very long
    #[arg(long)]
    search_cost: bool,

    /// Never count the search cost, by far the slowest figure
    #[arg(long, conflicts_with = "search_cost")]
    no_search_cost: bool,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Analyze {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let open = |path| MarkupFile::new(path, self.force);
        let page = self.html.as_deref().map(open).transpose()?;
        let page_on_stdout = page.as_ref().is_some_and(MarkupFile::is_stdout);
        ensure!(
            !(page_on_stdout && self.format.is_some()),
            "--html - and --format would both write to standard output"
        );
        let format = self.format.or(page.is_none().then_some(Format::Table));
        let mut outputs = Outputs {
            rows: format.map(AnalysisRows::new),
            summary: Summary::default(),
            report: page.as_ref().map(|_| Report::new(&self.paths)),
        };

        let pool = self.limits.pool(global);
        let costed_steps = match (self.search_cost, self.no_search_cost) {
            (true, _) => Puzzle::MAX_STEPS,
            (_, true) => 0,
            _ => CHEAP_STEPS,
        };
        let answered = format == Some(Format::Jsonl);
        let work = move |solver: &mut Solver, puzzle: &Puzzle| {
            let costed = puzzle.steps() <= costed_steps;
            let analysis = Analysis {
                puzzle: *puzzle,
                figures: solver.figures(puzzle)?,
                search_cost: costed.then(|| solver.search_cost(puzzle)).transpose()?,
            };
            let answer = answered.then(|| solver.answer(puzzle)).transpose()?;
            Ok((analysis, answer))
        };
        let (flush, write) = (Outputs::flush, Outputs::put);
        batch::run(self.paths, &pool, work, &mut outputs, flush, write)?;

        if let Some((page, report)) = page.zip(outputs.report) {
            let html = report.render(
                &outputs.summary,
                &mut progress::watched("boards", &pool, drop),
            );
            page.write(&html.context("the report is unfinished")?)?;
        }
        let mut out = (outputs.rows).map_or_else(|| Ok(output::stdout()), |it| it.rows.finish())?;
        match format {
            Some(Format::Table) => writeln!(out)?,
            None if !page_on_stdout => {}
            _ => return Ok(Status::Done),
        }
        write_summary(out, &outputs.summary)?;
        Ok(Status::Done)
    }
}

struct Outputs {
    rows: Option<AnalysisRows>,
    summary: Summary,
    report: Option<Report>,
}

impl Outputs {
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

    fn put(&mut self, entry: &Entry, found: (Analysis, Option<Answer>)) -> anyhow::Result<()> {
        let (analysis, answer) = found;
        self.with_rows(|rows| rows.write(entry, &analysis, answer))?;
        self.summary.add(entry.puzzle(), &analysis.figures);
        if let Some(report) = &mut self.report {
            report.add(entry, analysis);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_rows(|it| it.rows.flush())
    }
}
