//! From a raw reply to plain text: no reasoning, no markup, and one spelling of each sign.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Patterns, each with its replacement, in the order in which they apply.
const REWRITES: &[(&str, &str)] = &[
    // A JSON object whose keys are sorted.
    (
        r#"\{\s*("(g|d|dir|direction)": *[^,{}]+),([^{}]+)\}"#,
        "$3, $1",
    ),
    // LaTeX, HTML, and a line feed that was escaped twice.
    (r"\\(begin|end)\{[a-z*]+\}(\{[lcr| ]+\})?", ""),
    (r"\\\\ *\n?|\\n([^a-z]|$)|<br */?>", "\n$1"),
    (r"\\[a-z]+|\\[,;:!]|</?(code|pre|b|strong|p|ol|ul|li)>", " "),
    (r"[\\{}&|~$*\t]", " "),
    // Tags that often hold something other than the answer: a count, or the working.
    (r"<answer> *([0-9]+) *</answer>", "$1"),
    (r"<solution>", "answer:"),
    (r"</solution>", ".\n"),
    (r"(?m)^ *([0-9.] +){4}[0-9.] *$", "$0 board"),
    // 2.0 is a whole number, and 1.5 is none. Neither 0-1 nor y-1 has a -1.
    (r"([0-9])\.0+(?-u:\b)", "$1"),
    (r"[0-9]+\.[0-9]+", "fraction"),
    (r"([0-9a-z])-([0-9])", "$1 minus $2"),
    // Named parts, as in `x=2, y=1, g=-1` and in a JSON object.
    (
        r#"(?x) "?(?-u:\b) (?:x|col|column) [^a-z0-9]{0,4}? ([0-9]+)
           [^a-z0-9]+ (?:y|row) [^a-z0-9]{0,4}? ([0-9]+)
           ( [^a-z0-9]+ (g|d|dir|direction) [^a-z0-9]{0,4}? ([+-]?[0-9]+|left|right) )?"#,
        "$1 $2 $5",
    ),
    // A JSON list with a line for each number, and a pair of a cell and a direction.
    (
        r"\[\s*([0-9]+),\s*([0-9]+),\s*(-?[0-9]+)\s*\]",
        "[$1 $2 $3]",
    ),
    (r"[(\[]{2}([0-9]+, *[0-9]+)[)\]](, *[+-]?1)[)\]]", "($1$2)"),
    (r"([0-9][ ,]+[0-9]\)?[ ,]+)l(?-u:\b)", "$1 left"),
    (r"([0-9][ ,]+[0-9]\)?[ ,]+)r(?-u:\b)", "$1 right"),
    (r"第 ?([0-9]+) ?步|步骤 ?([0-9]+)", " step $1$2: "),
    (r"(?-u:\b)(step|move) ?#?([0-9]+)", "$1 $2"),
    // Words that stand for -1, and a -1 that is denied or is one of the two directions.
    (
        r"(?m)(no solution( exists)?|unsolvable|无解) *([.!]|$)",
        " -1$3",
    ),
    (
        r"(?m)(^|answer[ :]*(?:is)?) *impossible *([.!]|$)",
        "$1 -1$2",
    ),
    (r"(not|不是) *-1", "no"),
    (r"([^0-9, ] *)\+?1 *(or|and|或|和|/) *-1", "$1 direction"),
    // A conclusion is not under an "if" that came before it.
    (
        r"(?-u:\b)(so|therefore|thus|hence)(?-u:\b)|所以|因此|, (and|but) (the|i|it) ",
        ": $0",
    ),
];

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| REWRITES.iter().map(|(pattern, _)| regex(pattern)).collect());

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and valid")
}

/// `reply` without the model's reasoning. A block that is never opened began with the reply, and one
/// that is never closed ends with it.
pub(in crate::score) fn without_reasoning(reply: &str) -> String {
    const START: &str = r"[<\[](think|thinking|reasoning)[>\]]";
    const END: &str = r"[<\[]/(think|thinking|reasoning)[>\]]";
    static BLOCK: LazyLock<Regex> = LazyLock::new(|| regex(&format!("(?is){START}.*?({END}|$)")));
    static LONE_END: LazyLock<Regex> = LazyLock::new(|| regex(&format!("(?i){END}")));
    let rest = BLOCK.replace_all(reply, "\n\n");
    LONE_END.split(&rest).last().unwrap_or_default().to_owned()
}

pub(super) fn clean(reply: &str) -> String {
    let text = without_reasoning(reply).replace("\r\n", "\n");
    let text = boxes_as_tags(&text.chars().map(plain).collect::<String>());
    let rewrites = PATTERNS.iter().zip(REWRITES);
    rewrites.fold(text, |text, (pattern, &(_, replacement))| {
        pattern.replace_all(&text, replacement).into_owned()
    })
}

/// The lower-case ASCII form of `c`, if it has one.
fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' | '–' | '‑' => '-',
        '、' => ',',
        '。' => '.',
        '\r' => '\n',
        _ if c.is_whitespace() && c != '\n' => ' ',
        _ => c,
    };
    plain.to_ascii_lowercase()
}

/// `text` with `<answer>…</answer>` for each `\boxed{…}`.
fn boxes_as_tags(text: &str) -> String {
    static BRACES: LazyLock<Regex> = LazyLock::new(|| regex(r"\\boxed *\{|[{}]"));
    let mut closers = Vec::new();
    let replace = |found: &Captures<'_>| {
        let (opener, closer) = match &found[0] {
            "}" => return closers.pop().unwrap_or("}"),
            "{" => ("{", "}"),
            _ => ("<answer>", "</answer>"),
        };
        closers.push(closer);
        opener
    };
    BRACES.replace_all(text, replace).into_owned()
}
