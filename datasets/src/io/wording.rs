//! Numbers for people to read, and users' text made safe to show.

use std::{borrow::Cow, fmt::Display, path::PathBuf};

use super::Shown;

/// A count with its noun: `1 puzzle`, `2 puzzles`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// The first few of `paths`, and how many more there are.
pub fn listed(paths: &[PathBuf]) -> String {
    const MOST: usize = 10;
    let names: Vec<_> = paths.iter().take(MOST).map(Shown::shown).collect();
    match paths.len().saturating_sub(MOST) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

/// `12,345`
pub(crate) fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `text` on one line, with whatever could steer a terminal spelled out as an escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    escape(text, spelled_out)
}

/// Like [`printable`], but line feeds stay.
pub fn printable_lines(text: &str) -> Cow<'_, str> {
    escape(text, |c| spelled_out(c).filter(|_| c != '\n'))
}

/// The escape of a control character, or of one that reorders the text around it.
fn spelled_out(c: char) -> Option<String> {
    let steers = c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    steers.then(|| c.escape_default().to_string())
}

/// How XML spells `&`, `<` and `>`. Pictures were released with names, and packages with numbers.
#[derive(Clone, Copy)]
pub(crate) enum Entities {
    Named,
    Numbered,
}

/// `text` as the content of an XML or HTML element.
pub(crate) fn escape_xml(text: &str, entities: Entities) -> Cow<'_, str> {
    escape(text, |c| {
        let spellings = match c {
            '&' => ["&amp;", "&#38;"],
            '<' => ["&lt;", "&#60;"],
            '>' => ["&gt;", "&#62;"],
            '\u{fffe}' | '\u{ffff}' => ["\u{fffd}"; 2],
            _ => return None,
        };
        Some(spellings[entities as usize].to_owned())
    })
}

/// `text` with the `replacement` for each character that has one.
pub(crate) fn escape(text: &str, replacement: impl Fn(char) -> Option<String>) -> Cow<'_, str> {
    if text.chars().all(|c| replacement(c).is_none()) {
        return text.into();
    }
    let replace = |c| replacement(c).unwrap_or_else(|| c.into());
    text.chars().map(replace).collect()
}
