use serde_json::{Value, json};

use crate::common::{EXAMPLE, EXAMPLE_ANSWER, Sandbox, assert_has, json_rows};

/// Attempts at three puzzles. `lone` has no solution, and the answer stored for `example` is wrong.
fn with_attempts(attempts: &[(&str, Value)]) -> Sandbox {
    let sandbox = Sandbox::new();
    let puzzles = [
        json!({"id": "example", "input": EXAMPLE, "answer": "-1"}),
        json!({"id": "four", "input": "1  1 1 0  0  1 0  1 0  0"}),
        json!({"id": "lone", "input": "1  1 0  0  0  0  0"}),
    ];
    sandbox.write(
        "puzzles.jsonl",
        puzzles.map(|row| row.to_string()).join("\n"),
    );
    let row = |(id, answer): &(&str, Value)| json!({"id": id, "answer": answer}).to_string();
    sandbox.write(
        "attempts",
        attempts.iter().map(row).collect::<Vec<_>>().join("\n"),
    );
    sandbox
}

fn score(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    json_rows(&sandbox.stdout(&format!("score {options} --format jsonl"), 0))
}

#[test]
fn each_attempt_gets_its_verdict_whatever_answer_is_stored() {
    let attempts = [
        ("example", json!(EXAMPLE_ANSWER), "exact"),
        ("example", json!([[2, 1, 1], [3, 1, 1], [3, 0, 1]]), "exact"),
        ("example", json!("3 1 -1\r\n3 1 1\r\n3 0 1"), "valid"),
        ("example", json!("0 6 1\n3 1 1\n3 0 1"), "illegal-move"),
        ("example", json!("2 1 1"), "wrong-length"),
        ("example", json!("-1"), "false-unsolvable"),
        ("example", json!("I think 2 1 1"), "malformed"),
        ("example", json!({"moves": 3}), "malformed"),
        ("example", json!(null), "missing"),
        ("four", json!("3 0 1"), "blocks-left"),
        ("lone", json!(-1), "exact"),
    ];
    let sandbox = with_attempts(&attempts.clone().map(|(id, answer, _)| (id, answer)));
    let rows = score(&sandbox, "puzzles.jsonl attempts");
    let verdicts: Vec<_> = rows.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(verdicts, attempts.map(|(_, _, verdict)| verdict));
}

#[test]
fn rates_are_means_over_puzzles_and_a_puzzle_without_attempts_fails() {
    let valid = json!("3 1 -1\n3 1 1\n3 0 1");
    let answers = [json!(EXAMPLE_ANSWER), valid, json!("-1"), json!("?")];
    let mut attempts = answers.map(|answer| ("example", answer)).to_vec();
    attempts.extend([("lone", json!("-1")), ("stranger", json!("-1"))]);
    let sandbox = with_attempts(&attempts);

    let rows = score(&sandbox, "puzzles.jsonl attempts --summary --pass-at 2,3");
    for (key, value) in [
        ("puzzles", 3.0),
        ("attempts", 6.0),
        ("missing", 1.0),
        ("malformed", 1.0),
        ("solved_rate", (0.5 + 1.0) / 3.0),
        ("exact_rate", (0.25 + 1.0) / 3.0),
        ("pass@2", (5.0 / 6.0 + 1.0) / 3.0),
        ("pass@3", 2.0 / 3.0),
    ] {
        assert!(
            (rows[0][key].as_f64().unwrap() - value).abs() < 1e-6,
            "{key}: {}",
            rows[0]
        );
    }
    let rate = |group: &str| &rows.iter().find(|row| row["group"] == group).unwrap()["solved_rate"];
    assert_eq!([rate("steps 3"), rate("tier unsolvable")], [0.5, 1.0]);

    let line = "score puzzles.jsonl attempts";
    assert_has(&sandbox.stdout(line, 0), "pass@4");
    assert_has(&sandbox.stderr(line, 0), "stranger, on line 6");
}

#[test]
fn a_split_is_scored_alone_and_broken_lines_are_counted() {
    let sandbox = Sandbox::new();
    sandbox.stdout(
        "generate --count 30 --seed s --format jsonl --splits a=1,b=1 --out set",
        0,
    );
    let (a, b) = (sandbox.read("set/a.jsonl"), sandbox.read("set/b.jsonl"));
    sandbox.write("attempts", format!("oops\n{a}{}", &b[..b.len() - 10]));
    let all = &score(&sandbox, "set attempts --split b --summary")[0];
    let puzzles = b.lines().count();
    assert_eq!(
        [&all["puzzles"], &all["exact"], &all["malformed"]],
        [puzzles, puzzles - 1, 1]
    );
    assert_has(&sandbox.stderr("score set attempts", 0), "1 malformed line");
    assert_has(
        &sandbox.stderr("score set attempts --split c", 2),
        "only a, b",
    );
    assert_has(
        &sandbox.stderr("score set set/README.md", 2),
        "line 1: expected JSONL",
    );
}
