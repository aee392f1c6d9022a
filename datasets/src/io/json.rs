//! JSON as Python and data frames write it.

use std::{borrow::Cow, sync::LazyLock};

use regex::Regex;
use serde_json::Value;

/// `line` with `null` for each `NaN`, `Infinity` and `-Infinity`, if it has any outside its strings.
pub(super) fn without_non_finite(line: &[u8]) -> Option<Vec<u8>> {
    const WORDS: [&[u8]; 3] = [b"NaN", b"Infinity", b"-Infinity"];
    let (mut clean, mut rest, mut in_string) = (Vec::new(), line, false);
    while let Some(&byte) = rest.first() {
        if !in_string && let Some(after) = WORDS.iter().find_map(|word| rest.strip_prefix(*word)) {
            clean.extend(b"null");
            rest = after;
            continue;
        }
        in_string ^= byte == b'"';
        let length = if byte == b'\\' { rest.len().min(2) } else { 1 };
        clean.extend(&rest[..length]);
        rest = &rest[length..];
    }
    (clean != line).then_some(clean)
}

/// `json` without lone surrogates, which Python writes for a text that was cut within a character.
pub(crate) fn without_half_characters(json: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..").expect("it is valid")
    });
    ESCAPE.replace_all(json, "$1")
}

/// `value` with each whole number as an integer: a data frame writes 2 as `2.0`.
pub(crate) fn with_integers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_integers).collect(),
        Value::Number(number) if number.is_f64() => {
            let digits = number.to_string();
            let whole = digits
                .strip_suffix(".0")
                .and_then(|it| it.parse::<i64>().ok());
            whole.map_or(Value::Number(number), Value::from)
        }
        other => other,
    }
}

/// A value as text. A list of numbers is a line, and any other list is lines.
pub(crate) fn text_of(value: Value) -> String {
    match with_integers(value) {
        // A data frame takes the answer "-1" for a number, and may turn that back into text.
        Value::String(text) if text == "-1.0" => "-1".to_owned(),
        Value::String(text) => text,
        Value::Array(items) => {
            let is_line = items.iter().all(Value::is_number);
            let items: Vec<_> = items.into_iter().map(text_of).collect();
            items.join(if is_line { " " } else { "\n" })
        }
        other => other.to_string(),
    }
}
