//! `mayan select`

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use mayan_datasets::{
    input::{IdList, PuzzleId},
    io::{Shown, is_stdio},
    set::{Destination, Figure, Selection},
};

use crate::{
    exit::Status,
    inputs,
    options::{Global, LayoutOptions, SearchLimits, named},
    output::{self, counted},
    set_run,
};

const EXAMPLES: &str = "\
Examples:
  mayan select pool --sort player_bits --spread 50 --out levels
  mayan select pool --ids favorites.txt --out chosen
  mayan select pool --sort search_cost --reverse --format jsonl --out slowest-first";

/// Make a set from existing puzzles
///
/// Duplicates are dropped, and every chosen puzzle is solved afresh.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Select {
    /// Puzzle files, JSONL files, sets or folders, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// The folder for the set
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Take the puzzles with the ids in this file, in its order: a list, or rows of `mayan analyze`
    #[arg(long, value_name = "FILE")]
    ids: Option<PathBuf>,

    /// Order by this figure, smallest first
    #[arg(long, value_name = "FIGURE", value_parser = named::<Figure>())]
    sort: Option<Figure>,

    /// Turn the order around
    #[arg(long)]
    reverse: bool,

    /// Take N puzzles evenly across the order, which is by blind bits unless --sort is given
    #[arg(long, value_name = "N")]
    spread: Option<NonZeroUsize>,

    #[command(flatten)]
    layout: LayoutOptions,

    /// Replace an earlier set; only the files that its manifest lists are deleted
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Select {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let readers = self.paths.iter().chain(&self.ids);
        ensure!(
            readers.filter(|path| is_stdio(path)).count() < 2,
            "standard input can be read only once"
        );
        let mut selection = Selection::new()
            .with_layout(self.layout.layout()?)
            .with_reverse(self.reverse);
        if let Some(path) = &self.ids {
            selection = selection.with_ids(read_ids(path)?);
        }
        if let Some(figure) = self.sort {
            selection = selection.sorted_by(figure);
        }
        if let Some(puzzles) = self.spread {
            selection = selection.with_spread(puzzles);
        }
        let input = inputs::puzzles(&self.paths)?;
        let destination = Destination::new(&self.out).with_force(self.force);
        set_run::write_set(&self.out, &self.limits.pool(global), |mut run| {
            selection.write(input, &destination, &mut run)
        })
    }
}

fn read_ids(path: &Path) -> anyhow::Result<Vec<PuzzleId>> {
    let list = IdList::read(path)?;
    if let Some(first) = list.commented().first() {
        let (path, lines) = (list.path().shown(), counted(list.commented().len(), "line"));
        output::warning(format_args!(
            "{path}: left out {lines} with an id, from line {first} on: a line that starts with # is a comment"
        ));
    }
    Ok(list.ids().to_vec())
}
