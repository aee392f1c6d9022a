//! Fitting text to the terminal.

use std::env;

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const USUAL_WIDTH: usize = 80;
/// Text is never wrapped to less than this.
const MIN_WIDTH: usize = 20;
const ELLIPSIS: &str = "...";

/// How many columns a line of standard output may take: `COLUMNS`, or the terminal's, or 80.
pub fn available() -> usize {
    let given = env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
    let measured = || Some(console::Term::stdout().size_checked()?.1.into());
    given
        .filter(|&width| width > 0)
        .or_else(measured)
        .unwrap_or(USUAL_WIDTH)
}

/// `text` as lines of at most `width` columns, with an indent for the first and one for the rest.
pub fn wrapped(text: &str, width: usize, [first, rest]: [&str; 2]) -> Vec<String> {
    let options = Options::new(width.max(MIN_WIDTH))
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::wrap(text, options)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// `text` in at most `width` columns. It loses its start, since paths differ at their ends.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = ELLIPSIS.len();
    let kept = text.char_indices().rev().take_while(|(_, c)| {
        used += c.width().unwrap_or(0);
        used <= width
    });
    let start = kept.last().map_or(text.len(), |(index, _)| index);
    format!("{ELLIPSIS}{}", &text[start..])
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn wide_characters_count_twice() {
        assert_eq!(shortened("一班/张三", 9), "一班/张三");
        assert_eq!(shortened("一班/张三", 8), ".../张三");
        assert_eq!(shortened("一班/张三", 6), "...三");
    }
}
