//! The command that a data card shows.

use std::fmt::{Display, Write};

use mayan_solver::Kind;

use crate::{
    manifest::{Job, Layout},
    set::format1::{self, is_hidden, is_plain},
};

/// The options of `mayan generate` for `job`, quoted for any POSIX shell.
pub(in crate::set) fn options(job: &Job, layout: &Layout) -> String {
    let (recipe, seed) = (job.recipe(), quote(job.seed().as_str()));
    let is_bare = seed.starts_with(|c| is_plain(c) && c != '-');
    let joint = if is_bare { ' ' } else { '=' };
    let kinds = recipe.kinds();
    let options = [
        option("blocks", recipe.blocks()),
        option("colors", recipe.colors()),
        option("height", recipe.height()),
        option(
            "kind",
            (kinds.single() != Some(Kind::Tight)).then_some(kinds),
        ),
        recipe.bottom_row().then(|| " --bottom-row".to_owned()),
        recipe.unique().then(|| " --unique".to_owned()),
        option("stars", recipe.stars()),
        option("player-bits", recipe.player_bits()),
        option("difficulty", recipe.difficulty()),
        option("quiet-moves", recipe.quiet_moves()),
        option("format", layout.has_rows().then_some("jsonl")),
        option("splits", layout.splits()),
        option("shard", job.shard()),
    ];
    let options: String = options.into_iter().flatten().collect();
    let (algorithm, steps, count) = (job.algorithm(), recipe.steps(), job.count());
    format!("--algorithm {algorithm} --steps {steps} --count {count} --seed{joint}{seed}{options}")
}

fn option(name: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!(" --{name} {value}"))
}

/// `text` as one word, in which `printf` makes any hidden characters.
pub(crate) fn quote(text: &str) -> String {
    if !text.contains(is_hidden) {
        return format1::quote(text);
    }
    let body = text.trim_end_matches('\n');
    let mut escaped = String::new();
    for byte in body.bytes() {
        if byte.is_ascii_alphanumeric() {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, r"\{byte:03o}");
        }
    }
    let word = format!("\"$(printf '{escaped}')\"");
    // A shell drops the line feeds at the end of a command's output, so those are written out.
    match &text[body.len()..] {
        "" => word,
        line_feeds => format!("{word}'{line_feeds}'"),
    }
}
