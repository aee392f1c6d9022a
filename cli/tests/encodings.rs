//! Every reader of lines, on files as people save them.

mod common;

use std::fs;

use common::{Sandbox, assert_has, json_rows};

/// A sandbox with a set, and commands that each end with a file, with that file's text.
fn readers() -> (Sandbox, [(&'static str, String); 3]) {
    let sandbox = Sandbox::new();
    let generate = "generate --steps 1 --count 2 --seed a --format jsonl --out set";
    sandbox.stdout(generate, 0);
    let rows = sandbox.read("set/puzzles.jsonl");
    let id = |row: &serde_json::Value| row["id"].as_str().unwrap().to_owned() + "\n";
    let ids = json_rows(&rows).iter().map(id).collect();
    let readers = [
        ("solve", rows.clone()),
        ("score set", rows),
        ("select set --out chosen --force --ids", ids),
    ];
    (sandbox, readers)
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn line_ends_encodings_and_names_make_no_difference() {
    let (sandbox, readers) = readers();
    for (command, text) in readers {
        let outcome = |name: &str, bytes: &[u8]| {
            sandbox.write(name, bytes);
            let run = sandbox.mayan(command).arg(name).assert().success();
            let chosen = fs::read(sandbox.path("chosen/manifest.json")).ok();
            (run.get_output().stdout.clone(), chosen)
        };
        let clean = outcome("clean", text.as_bytes());
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let old_mac = text.replace('\n', "\r");
        for bytes in [&utf16(&marked), marked.as_bytes(), old_mac.as_bytes()] {
            assert_eq!(outcome("我的 题目/文 件.JSONL", bytes), clean, "{command}");
        }
    }
}

#[test]
fn utf16_without_a_mark_is_named_as_the_cause() {
    let (sandbox, readers) = readers();
    for (command, text) in readers {
        sandbox.write("wide", utf16(&text));
        let error = sandbox.stderr(&format!("{command} wide"), 2);
        assert_has(&error, "wide: line 1: this is binary data, or text that");
    }
}

#[test]
fn a_test_renamed_to_upper_case_is_read_once() {
    let sandbox = Sandbox::new();
    sandbox.stdout("generate --steps 1 --count 3 --seed a --out set", 0);
    fs::rename(sandbox.path("set/mayan2.in"), sandbox.path("set/mayan2.IN")).unwrap();
    let answers = [1, 2, 3].map(|test| sandbox.read(format!("set/mayan{test}.out")));
    assert_eq!(sandbox.stdout("solve set", 0), answers.concat());
}
