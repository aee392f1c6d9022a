//! The HTML report: one page that needs no network, and prints as a puzzle booklet.

mod card;
mod charts;
mod factors;
mod sample;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use mayan_engine::PuzzleId;
use mayan_solver::{Bits, Count, Stopped};
use minijinja::{Value, context};

use self::{card::Card, charts::Charts, factors::Factors, sample::Sampler};
use super::{
    Analysis, Column, Summary,
    summary::STARS,
    web::{self, Level, Page, shortened},
};
use crate::{
    input::Entry,
    io::{grouped, is_stdio},
    set::{Run, Set, shell_word},
};

const PAGE: Page = Page {
    template: "report.html",
    styles: &[include_str!("screen.css"), include_str!("print.css")],
    scripts: &[
        include_str!("card.js"),
        include_str!("table.js"),
        include_str!("picks.js"),
        include_str!("booklet.js"),
        include_str!("report.js"),
    ],
};

const MOST_SEEDS: usize = 10;
const MOST_PATHS: usize = 10;
/// The most winning moves that the hints of all boards list together. It keeps a page under 5 MB.
const PAGE_MOVES: usize = 150_000;

/// Gathers what a report shows, in memory that doesn't grow with the number of puzzles.
#[derive(Debug, Default)]
pub struct Report {
    title: String,
    seeds: BTreeSet<String>,
    source: Option<String>,
    unique: u64,
    charts: Charts,
    factors: Factors,
    sampler: Sampler,
}

impl Report {
    /// A report on the puzzles at `paths`.
    pub fn new(paths: &[PathBuf]) -> Self {
        let seeds = paths.iter().filter_map(|path| seed(path));
        let seeds = seeds.take(MOST_SEEDS).collect();
        Self {
            title: web::title(paths),
            seeds,
            source: source(paths),
            ..Self::default()
        }
    }

    pub fn add(&mut self, entry: &Entry, analysis: Analysis) {
        self.unique += u64::from(analysis.figures.solutions() == Count::from(1));
        self.charts.add(entry.puzzle(), &analysis.figures);
        self.factors.add(entry.puzzle(), &analysis.figures);
        self.sampler.add(entry, analysis);
    }

    /// Solves the puzzles that are drawn, and gives the page.
    pub fn render(self, summary: &Summary, run: &mut Run) -> Result<String, Stopped> {
        let (chosen, selection) = self.sampler.finish();
        let puzzles = chosen.iter().map(|it| it.analysis.puzzle);
        let puzzles = puzzles.map(|it| (PuzzleId::of(&it).to_string(), it));
        let levels = Level::all(puzzles.collect(), PAGE_MOVES, run)?;
        let (total, mut cards) = (chosen.len() as u64, Vec::new());
        let card = |solver: &mut _, (one, level)| Card::of(solver, &one, level);
        for card in run.pool.map(chosen.into_iter().zip(levels), card) {
            cards.push(card?);
            run.progress(cards.len() as u64, total);
        }
        Ok(PAGE.render(context! {
            title => self.title,
            seeds => self.seeds,
            source => self.source,
            tiles => tiles(summary, self.unique),
            ratings => STARS,
            summary => summary.lines(grouped),
            charts => self.charts.draw(),
            factors => self.factors.draw(),
            selection,
            columns => columns(),
            puzzles => cards,
        }))
    }
}

/// `paths` as the words of a command, if they are few and can be read again.
fn source(paths: &[PathBuf]) -> Option<String> {
    let word = |path: &PathBuf| {
        let text = path.to_str().filter(|_| path.is_file() || path.is_dir())?;
        let folder = if text.starts_with('-') { "./" } else { "" };
        (!is_stdio(path)).then(|| shell_word(&format!("{folder}{text}")))
    };
    let words: Option<Vec<_>> = paths.iter().map(word).collect();
    Some(words.filter(|it| it.len() <= MOST_PATHS)?.join(" "))
}

/// The seed of the set at `path`, if it is one and has one.
fn seed(path: &Path) -> Option<String> {
    let set = Set::open(path).ok()?;
    Some(shortened(set.manifest().seed()?.as_str()))
}

/// The headline figures.
fn tiles(summary: &Summary, unique: u64) -> [(&'static str, String); 7] {
    let bits = |bits: Option<Bits>| bits.map_or("–".into(), |bits| bits.to_string());
    let steps = match summary.steps() {
        Some((least, most)) if least < most => format!("{least}–{most}"),
        Some((steps, _)) => steps.to_string(),
        None => "–".into(),
    };
    let [greedy, lookahead] = summary.all().win_rates();
    [
        ("Puzzles", grouped(summary.all().puzzles())),
        ("Moves", steps),
        ("Median player bits", bits(summary.all().median_bits())),
        ("Most player bits", bits(summary.all().most_bits())),
        ("Greedy wins", greedy),
        ("Lookahead wins", lookahead),
        ("With one solution", grouped(unique)),
    ]
}

/// The columns of the sortable table. Stars and ids lead, since a phone shows only the first few.
fn columns() -> Vec<Value> {
    let figures = Column::for_people().map(|it| (it.name(), it.heading(), it.meaning()));
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by_key(|&(name, ..)| match name {
        "stars" => 0,
        "id" => 1,
        "steps" => 2,
        "player_bits" => 3,
        "solutions" => 4,
        _ => 5,
    });
    let number = ("number", "#", "The puzzle’s place in the input.");
    let file = ("file", "file", "Its file, and the line unless it is 1.");
    let all = [number].into_iter().chain(figures).chain([file]);
    all.map(|(name, heading, meaning)| {
        let numeric = !matches!(name, "number" | "stars" | "kind" | "tier" | "id" | "file");
        let label = heading.replace('_', " ").replace("steps", "moves");
        context! { name, label, meaning, numeric }
    })
    .collect()
}
