//! The HTML report: one page that needs no network, and prints as a puzzle booklet.

mod card;
mod charts;
mod selection;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::Context;
use indicatif::HumanCount;
use mayan_datasets::{input::Entry, set::Set};
use mayan_engine::Color;
use mayan_solver::{Bits, Count, Pool, Tier};
use minijinja::{Environment, UndefinedBehavior, Value, context};

use self::{card::Card, charts::Charts, selection::Selection};
use super::{
    analysis::{Analysis, COLUMNS},
    palette,
    summary::Summary,
};
use crate::{output::printable, progress::Progress};

/// The page is escaped as HTML because of its name; the other parts hold no variables.
const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("page.html")),
    ("screen.css", include_str!("screen.css")),
    ("board.css", include_str!("board.css")),
    ("print.css", include_str!("print.css")),
    ("report.js", include_str!("report.js")),
];

const MOST_SEEDS: usize = 10;

/// Gathers what a report shows, in memory that doesn't grow with the number of puzzles.
pub struct Report {
    title: String,
    seeds: BTreeSet<String>,
    unique: u64,
    charts: Charts,
    selection: Selection,
}

impl Report {
    /// A report on the puzzles at `paths`.
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut names = paths.iter().map(|path| match path.to_str() {
            Some("-") => "standard input".into(),
            _ => shortened(&path.to_string_lossy()),
        });
        let title = match paths.len() {
            ..=3 => names.collect::<Vec<_>>().join(", "),
            all => format!("{} and {} more", names.next().unwrap_or_default(), all - 1),
        };
        Self {
            title,
            seeds: paths
                .iter()
                .filter_map(|path| seed(path))
                .take(MOST_SEEDS)
                .collect(),
            unique: 0,
            charts: Charts::default(),
            selection: Selection::default(),
        }
    }

    pub fn add(&mut self, entry: Entry, analysis: Analysis) {
        self.unique += u64::from(analysis.figures.solutions() == Count::from(1));
        self.charts.add(entry.puzzle(), &analysis.figures);
        self.selection.add(entry, analysis);
    }

    /// Solves the puzzles that are drawn, and gives the page.
    pub fn render(self, summary: &Summary, pool: &Pool) -> anyhow::Result<String> {
        let (chosen, selection) = self.selection.finish();
        let progress = Progress::searching("boards", Some(chosen.len() as u64), pool.control());
        let cards: Vec<_> = pool
            .map(chosen.into_iter(), |solver, one| Card::of(solver, &one))
            .inspect(|_| progress.inc())
            .collect::<Result<_, _>>()
            .context("the report is unfinished")?;

        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::Strict);
        templates.set_trim_blocks(true);
        templates.set_lstrip_blocks(true);
        for (name, source) in TEMPLATES {
            templates.add_template(name, source)?;
        }
        let page = templates.get_template("page.html")?.render(context! {
            title => self.title,
            seeds => self.seeds,
            tiles => tiles(summary, self.unique),
            tiers => Tier::ALL,
            summary => summary.lines(grouped),
            charts => self.charts.draw(),
            selection,
            columns => columns(),
            palette => Color::all().map(palette::web).collect::<Vec<_>>(),
            puzzles => cards,
        })?;
        Ok(page + "\n")
    }
}

/// The seed of the set at `path`, if it is one and has one.
fn seed(path: &Path) -> Option<String> {
    let set = Set::open(path).ok()?;
    Some(shortened(set.manifest().seed()?.as_str()))
}

/// The headline figures.
fn tiles(summary: &Summary, unique: u64) -> [(&'static str, String); 5] {
    let bits = |bits: Option<Bits>| bits.map_or("–".into(), |bits| format!("{bits} bits"));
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
    let mut figures = COLUMNS.map(|column| (column.name, column.heading, column.meaning));
    figures.sort_by_key(|&(name, ..)| match name {
        "tier" => 0,
        "blind_bits" => 1,
        "steps" | "solutions" => 2,
        "id" => 4,
        _ => 3,
    });
    let number = ("number", "#", "The puzzle’s place in the input.");
    let file = ("file", "file", "Its file, and the line unless it is 1.");
    let all = [number].into_iter().chain(figures).chain([file]);
    all.map(|(name, heading, meaning)| {
        let numeric = !matches!(name, "number" | "kind" | "tier" | "id" | "file");
        context! { name, label => heading.replace('_', " "), meaning, numeric }
    })
    .collect()
}

/// `12,345`
fn grouped(count: u64) -> String {
    HumanCount(count).to_string()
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
