//! The keys that the rows of attempts have, for telling a user what went wrong.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::IgnoredAny;

use crate::{io::Line, manifest::ROW_FIELDS};

/// Where a model's reply is often put. Beside one of these, one field of a set is enough.
const REPLY_FIELDS: [&str; 5] = ["response", "completion", "output", "prediction", "reply"];
const MAX_KEYS: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Keys {
    all: BTreeSet<String>,
    /// How many rows have an `answer`, and look like a set's own.
    pub(super) set_rows: u64,
}

impl Keys {
    #[expect(
        clippy::zero_sized_map_values,
        reason = "a JSON object is read as a map"
    )]
    pub(super) fn add(&mut self, line: &Line) {
        let row: BTreeMap<String, IgnoredAny> = line.parse().unwrap_or_default();
        let count = |fields: &[&str]| fields.iter().filter(|&&it| row.contains_key(it)).count();
        // Beside `id` and `answer`, two fields of a set give its row away.
        let signs = count(&ROW_FIELDS) - count(&["id", "answer"]) + count(&REPLY_FIELDS).min(1);
        self.set_rows += u64::from(row.contains_key("answer") && signs >= 2);
        for key in row.into_keys() {
            if self.all.len() < MAX_KEYS {
                self.all.insert(key);
            }
        }
    }

    /// What to add to an error: nothing if there was no row.
    pub(super) fn hint(&self) -> String {
        let keys: Vec<_> = self.all.iter().map(|key| format!("`{key:.40}`")).collect();
        if keys.is_empty() {
            return String::new();
        }
        format!("; the rows have the keys {}", keys.join(", "))
    }
}
