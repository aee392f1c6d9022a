use serde_json::{Value, json};

use crate::common::{EXAMPLE, Sandbox, assert_has, json_rows};

/// A set of 40 puzzles, and its rows.
fn with_set() -> (Sandbox, Vec<Value>) {
    let sandbox = Sandbox::new();
    let recipe = "--steps 2-3 --kind tight=3,unsolvable=1 --count 40 --seed s";
    sandbox.stdout(&format!("generate {recipe} --format jsonl --out set"), 0);
    let rows = json_rows(&sandbox.read("set/puzzles.jsonl"));
    (sandbox, rows)
}

fn reply(row: &Value) -> String {
    let moves = row["answer"].as_str().unwrap().trim().replace('\n', "; ");
    format!("<think>Not 0 0 1.</think>I play:\n<answer>{moves}</answer>")
}

fn write_rows(sandbox: &Sandbox, rows: impl Iterator<Item = Value>) {
    let lines: Vec<_> = rows.map(|row| row.to_string()).collect();
    sandbox.write("replies", lines.join("\n"));
}

fn summary(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let line = format!("score set replies --summary --format jsonl {options}");
    json_rows(&sandbox.stdout(&line, 0))
}

fn assert_near(found: &Value, expected: f64) {
    let is_near = (found.as_f64().unwrap() - expected).abs() < 1e-4;
    assert!(is_near, "{found}, not {expected}");
}

#[test]
fn a_prompt_has_the_id_that_is_scored_and_nothing_else() {
    let sandbox = Sandbox::new();
    let rows = [
        json!({"id": "mine", "input": EXAMPLE, "split": "a"}),
        json!({"input": "1  1 1 0  0  1 0  0  0", "split": "b"}),
        json!({"input": "1  0  0  2 0  0  2 2 0", "split": "b"}),
    ];
    write_rows(&sandbox, rows.into_iter());
    let prompts = json_rows(&sandbox.stdout("prompt replies", 0));
    let ids: Vec<_> = prompts.iter().map(|row| &row["id"]).collect();
    assert_eq!(ids, ["mine", "m1450691c6dd05bd8"]);
    assert_eq!(prompts[0].as_object().unwrap().len(), 2);
    assert_has(prompts[0]["prompt"].as_str().unwrap(), "x=4: B D C D\n");
    assert_has(&sandbox.stderr("prompt replies", 0), "1 puzzle with the id");

    let chinese = json_rows(&sandbox.stdout("prompt replies --split a --lang zh", 0));
    assert_eq!(chinese.len(), 1);
    assert_has(chinese[0]["prompt"].as_str().unwrap(), "恰好 3 步");
    assert_has(&sandbox.stderr("prompt replies --split c", 2), "only a, b");
}

#[test]
fn batch_output_and_harness_samples_are_scored_as_they_are() {
    let (sandbox, rows) = with_set();
    let batch = |row: &Value| {
        let choice = json!({"message": {"role": "assistant", "content": reply(row)}});
        json!({"id": "batch_req", "custom_id": row["id"], "response": {"body": {"choices": [choice]}}})
    };
    let failed = json!({"custom_id": rows[0]["id"], "response": null, "error": {"code": "busy"}});
    write_rows(&sandbox, rows[1..].iter().map(batch).chain([failed]));
    let fields = "--id-field custom_id --reply /response/body/choices/0/message/content";
    let all = &summary(&sandbox, fields)[0];
    assert_eq!([&all["exact"], &all["missing"]], [39, 1]);
    let error = sandbox.stderr("score set replies --id-field custom_id --reply response", 2);
    assert_has(
        &error,
        "line 1: expected one reply in `response`, found an object",
    );

    let sample = |row: &Value| json!({"doc": row, "resps": [[reply(row)]]});
    write_rows(&sandbox, rows.iter().map(sample));
    for field in ["/resps/0/0", "resps"] {
        let all = &summary(&sandbox, &format!("--id-field /doc/id --reply {field}"))[0];
        assert_eq!(all["exact"], 40);
    }
    let error = sandbox.stderr("score set replies --reply resps", 2);
    assert_has(&error, "the keys `doc`, `resps`; --id-field");
}

