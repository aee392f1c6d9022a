//! `mayan statement`.

mod common;

use common::{Sandbox, assert_has};

fn with_set(options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("generate --seed s --out set {options}"), 0);
    sandbox
}

/// The contents of the fenced blocks.
fn blocks(statement: &str) -> Vec<&str> {
    let fenced = statement.split("```").skip(1).step_by(2);
    fenced.map(|block| &block["text\n".len()..]).collect()
}

#[test]
fn settles_what_the_original_leaves_open() {
    let sandbox = with_set("--steps 2");
    let english = sandbox.stdout("statement set", 0);
    assert_has(&english, "**exactly** *n* moves");
    assert_has(&english, "two blocks of the same color is a legal move");
    let chinese = sandbox.stdout("statement set --lang zh", 0);
    assert_has(&chinese, "**恰好** *n* 步");
    assert_has(&chinese, "交换两个颜色相同的方块是合法操作");
    assert_eq!(blocks(&english), blocks(&chinese));
}

#[test]
fn has_the_true_limits() {
    let sandbox = with_set("--steps 6-7 --count 4 --blocks 9-12 --format jsonl");
    let plain = sandbox.stdout("statement set", 0);
    for part in ["3 s", "128 MB", "standard input", "1 ≤ *n* ≤ 7"] {
        assert_has(&plain, part);
    }
    assert_has(&plain, "| 1–4 | *n* ≤ 7 | 100 | test by test |\n");

    let options = "--io file --time-limit 1.5 --memory-limit 64 --scoring bundled";
    let changed = sandbox.stdout(&format!("statement set {options}"), 0);
    for part in ["1.5 s", "64 MB", "`mayan.in`", "only if all pass"] {
        assert_has(&changed, part);
    }
    assert!(!changed.contains("standard input"));
}

#[test]
fn says_when_all_blocks_are_in_the_bottom_row() {
    let statement = with_set("--steps 1 --bottom-row").stdout("statement set", 0);
    assert_has(&statement, "| 1 | *n* ≤ 1, every block in the bottom row |");
}

#[test]
fn an_invented_sample_is_right_and_gives_no_test_away() {
    let sandbox = with_set("--steps 2");
    let first = sandbox.stdout("statement set", 0);
    let [input, output, _picture] = blocks(&first)[..] else {
        panic!("expected three blocks in:\n{first}");
    };
    sandbox.write("sample.in", input);
    assert_eq!(sandbox.stdout("solve sample.in", 0), output);
    assert_eq!(output.lines().count(), 2);

    sandbox.stdout("select sample.in --out same", 0);
    assert_ne!(blocks(&sandbox.stdout("statement same", 0))[0], input);
}

#[test]
fn a_credit_stays_text() {
    let sandbox = with_set("--steps 1");
    let statement = sandbox.stdout("statement set --author <b>*小明*$x$ --license CC-BY", 0);
    let credit = "by &#60;b&#62;&#42;小明&#42;&#36;x&#36;. License: CC-BY.\n";
    assert!(statement.ends_with(credit), "{statement}");

    for unfit in ["two\n## lines", " ", &"x".repeat(201)] {
        let mut command = sandbox.mayan("statement set --author");
        command.arg(unfit).assert().code(2).stdout("");
    }
}

#[test]
fn refuses_a_damaged_set() {
    let sandbox = with_set("--steps 2");
    sandbox.write("set/mayan1.out", "-1\n");
    assert_has(&sandbox.stderr("statement set", 2), "mayan1.out");
}
