//! `mayan play`

use std::{env, path::PathBuf};

use anyhow::{Context, ensure};
use mayan_datasets::{io::Shown, pages::Game, score::Language};
use mayan_engine::Puzzle;

use crate::{
    exit::Status,
    inputs,
    markup_file::MarkupFile,
    options::{Global, SearchLimits, named},
    output::{self, counted},
    progress,
};

const EXAMPLES: &str = "\
Examples:
  mayan play puzzles
  mayan play puzzles --out game.html --lang zh
  mayan score puzzles mayan-attempts.jsonl";

/// Open puzzles as a game in the browser
///
/// The game is one page that needs no network or server, so it can be sent as a file. A player can
/// download their attempts, and `mayan score` reads those.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// The levels, in order: a set, a JSONL file, a puzzle file or a folder, or - for standard input
    path: PathBuf,

    /// Only write the page, to this file; - is standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Let --out replace a file that is not an earlier page or picture
    #[arg(long, requires = "out")]
    force: bool,

    /// Only this split of the set
    #[arg(long, value_name = "NAME")]
    split: Option<String>,

    /// The language that the game starts in [default: the browser's]
    #[arg(long, ignore_case = true, value_parser = named::<Language>())]
    lang: Option<Language>,

    #[command(flatten)]
    limits: SearchLimits,
}

impl Play {
    pub fn run(self, global: Global) -> anyhow::Result<Status> {
        let open = |path| MarkupFile::new(path, self.force);
        let out = self.out.as_deref().map(open).transpose()?;
        let (puzzles, pool) = (self.puzzles()?, self.limits.pool(global));
        let game = Game::new(puzzles, &mut progress::watched("levels", &pool, drop));
        let game = game.context("the game is unfinished")?;
        if let all @ [first, ..] = &game.incomplete_levels()[..] {
            output::warning(format_args!(
                "the hints of {} are incomplete (the first is level {first}), since there are too \
                 many ways to win. The game says so wherever it has no hint",
                counted(all.len(), "level")
            ));
        }

        let page = game.render(&self.path, self.lang);
        if let Some(out) = out {
            out.write(&page)?;
        } else {
            // The same levels get the same name, since some browsers keep progress by the file.
            let path = env::temp_dir().join(format!("mayan-{}.html", game.key()));
            MarkupFile::new(&path, false)?.write(&page)?;
            let opened = match env::var("BROWSER") {
                Ok(browser) if !browser.is_empty() => open::with(&path, browser),
                _ => open::that(&path),
            };
            ensure!(
                opened.is_ok(),
                "cannot start a browser; open {} in one",
                path.shown()
            );
        }
        Ok(Status::Done)
    }

    fn puzzles(&self) -> anyhow::Result<Vec<(String, Puzzle)>> {
        let (mut puzzles, mut all) = (Vec::new(), 0);
        inputs::each_to_pose(&self.path, self.split.as_deref(), |id, puzzle| {
            all += 1;
            puzzles.extend((all <= Game::MAX_LEVELS).then_some((id, *puzzle)));
            Ok(())
        })?;
        if all > puzzles.len() {
            output::warning(format_args!(
                "the game has only the first {} of {all} puzzles; `mayan select` chooses others",
                puzzles.len()
            ));
        }
        Ok(puzzles)
    }
}
