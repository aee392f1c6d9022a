//! The game: one page that needs no network.

use std::path::Path;

use mayan_engine::{Puzzle, fingerprint};
use mayan_solver::Stopped;
use minijinja::context;

use super::web::{self, Level, Page};
use crate::{language::Language, set::Run};

const PAGE: Page = Page {
    template: "game.html",
    styles: &[include_str!("game.css")],
    scripts: &[include_str!("progress.js"), include_str!("game.js")],
};

/// The most winning moves that the hints list. Each takes up to ten bytes.
const PAGE_MOVES: usize = 600_000;

/// Puzzles as levels, in their order.
#[derive(Debug)]
pub struct Game {
    levels: Vec<Level>,
    /// It names the player's progress in the browser, so it is the same for the same levels.
    key: String,
}

impl Game {
    /// The most levels that a page should have.
    pub const MAX_LEVELS: usize = 1000;

    /// Works out the hints for `puzzles`, each of which has the id for its attempts.
    pub fn new(puzzles: Vec<(String, Puzzle)>, run: &mut Run) -> Result<Self, Stopped> {
        let texts = puzzles.iter().map(|(id, puzzle)| format!("{id}\n{puzzle}"));
        let key = format!("{:016x}", fingerprint(&texts.collect::<String>()));
        let levels = Level::all(puzzles, PAGE_MOVES, run)?;
        Ok(Self { levels, key })
    }

    /// The same text for the same levels, and another for others.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The numbers, from 1, of the levels that can be won in too many ways to list.
    pub fn incomplete_levels(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.levels);
        let incomplete = numbered.filter(|(_, level)| !level.is_complete);
        incomplete.map(|(number, _)| number).collect()
    }

    /// The page, named after the last part of `path`. Without a `language`, it takes the browser's.
    pub fn render(&self, path: &Path, language: Option<Language>) -> String {
        // The page is sent to others, who have no use for the folders that it came from.
        let name = path.file_name().unwrap_or(path.as_os_str());
        PAGE.render(context! {
            title => web::title(&[name.into()]),
            game => context! { key => self.key, language => language.map(Language::name), levels => self.levels },
        })
    }
}
