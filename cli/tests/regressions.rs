//! Faults that once lost files or miscounted.

mod common;

use std::fs;

use common::{EXAMPLE, EXAMPLE_ANSWER, Sandbox, assert_has};
use serde_json::json;

#[test]
fn a_refused_command_keeps_an_interrupted_run() {
    let sandbox = Sandbox::new();
    sandbox.write("one.in", EXAMPLE);
    let job = "generate --steps 2 --count 2000000 --seed s --out set";
    sandbox.stderr(&format!("{job} --format jsonl --timeout 1"), 3);
    let ledger = || sandbox.read(".set.mayan-partial/candidates.txt");
    let before = ledger();

    assert_has(&sandbox.stderr(job, 2), "at most");
    assert_has(
        &sandbox.stderr("select one.in --out set", 2),
        "interrupted run",
    );
    assert_eq!(ledger(), before);
}

#[test]
fn an_export_never_replaces_part_of_a_set() {
    let sandbox = Sandbox::new();
    sandbox.stdout("generate --steps 2 --seed s --out set", 0);
    let line = "export set --judge fps --out set/manifest.json --force";
    assert_has(&sandbox.stderr(line, 2), "part of a set");
    sandbox.stdout("verify set", 0);
}

#[test]
fn force_also_replaces_answers_that_were_renamed() {
    let sandbox = Sandbox::new();
    sandbox.stdout("generate --steps 2 --seed a --out set", 0);
    fs::rename(
        sandbox.path("set/mayan1.out"),
        sandbox.path("set/mayan1.ans"),
    )
    .unwrap();
    sandbox.stdout("generate --steps 2 --seed b --out set --force", 0);
    sandbox.stdout("verify set", 0);
}

#[test]
fn an_id_in_two_splits_is_scored_in_the_chosen_one() {
    let sandbox = Sandbox::new();
    let rows = ["train", "test"].map(|split| json!({"id": "0", "split": split, "input": EXAMPLE}));
    sandbox.write("rows.jsonl", format!("{}\n{}\n", rows[0], rows[1]));
    sandbox.write(
        "tries.jsonl",
        json!({"id": "0", "answer": EXAMPLE_ANSWER}).to_string(),
    );
    assert_has(
        &sandbox.stdout("score rows.jsonl tries.jsonl --split test", 0),
        "1 exact",
    );
}
