//! The HTML report: one page that needs no network, and prints as a puzzle booklet.

mod card;
mod charts;
mod sample;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use mayan_engine::Color;
use mayan_solver::{Bits, Count, Stopped};
use minijinja::{Value, context};

use self::{card::Card, charts::Charts, sample::Sampler};
use super::{Analysis, Column, Summary, palette, summary::STARS, templates};
use crate::{
    input::Entry,
    io::{Shown, grouped, printable},
    set::{Run, Set},
};

const MOST_SEEDS: usize = 10;

/// Gathers what a report shows, in memory that doesn't grow with the number of puzzles.
#[derive(Debug, Default)]
pub struct Report {
    title: String,
    seeds: BTreeSet<String>,
    unique: u64,
    charts: Charts,
    sampler: Sampler,
}

impl Report {
    /// A report on the puzzles at `paths`.
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut names = paths.iter().map(|path| match path.to_str() {
            Some("-") => "standard input".into(),
            _ => shortened(&path.shown()),
        });
        let title = match paths.len() {
            ..=3 => names.collect::<Vec<_>>().join(", "),
            all => format!("{} and {} more", names.next().unwrap_or_default(), all - 1),
        };
        let seeds = paths.iter().filter_map(|path| seed(path));
        let seeds = seeds.take(MOST_SEEDS).collect();
        Self {
            title,
            seeds,
            ..Self::default()
        }
    }

    pub fn add(&mut self, entry: &Entry, analysis: Analysis) {
        self.unique += u64::from(analysis.figures.solutions() == Count::from(1));
        self.charts.add(entry.puzzle(), &analysis.figures);
        self.sampler.add(entry, analysis);
    }

    /// Solves the puzzles that are drawn, and gives the page.
    pub fn render(self, summary: &Summary, run: &mut Run) -> Result<String, Stopped> {
        let (chosen, selection) = self.sampler.finish();
        let (total, mut cards) = (chosen.len() as u64, Vec::new());
        for card in (run.pool).map(chosen.into_iter(), |solver, one| Card::of(solver, &one)) {
            cards.push(card?);
            run.progress(cards.len() as u64, total);
        }
        let facts = context! {
            title => self.title,
            seeds => self.seeds,
            tiles => tiles(summary, self.unique),
            ratings => STARS,
            summary => summary.lines(grouped),
            charts => self.charts.draw(),
            selection,
            columns => columns(),
            palette => Color::all().map(palette::web).collect::<Vec<_>>(),
            puzzles => cards,
        };
        Ok(templates::render("page.html", &facts))
    }
}

/// The seed of the set at `path`, if it is one and has one.
fn seed(path: &Path) -> Option<String> {
    let set = Set::open(path).ok()?;
    Some(shortened(set.manifest().seed()?.as_str()))
}

/// The headline figures.
fn tiles(summary: &Summary, unique: u64) -> [(&'static str, String); 5] {
    let bits = |bits: Option<Bits>| bits.map_or("–".into(), |bits| format!("{bits} player bits"));
    let steps = match summary.steps() {
        Some((least, most)) if least < most => format!("{least}–{most}"),
        Some((steps, _)) => steps.to_string(),
        None => "–".into(),
    };
    [
        ("Puzzles", grouped(summary.all().puzzles())),
        ("Moves", steps),
        ("Median difficulty", bits(summary.all().median_bits())),
        ("Hardest", bits(summary.all().most_bits())),
        ("With one solution", grouped(unique)),
    ]
}

/// The columns of the sortable table. Difficulty leads, since a phone shows only the first few.
fn columns() -> Vec<Value> {
    let figures = Column::for_people().map(|it| (it.name(), it.heading(), it.meaning()));
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by_key(|&(name, ..)| match name {
        "stars" => 0,
        "player_bits" => 1,
        "steps" | "solutions" => 2,
        "id" => 4,
        _ => 3,
    });
    let number = ("number", "#", "The puzzle’s place in the input.");
    let file = ("file", "file", "Its file, and the line unless it is 1.");
    let all = [number].into_iter().chain(figures).chain([file]);
    all.map(|(name, heading, meaning)| {
        let numeric = !matches!(name, "number" | "stars" | "kind" | "tier" | "id" | "file");
        context! { name, label => heading.replace('_', " "), meaning, numeric }
    })
    .collect()
}

/// The end of a name that may be of any length.
fn shortened(name: &str) -> String {
    const KEPT: usize = 100;
    let name = printable(name);
    match name.char_indices().nth_back(KEPT - 1) {
        Some((start, _)) if start > 0 => format!("…{}", &name[start..]),
        _ => name.into_owned(),
    }
}
