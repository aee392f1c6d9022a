//! `mayan census`

use std::io::Write;

use anyhow::{Context, bail, ensure};
use mayan_engine::Board;
use mayan_generator::Span;
use mayan_solver::{Census, CensusError, Class, Pool, Stopped};

use crate::{
    exit::Status,
    interrupt,
    options::{self, Global, SearchLimits},
    progress::Progress,
    render::{Field, Format, Rows},
};

const EXAMPLES: &str = "\
Examples:
  mayan census --blocks 3-12
  mayan census --counts 5,4,4
  mayan census --counts 4,4 --format jsonl | mayan show - --solution";

const MEMORY_HELP: &str =
    "Refuse a class that would take the process above this much memory [default: about 1024]";

/// Count every small board by the moves that it needs
///
/// A class is all the boards with given color counts. Boards that differ only in the names of
/// their colors count once, and mirror images count separately. Each class gets a row:
///
/// counts    the blocks of each color
/// boards    how many boards there are without a run
/// never     how many of them can never be cleared
/// deepest   the most moves that one of the rest needs
/// by_moves  how many need 1, 2, ... moves; a table shows this only with --counts
/// input     a puzzle that needs the most moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, verbatim_doc_comment)]
#[command(mut_arg("memory", |memory| memory.help(MEMORY_HELP)))]
#[command(group = clap::ArgGroup::new("classes").args(["blocks", "counts"]).required(true))]
#[expect(clippy::doc_markdown, reason = "this is help text")]
pub struct CensusCommand {
    /// Every class of so many blocks, such as 10 or 3-12
    #[arg(long, value_name = "RANGE", value_parser = blocks)]
    blocks: Option<Span>,

    /// One class, by the blocks of each color, such as 5,4,4
    #[arg(long, value_name = "COUNTS")]
    counts: Option<Class>,

    /// The form of the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    limits: SearchLimits,
}

impl CensusCommand {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let pool = self.limits.pool(global);
        let mut classes = Vec::from_iter(self.counts);
        ensure_memory(&classes, &pool, global)?;
        for blocks in self.blocks.into_iter().flat_map(Span::range) {
            let of_size: Vec<Class> = Class::with_blocks(blocks).collect();
            ensure_memory(&of_size, &pool, global)?;
            classes.extend(of_size);
        }

        interrupt::cancel_on_signal(pool.control());
        let mut rows = start_rows(self.format, &classes);
        let mut by_moves = Vec::new();
        for &class in &classes {
            let census = count(class, &pool)?;
            if census.boards() == 0 {
                ensure!(
                    self.counts.is_none(),
                    "the class {class} has no boards: its blocks make a run however they are placed"
                );
                continue;
            }
            rows.write(row(self.format, &census)?)?;
            rows.flush()?;
            by_moves = census.by_moves().to_vec();
        }
        let mut out = rows.finish()?;
        if self.counts.is_some() && self.format == Format::Table {
            writeln!(out)?;
            let mut lengths = Rows::to(out, Format::Table, ["moves", "boards"]);
            for (moves, boards) in (1..).zip(by_moves) {
                lengths.write([Field::number(moves), Field::number(boards)])?;
            }
            lengths.finish()?;
        }
        Ok(Status::Done)
    }
}

/// Parses a range of block counts, and closes an open end.
fn blocks(text: &str) -> anyhow::Result<Span> {
    const MAX: usize = Board::WIDTH * Board::HEIGHT;
    let span: Span = text.parse()?;
    let max = Some(span.max()).filter(|&max| max != usize::MAX);
    let range = span.min()..=max.unwrap_or(MAX);
    let is_allowed = |blocks| (3..=MAX).contains(blocks);
    ensure!(
        is_allowed(range.start()) && is_allowed(range.end()),
        "expected 3 to {MAX} blocks"
    );
    Ok(range.into())
}

/// Refuses `classes` if some are too large, with what the largest needs.
fn ensure_memory(classes: &[Class], pool: &Pool, global: Global) -> anyhow::Result<()> {
    let too_large = |&class| match Census::check_memory(class, pool) {
        Err(CensusError::TooLarge { needed, .. }) => Some((needed, class)),
        _ => None,
    };
    let Some((needed, class)) = classes.iter().filter_map(too_large).max() else {
        return Ok(());
    };
    let megabytes = options::process_megabytes(needed, global);
    let need = format!(
        "the class {class}, of {} blocks, needs {megabytes} MB",
        class.blocks()
    );
    let most = Census::MAX_MEMORY;
    if needed > u128::from(most) {
        bail!("{need}, and a census can use {} MB at most", most >> 20);
    }
    bail!("{need}; allow that with --memory {megabytes}")
}

fn count(class: Class, pool: &Pool) -> anyhow::Result<Census> {
    let progress = Progress::new("percent", Some(100), None);
    progress.set_message(&format!("class {class}"));
    let counted = Census::with_progress(class, pool, |done, total| {
        progress.set(100 * done / total, None);
    });
    drop(progress);
    match counted {
        Err(CensusError::Stopped(Stopped::Cancelled)) => interrupt::exit("interrupted"),
        Err(CensusError::Stopped(stopped)) => Err(anyhow::Error::new(stopped)),
        counted => counted.map_err(anyhow::Error::new),
    }
    .with_context(|| format!("class {class}"))
}

/// A table leaves `by_moves` out, which alone can be wider than a terminal.
fn start_rows(format: Format, classes: &[Class]) -> Rows {
    let names = ["counts", "boards", "never", "deepest", "by_moves", "input"];
    let is_shown = |&name: &&str| format != Format::Table || name != "by_moves";
    let widest = classes.iter().map(|class| class.to_string().len()).max();
    Rows::new(format, names.into_iter().filter(is_shown))
        .with_width("counts", widest.unwrap_or(0))
        .with_width("boards", 9)
        .with_width("never", 8)
}

fn row(format: Format, census: &Census) -> serde_json::Result<Vec<Field>> {
    let (class, deepest) = (census.class(), census.deepest());
    let input = census.board(deepest, 0);
    let input = input.map_or_else(String::new, |board| format!("{deepest}\n{board}"));
    let boards = Field::number(census.boards());
    let (never, deepest) = (Field::number(census.never()), Field::number(deepest));
    Ok(if format == Format::Table {
        // A puzzle on one line is still valid input.
        let input = Field::text(input.trim_end().replace('\n', "  "));
        vec![Field::text(class), boards, never, deepest, input]
    } else {
        let counts = Field::json(&class.counts().collect::<Vec<_>>())?;
        let by_moves = Field::json(&census.by_moves())?;
        vec![counts, boards, never, deepest, by_moves, Field::text(input)]
    })
}
