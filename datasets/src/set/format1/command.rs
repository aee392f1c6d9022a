//! The command that a data card shows.

use std::fmt::Write;

use mayan_solver::Kind;

use crate::manifest::{Job, Layout};

/// The options of `mayan generate` for `job`, on one line, quoted for a Unix shell.
pub(in crate::set) fn options(job: &Job, layout: &Layout) -> String {
    let (recipe, seed) = (job.recipe(), quote(job.seed().as_str()));
    let (steps, count) = (recipe.steps(), job.count());
    let is_bare = !seed.starts_with(['-', '\'', '$']);
    let joint = if is_bare { ' ' } else { '=' };
    let options = [
        recipe.blocks().map(|blocks| format!(" --blocks {blocks}")),
        recipe.colors().map(|colors| format!(" --colors {colors}")),
        (recipe.kind() != Kind::Tight).then(|| format!(" --kind {}", recipe.kind())),
        recipe.bottom_row().then(|| " --bottom-row".to_owned()),
        recipe.unique().then(|| " --unique".to_owned()),
        (recipe.difficulty()).map(|band| format!(" --difficulty {band}")),
        layout.has_rows().then(|| " --format jsonl".to_owned()),
        layout.splits().map(|splits| format!(" --splits {splits}")),
        job.shard().map(|shard| format!(" --shard {shard}")),
    ];
    let options: String = options.into_iter().flatten().collect();
    format!("--steps {steps} --count {count} --seed{joint}{seed}{options}")
}

/// `text` as one word of a shell, with no line break in it. Hidden characters need bash.
pub(in crate::set) fn quote(text: &str) -> String {
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    if !text.contains(is_hidden) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    let mut escaped = String::new();
    for byte in text.bytes() {
        if is_plain(byte.into()) {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, r"\x{byte:02x}");
        }
    }
    format!("$'{escaped}'")
}

/// Whether no shell gives `c` a meaning.
pub(in crate::set) fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_./".contains(c)
}

/// Whether `c` can't be seen, or changes how the text around it is shown.
pub(in crate::set) fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