#[test]
fn a_reply_is_only_searched_on_request() {
    let (sandbox, rows) = with_set();
    let attempt = |row: &Value| json!({"id": row["id"], "answer": reply(row)});
    write_rows(&sandbox, rows.iter().map(attempt));
    assert_eq!(summary(&sandbox, "")[0]["malformed"], 40);
    let verdicts = sandbox.stdout("score set replies --reply answer --format jsonl", 0);
    for (verdict, row) in json_rows(&verdicts).iter().zip(&rows) {
        assert_eq!(verdict["answer"], row["answer"]);
    }
}

#[test]
fn a_reply_that_is_not_utf8_is_named_and_not_misread() {
    let (sandbox, rows) = with_set();
    let start = format!(r#"{{"id":{},"answer":"-1","reply":"1"#, rows[0]["id"]);
    sandbox.write("replies", [start.as_bytes(), b"\xa3\xac1 1\"}"].concat());
    let error = sandbox.stderr("score set replies --reply reply", 2);
    assert_has(&error, "line 1: `reply` is not UTF-8");
    assert_eq!(summary(&sandbox, "")[0]["missing"], 39);
}

#[test]
fn a_reply_that_is_cut_within_a_character_is_scored() {
    let (sandbox, rows) = with_set();
    let row = json!({"id": rows[0]["id"], "reply": reply(&rows[0]) + " HALF"}).to_string();
    sandbox.write(
        "replies",
        row.replace("HALF", r"\\ud83d \ud83d\ude00 \ud83d"),
    );
    assert_eq!(summary(&sandbox, "--reply reply")[0]["solved"], 1);
}

#[test]
fn the_summary_has_an_interval_and_the_players_rates() {
    let (sandbox, rows) = with_set();
    let attempt = |row: &Value| json!({"id": row["id"], "answer": row["answer"]});
    // More samples of the same puzzles say no more about other puzzles.
    for samples in [1, 3] {
        let attempts = rows[..10].iter().cycle().take(10 * samples);
        write_rows(&sandbox, attempts.map(attempt));
        let all = &summary(&sandbox, "")[0];
        // Wilson's interval for 10 of 40.
        assert_near(&all["solved_low"], 0.14187);
        assert_near(&all["solved_high"], 0.40194);
        for player in ["greedy", "lookahead"] {
            let chance = |row: &Value| row[format!("{player}_chance")].as_f64().unwrap();
            let mean = rows.iter().map(chance).sum::<f64>() / 40.0;
            assert_near(&all[format!("{player}_rate")], mean);
        }
    }
}

#[test]
fn models_are_scored_apart_and_two_are_compared() {
    let (sandbox, rows) = with_set();
    let by =
        |model| move |row: &Value| json!({"id": row["id"], "text": reply(row), "model": model});
    let attempts = (rows[..12].iter().map(by("zed"))).chain(rows[9..13].iter().map(by("abe")));
    let nameless = json!({"id": rows[20]["id"], "text": reply(&rows[20])});
    write_rows(&sandbox, attempts.chain([nameless]));
    let line = "score set replies --reply text";
    assert_has(&sandbox.stderr(line, 0), "several values of `model`");
    assert_has(
        &sandbox.stderr(&format!("{line} --by name"), 2),
        "no row has `name`",
    );
    let warnings = sandbox.stderr(&format!("{line} --by model"), 0);
    assert_has(&warnings, "with no `model` left out, from line 17");
    assert_has(
        &sandbox.stdout(&format!("{line} --by model"), 0),
        "zed against abe",
    );

    let mut all = summary(&sandbox, "--reply text --by model");
    all.retain(|row| row["group"] == "all");
    let column = |name| all.iter().map(|row| row[name].clone()).collect::<Vec<_>>();
    assert_eq!(column("by"), ["zed", "abe"]);
    assert_eq!(column("solved"), [12, 4]);
    assert_eq!(column("missing"), [28, 36]);
    assert_eq!(column("wins"), [9, 1]);
    assert_eq!(column("difference"), [0.2, -0.2]);
    assert_near(&all[0]["p_value"], 2.0 * 11.0 / 1024.0);
}
