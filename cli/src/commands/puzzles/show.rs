//! `mayan show`

use std::{io::Write, path::PathBuf};

use anyhow::{Context, ensure};
use mayan_datasets::input::{Entry, Input, PuzzleId};
use mayan_solver::Solver;

use super::batch::unknown;
use crate::{
    destination::Destination,
    exit::Status,
    options::{Global, Limits},
    output::{self, BOLD, counted, paint, printable},
    progress::Progress,
    render::{
        analysis::place,
        frame::{Frame, Playback},
        svg::{Picture, Strip},
        terminal,
    },
};

const EXAMPLES: &str = "\
Examples:
  mayan show mayan.in --solution
  mayan show puzzles --id m1450691c6dd05bd8
  mayan show mayan.in --solution --svg solution.svg";

/// The most puzzles in one SVG file.
const PICTURE_LIMIT: usize = 100;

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

    #[command(flatten)]
    limits: Limits,
}

type Entries = Box<dyn Iterator<Item = anyhow::Result<Entry>>>;

impl Show {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let destination = self.svg.as_deref().map(Destination::new).transpose()?;
        let entries = self.entries()?;
        let mut solver = self.limits.pool(global, &self.limits.control()).solver();
        match destination {
            Some(destination) => destination.write(&self.picture(entries, &mut solver)?)?,
            None => self.draw(entries, &mut solver)?,
        }
        Ok(Status::Done)
    }

    fn entries(&self) -> anyhow::Result<Entries> {
        let mut entries = Input::open(&self.path)?.map(|entry| Ok(entry?));
        let Some(id) = self.id else {
            return Ok(Box::new(entries));
        };
        let found = entries
            .find(|entry| !matches!(entry, Ok(entry) if entry.id() != id))
            .with_context(|| format!("{}: no puzzle has the id {id}", self.path.display()))?;
        Ok(Box::new([found].into_iter()))
    }

    fn draw(&self, entries: Entries, solver: &mut Solver) -> anyhow::Result<()> {
        let mut out = output::stdout();
        for (index, entry) in entries.enumerate() {
            let entry = entry?;
            let Frame { title, note, .. } = Frame::start(entry.puzzle());
            let gap = if index == 0 { "" } else { "\n" };
            let place = place(&entry);
            let name = paint(BOLD, printable(&place));
            writeln!(out, "{gap}{name}  {}\n{title}: {note}\n", entry.id())?;
            write!(out, "{}", terminal::board(&entry.puzzle().board()))?;
            out.flush()?;
            if self.solution {
                let Playback { remark, frames } = play(solver, &entry)?;
                if let Some(remark) = remark {
                    let end = if frames.is_empty() {
                        "."
                    } else {
                        ", but in fewer:"
                    };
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

    fn picture(&self, entries: Entries, solver: &mut Solver) -> anyhow::Result<String> {
        let entries: Vec<_> = entries.take(PICTURE_LIMIT + 1).collect::<Result<_, _>>()?;
        let path = self.path.display();
        ensure!(
            (1..=PICTURE_LIMIT).contains(&entries.len()),
            "{path}: a picture holds 1 to {PICTURE_LIMIT} puzzles; \
             pick one with --id, or use `mayan analyze --html`"
        );
        let several = entries.len() > 1;
        let strips = if self.solution {
            let strips = entries.iter().map(|entry| strip(solver, entry, several));
            strips.collect::<Result<_, _>>()?
        } else {
            let frames = entries.iter().map(|entry| start(entry, several)).collect();
            let heading = None;
            vec![Strip { heading, frames }]
        };
        let title = format!("{} from {path}", counted(entries.len(), "Mayan puzzle"));
        Ok(Picture::new(&title, &strips).to_string())
    }
}

fn play(solver: &mut Solver, entry: &Entry) -> anyhow::Result<Playback> {
    let _progress = Progress::searching("puzzles", None, solver.control());
    Playback::of(solver, entry.puzzle()).with_context(|| unknown(entry))
}

/// The starting board, with its id if it is one of `several`.
fn start(entry: &Entry, several: bool) -> Frame {
    let mut frame = Frame::start(entry.puzzle());
    if several {
        frame.note = entry.id().to_string();
    }
    frame
}

fn strip(solver: &mut Solver, entry: &Entry, several: bool) -> anyhow::Result<Strip> {
    let Playback { remark, mut frames } = play(solver, entry)?;
    if remark.is_some() {
        let mut unsolved = Frame::start(entry.puzzle());
        unsolved.note = "the answer is -1".into();
        frames.insert(0, unsolved);
    }
    let heading = several.then(|| entry.id().to_string());
    Ok(Strip { heading, frames })
}
