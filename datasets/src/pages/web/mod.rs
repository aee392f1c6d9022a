//! What the game and the report share: the frame of a page, the rules in a script, the drawing of a
//! board, and a level to play.

mod level;

use std::path::PathBuf;

pub(super) use level::Level;
use mayan_engine::Color;
use minijinja::{Value, context};

use super::{palette, templates};
use crate::io::{Shown, printable};

const STYLES: [&str; 3] = [
    include_str!("base.css"),
    include_str!("board.css"),
    include_str!("player.css"),
];

/// Each imports only from those before it.
const SCRIPTS: [&str; 9] = [
    include_str!("dom.js"),
    include_str!("rules.js"),
    include_str!("hints.js"),
    include_str!("board.js"),
    include_str!("text.js"),
    include_str!("how-to-play.js"),
    include_str!("animation.js"),
    include_str!("controls.js"),
    include_str!("player.js"),
];

/// A page that needs no other file.
pub(super) struct Page {
    pub template: &'static str,
    pub styles: &'static [&'static str],
    pub scripts: &'static [&'static str],
}

impl Page {
    /// The scripts become one module, so each import must be one line, and each name unique.
    pub fn render(&self, facts: Value) -> String {
        let style = [&STYLES, self.styles].concat().join("\n");
        let lines = SCRIPTS.iter().chain(self.scripts).flat_map(|it| it.lines());
        let script: Vec<_> = lines.filter(|it| !it.starts_with("import ")).collect();
        let facts = context! {
            style => Value::from_safe_string(style),
            script => Value::from_safe_string(script.join("\n")),
            palette => Color::all().map(palette::web).collect::<Vec<_>>(),
            ..facts
        };
        templates::render(self.template, &facts)
    }
}

/// What to call the puzzles at `paths`.
pub(super) fn title(paths: &[PathBuf]) -> String {
    let mut names = paths.iter().map(|path| match path.to_str() {
        Some("-") => "standard input".into(),
        _ => shortened(&path.shown()),
    });
    match paths.len() {
        ..=3 => names.collect::<Vec<_>>().join(", "),
        all => format!("{} and {} more", names.next().unwrap_or_default(), all - 1),
    }
}

/// The end of a name that may be of any length.
pub(super) fn shortened(name: &str) -> String {
    const KEPT: usize = 100;
    let name = printable(name);
    match name.char_indices().nth_back(KEPT - 1) {
        Some((start, _)) if start > 0 => format!("…{}", &name[start..]),
        _ => name.into_owned(),
    }
}
