//! From a raw reply to plain text: no reasoning, no markup, and one spelling of each sign.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Patterns, each with its replacement, in the order in which they apply.
const REWRITES: [(&str, &str); 12] = [
    // LaTeX, HTML, and a line feed that was escaped twice.
    (r"\\(begin|end)\{[a-z*]+\}(\{[lcr| ]+\})?", ""),
    (r"\\\\ *\n?|\\n([^a-z]|$)|<br */?>", "\n$1"),
    (r"\\[a-z]+|\\[,;:!]|</?(code|pre|b|strong|p|ol|ul|li)>", " "),
    (r"[\\{}&|~$*\t]", " "),
    (r"(?m)^ *([0-9.] +){4}[0-9.] *$", "$0 board"),
    // 2.0 is a whole number, and 1.5 is none.
    (r"([0-9])\.0+(?-u:\b)", "$1"),
    (r"[0-9]+\.[0-9]+", "fraction"),
    // Named parts, as in `x=2, y=1, g=-1` and in a JSON object.
    (
        r#"(?x) "?(?-u:\b) x [^a-z0-9]{0,4}? ([0-9]+) [^a-z0-9]+ y [^a-z0-9]{0,4}? ([0-9]+)
           ( [^a-z0-9]+ (g|d|dir|direction) [^a-z0-9]{0,4}? ([+-]?[0-9]+|left|right) )?"#,
        "$1 $2 $5",
    ),
    // A JSON list with a line for each number.
    (
        r"\[\s*([0-9]+),\s*([0-9]+),\s*(-?[0-9]+)\s*\]",
        "[$1 $2 $3]",
    ),
    (r"第 ?([0-9]+) ?步|步骤 ?([0-9]+)", " step $1$2: "),
    (r"(?-u:\b)(step|move) ?#?([0-9]+)", "$1 $2"),
    (r"(not|不是) *-1", "no"),
];

static PATTERNS: LazyLock<[Regex; REWRITES.len()]> =
    LazyLock::new(|| REWRITES.map(|(pattern, _)| regex(pattern)));

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and valid")
}

/// What follows the model's last block of reasoning. A block that is never closed has no end.
pub(in crate::score) fn after_reasoning(reply: &str) -> &str {
    static END: LazyLock<Regex> = LazyLock::new(|| regex("(?i)</(think|thinking|reasoning)>"));
    static START: LazyLock<Regex> = LazyLock::new(|| regex("(?i)<(think|thinking|reasoning)>"));
    let rest = END.split(reply).last().unwrap_or_default();
    START.split(rest).next().unwrap_or_default()
}

pub(super) fn clean(reply: &str) -> String {
    let text = after_reasoning(reply).replace("\r\n", "\n");
    let text = boxes_as_tags(&text.chars().map(plain).collect::<String>());
    let rewrites = PATTERNS.iter().zip(REWRITES);
    rewrites.fold(text, |text, (pattern, (_, replacement))| {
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
