//! The values that rows are made of.

use std::{borrow::Cow, fmt::Display};

use anstyle::Style;
use mayan_solver::Count;
use serde::Serialize;

use crate::output;

/// One value of a row.
#[derive(Clone, Debug)]
pub struct Field {
    pub(super) text: String,
    pub(super) shape: Shape,
    pub(super) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Text,
    Number,
    /// A number that JSON readers would round, and so get as a string.
    Digits,
    Json,
}

impl Field {
    /// Any text. It stays text in every format.
    pub fn text(text: impl Display) -> Self {
        Self::new(text.to_string(), Shape::Text)
    }

    /// Something that prints as a finite decimal number. Every digit is written as it prints.
    pub fn number(number: impl Display) -> Self {
        Self::new(number.to_string(), Shape::Number)
    }

    /// A list, a truth value or anything else that is written as JSON in every format.
    pub fn json(value: &impl Serialize) -> serde_json::Result<Self> {
        Ok(Self::new(serde_json::to_string(value)?, Shape::Json))
    }

    /// Colors the field in a table on a terminal.
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn new(text: String, shape: Shape) -> Self {
        let style = Style::new();
        Self { text, shape, style }
    }

    /// The field as a spreadsheet should get it: an apostrophe goes before what would be a formula.
    pub(super) fn for_csv(&self) -> Cow<'_, str> {
        let text = output::printable_lines(&self.text);
        let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
        let bare = text.trim();
        if self.shape == Shape::Text && bare.starts_with(signs) && bare != "-1" {
            format!("'{text}").into()
        } else {
            text
        }
    }
}

impl From<Count> for Field {
    fn from(count: Count) -> Self {
        let exact = count <= Count::from(1 << f64::MANTISSA_DIGITS);
        let shape = if exact { Shape::Number } else { Shape::Digits };
        Self::new(count.to_string(), shape)
    }
}
