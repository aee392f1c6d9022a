//! `mayan show`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use mayan_datasets::{
    input::{Entry, PuzzleId},
    io::Shown,
    pages::{Frame, Picture, Playback},
};
use mayan_solver::Solver;

use crate::{
    batch::unknown,
    exit::Status,
    inputs,
    markup_file::MarkupFile,
    options::{Global, SearchLimits},
    output::{self, BOLD, counted, paint, printable},
    progress::Progress,
    render::terminal,
};

const EXAMPLES: &str = "\
Examples:
  mayan show mayan.in --solution
  mayan show puzzles --id m1450691c6dd05bd8
  mayan show mayan.in --solution --svg solution.svg";

/// The most puzzles in one SVG file.
const PICTURE_LIMIT: usize = 100;

/// A puzzle is rated if it has at most so many moves, or at most so many blocks.
const QUICK_STEPS: usize = 7;
const QUICK_BLOCKS: usize = 12;

/// Draw boards and their solutions, in the terminal or as SVG
///
/// In the terminal, `[3>` is dragged right, `<3]` is dragged left, and `*3*` vanishes.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    /// A puzzle file, a JSONL file, a set, a folder of .in files, or - for standard input
    path: PathBuf,

    /// Draw only the puzzle with this id, as `analyze` prints it
    #[arg(long)]
    id: Option<PuzzleId>,

    /// Play the answer, wave by wave
    #[arg(long)]
    solution: bool,

    /// Write a picture to FILE in place of the drawing; - is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Let --svg replace a file that is not an earlier picture or page
    #[arg(long, requires = "svg")]
    force: bool,

    #[command(flatten)]
    limits: SearchLimits,
}

type Entries = Box<dyn Iterator<Item = anyhow::Result<Entry>>>;

impl Show {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let entries = self.entries()?;
        let mut solver = self.limits.pool(global).solver();
        match &self.svg {
            Some(path) => self.write_picture(path, entries, &mut solver)?,
            None => self.draw(entries, &mut solver)?,
        }
        Ok(Status::Done)
    }

    fn entries(&self) -> anyhow::Result<Entries> {
        let mut entries = inputs::puzzles(&[&self.path])?.map(|entry| Ok(entry?));
        let Some(id) = self.id else {
            return Ok(Box::new(entries));
        };
        let found = entries
            .find(|entry| !matches!(entry, Ok(entry) if entry.id() != id))
            .with_context(|| format!("{}: no puzzle has the id {id}", self.path.shown()))?;
        Ok(Box::new([found].into_iter()))
    }

    fn draw(&self, entries: Entries, solver: &mut Solver) -> anyhow::Result<()> {
        let mut out = output::stdout();
        for (index, entry) in entries.enumerate() {
            let entry = entry?;
            let Frame { title, note, .. } = Frame::start(entry.puzzle());
            let gap = if index == 0 { "" } else { "\n" };
            let place = entry.place();
            let name = paint(BOLD, printable(&place));
            writeln!(out, "{gap}{name}  {}\n{title}: {note}", entry.id())?;
            writeln!(out, "{}\n", rating(solver, &entry)?)?;
            write!(out, "{}", terminal::board(&entry.puzzle().board()))?;
            out.flush()?;
            if self.solution {
                let Playback { remark, frames } = play(solver, &entry)?;
                if let Some(remark) = remark {
                    let end = frames.first().map_or(".", |_| ", but in fewer:");
                    writeln!(out, "\nThe answer is -1. {remark}{end}")?;
                }
                if !frames.is_empty() {
                    write!(out, "\n{}", terminal::frames(&frames))?;
                }
                out.flush()?;
            }
        }
        Ok(())
    }

    fn write_picture(
        &self,
        svg: &Path,
        entries: Entries,
        solver: &mut Solver,
    ) -> anyhow::Result<()> {
        let entries: Vec<_> = entries.take(PICTURE_LIMIT + 1).collect::<Result<_, _>>()?;
        let path = self.path.shown();
        ensure!(
            (1..=PICTURE_LIMIT).contains(&entries.len()),
            "{path}: a picture holds 1 to {PICTURE_LIMIT} puzzles; \
             pick one with --id, or use `mayan analyze --html`"
        );
        let file = MarkupFile::new(svg, self.force)?;
        let title = format!("{} from {path}", counted(entries.len(), "Mayan puzzle"));
        let puzzles: Vec<_> = entries.iter().map(|entry| *entry.puzzle()).collect();
        let picture = if self.solution {
            let playbacks = entries.iter().map(|entry| play(solver, entry));
            Picture::of_solutions(title, &puzzles, playbacks.collect::<Result<_, _>>()?)
        } else {
            Picture::of_boards(title, &puzzles)
        };
        file.write(&picture.to_string())
    }
}

/// The line on a puzzle's difficulty. A board is drawn at once, so one that may take long has none.
fn rating(solver: &mut Solver, entry: &Entry) -> anyhow::Result<String> {
    let puzzle = entry.puzzle();
    if puzzle.steps() > QUICK_STEPS && puzzle.board().blocks() > QUICK_BLOCKS {
        return Ok("Not rated, since that may take long; `mayan analyze` does it".into());
    }
    let figures = solver.figures(puzzle).with_context(|| unknown(entry))?;
    Ok(match (figures.stars(), figures.player_bits()) {
        (0, _) => "No stars: it is unsolvable".into(),
        (stars, bits) => format!("{}, {bits} player bits", counted(stars, "star")),
    })
}

fn play(solver: &mut Solver, entry: &Entry) -> anyhow::Result<Playback> {
    let _progress = Progress::new("puzzles", None, Some(solver.control()));
    Playback::of(solver, entry.puzzle()).with_context(|| unknown(entry))
}
