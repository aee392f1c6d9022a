//! The data card of a JSONL set.
//!
//! Its hash is in the manifest, so it is a part of set format 1: not a byte of it may change.

use std::fmt::Write;

use super::{Layout, Origin, listing::Listed};

/// The card of a set that has these `files`.
pub(super) fn render(layout: &Layout, origin: &Origin, files: &[Listed]) -> String {
    let (mut configs, mut table) = (String::new(), String::new());
    let mut first = None;
    for file in files {
        let (path, Some(stem)) = (&file.path, file.path.strip_suffix(".jsonl")) else {
            continue;
        };
        if first.is_none() {
            first = Some(path.as_str());
            configs.push_str("configs:\n- config_name: default\n  data_files:\n");
        }
        // Quoted, or YAML would take the name `no` for a truth value.
        let split = layout.splits().map_or("train", |_| stem);
        let _ = writeln!(configs, "  - split: \"{split}\"\n    path: \"{path}\"");
        let _ = writeln!(table, "| `{path}` | {} |", file.rows.unwrap_or(0));
    }
    let splits = layout.splits().map_or_else(String::new, |splits| {
        format!(
            "\nThe splits are `{splits}`. A board's split follows from the board alone, so no \
             board, mirrored or recolored, is in two splits of any sets made with these shares. \
             An empty split has no file.\n"
        )
    });
    format!(
        include_str!("format1.md"),
        configs = configs,
        files = table,
        splits = splits,
        first = first.unwrap_or("puzzles.jsonl"),
        origin = describe(layout, origin),
    )
}

fn describe(_layout: &Layout, origin: &Origin) -> String {
    match origin {
        _ => {
            "These puzzles were selected from others, and can't be rebuilt from a seed.".to_owned()
        }
    }
}
