//! What the rows of attempts have beside the fields that are scored, for telling a user what may
//! be wrong.

use std::collections::BTreeSet;

use serde_json::Value;

use super::fields::Row;
use crate::manifest::ROW_FIELDS;

/// Where a model's reply is often put. Beside one of these, one field of a set is enough.
const REPLY_FIELDS: [&str; 5] = ["response", "completion", "output", "prediction", "reply"];
/// Where a model's name is often put. The last is its place in the output of a batch of requests.
const MODEL_FIELDS: [&str; 3] = ["model", "model_name", "/response/body/model"];
const MAX_KEYS: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Keys {
    pub(super) all: BTreeSet<String>,
    /// How many rows have an `answer`, and look like a set's own.
    pub(super) set_rows: u64,
    first_model: Option<Value>,
    /// The field in which some row has another model than the first.
    pub(super) mixed_models: Option<&'static str>,
}

impl Keys {
    pub(super) fn add(&mut self, row: &Row) {
        let count = |fields: &[&str]| fields.iter().filter(|it| row.has(it)).count();
        // Beside `id` and `answer`, two fields of a set give its row away.
        let signs = count(&ROW_FIELDS) - count(&["id", "answer"]) + count(&REPLY_FIELDS).min(1);
        self.set_rows += u64::from(row.has("answer") && signs >= 2);
        for key in row.keys() {
            if self.all.len() < MAX_KEYS && !self.all.contains(key) {
                self.all.insert(key.clone());
            }
        }

        let model_in = |field| Some((field, row.get(field).ok()?.filter(Value::is_string)?));
        if let Some((field, model)) = MODEL_FIELDS.into_iter().find_map(model_in)
            && *self.first_model.get_or_insert_with(|| model.clone()) != model
        {
            self.mixed_models = Some(field);
        }
    }
}
