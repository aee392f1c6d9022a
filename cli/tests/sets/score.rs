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
    assert_eq!([rate("stars 4"), rate("stars 0")], [0.5, 1.0]);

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
    let warnings = sandbox.stderr("score set attempts", 0);
    assert_has(&warnings, "1 malformed line");
    assert_has(&warnings, "no valid row of JSON, from line 31");
    assert_has(
        &sandbox.stderr("score set attempts --split c", 2),
        "only a, b",
    );
    assert_has(
        &sandbox.stderr("score set set/README.md", 2),
        "line 1: expected JSONL",
    );
}

#[test]
fn rows_are_read_as_python_and_pandas_write_them() {
    let sandbox = with_attempts(&[]);
    let rows = [
        (r#""lone","answer":"-1","logprob":NaN"#, "exact"),
        (
            r#""lone","answer":-1.0,"range":[-Infinity,Infinity]"#,
            "exact",
        ),
        (
            r#""example","answer":[[2.0,1.0,1.0],[3.0,1.0,1.0],[3.0,0.0,1.0]]"#,
            "exact",
        ),
        (r#""lone","answer":NaN"#, "missing"),
        (r#""lone","answer":"NaN","logprob":NaN"#, "malformed"),
        (r#""lone","answer":-1.5"#, "malformed"),
    ];
    let lines = rows.map(|(row, _)| format!("{{\"id\":{row}}}\n"));
    sandbox.write("attempts", lines.concat());
    let mut scored = score(&sandbox, "puzzles.jsonl attempts");
    scored.retain(|row| row["id"] != "four");
    scored.sort_by_key(|row| row["line"].as_u64());
    let verdicts: Vec<_> = scored.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(verdicts, rows.map(|(_, verdict)| verdict));
}

#[test]
fn attempts_with_nothing_to_score_are_an_error_that_names_their_keys() {
    let sandbox = with_attempts(&[]);
    for (row, keys) in [
        (json!({"id": "lone", "response": "-1"}), "`id`, `response`"),
        (json!({"task": "lone", "answer": "-1"}), "`answer`, `task`"),
        (json!({"id": "stranger", "answer": "-1"}), "`answer`, `id`"),
    ] {
        sandbox.write("attempts", row.to_string());
        for format in ["table", "jsonl"] {
            let line = format!("score puzzles.jsonl attempts --format {format}");
            assert_has(&sandbox.stderr(&line, 2), keys);
            assert_eq!(sandbox.stdout(&line, 2), "");
        }
    }
}

#[test]
fn a_sets_own_rows_are_no_attempts() {
    let sandbox = Sandbox::new();
    sandbox.stdout("generate --count 3 --seed s --format jsonl --out set", 0);
    let rows = sandbox.read("set/puzzles.jsonl");
    sandbox.write(
        "copied",
        rows.replace("}\n", ",\"response\":\"No idea.\"}\n"),
    );
    assert_has(
        &sandbox.stderr("score set copied", 0),
        "3 rows like a set's own",
    );

    let row = &json_rows(&rows)[0];
    let part =
        json!({"id": row["id"], "input": row["input"], "answer": row["answer"], "output": ""});
    sandbox.write("part", part.to_string());
    assert_has(&sandbox.stderr("score set part", 0), "like a set's own");

    let attempt = |row: &Value| json!({"id": row["id"], "answer": row["answer"]}).to_string();
    let attempts: Vec<_> = json_rows(&rows).iter().map(attempt).collect();
    sandbox.write("attempts", attempts.join("\n"));
    assert_eq!(sandbox.stderr("score set attempts", 0), "");
}
