use serde_json::Value;

use crate::common::{Sandbox, assert_has, json_rows};

fn with_pool() -> (Sandbox, Vec<Value>) {
    let sandbox = Sandbox::new();
    sandbox.stdout(
        "generate --steps 2-4 --count 41 --seed s --format jsonl --out pool",
        0,
    );
    let rows = json_rows(&sandbox.read("pool/puzzles.jsonl"));
    (sandbox, rows)
}

fn select(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    sandbox.stdout(
        &format!("select {options} --format jsonl --out set --force"),
        0,
    );
    json_rows(&sandbox.read("set/puzzles.jsonl"))
}

#[test]
fn a_spread_runs_evenly_from_easiest_to_hardest() {
    let (sandbox, mut rows) = with_pool();
    let bits = |row: &Value| row["blind_bits"].as_f64().unwrap();
    rows.sort_by(|a, b| bits(a).total_cmp(&bits(b)));
    let every_tenth: Vec<_> = rows.iter().step_by(10).cloned().collect();
    assert_eq!(select(&sandbox, "pool pool --spread 5"), every_tenth);
    assert_eq!(select(&sandbox, "pool --spread 1"), rows[20..=20]);
    assert_eq!(select(&sandbox, "pool --spread 41"), rows);
    assert_has(
        &sandbox.stderr("select pool --spread 42 --out x", 2),
        "only 41",
    );
}

#[test]
fn each_figure_sorts_as_analyze_has_it() {
    let (sandbox, _) = with_pool();
    for figure in [
        "solutions",
        "search_cost",
        "tempting_first_moves",
        "longest_cascade",
        "blocks",
    ] {
        select(&sandbox, &format!("pool --sort {figure} --reverse"));
        let rows = json_rows(&sandbox.stdout("analyze set --format jsonl", 0));
        let values: Vec<_> = rows
            .iter()
            .map(|row| row[figure].as_u64().unwrap())
            .collect();
        assert!(
            values.iter().rev().is_sorted() && values[0] > values[40],
            "{figure}"
        );
    }
}

#[test]
fn ids_are_taken_in_their_order_from_a_list_or_from_rows() {
    let (sandbox, rows) = with_pool();
    let id = |index: usize| rows[index]["id"].as_str().unwrap();
    let chosen = [30, 2, 17].map(|index| rows[index].clone());
    for list in [
        format!(
            "\u{feff}# picks\r\n{}\r\n\r\n {} \r\n{}",
            id(30),
            id(2),
            id(17)
        ),
        format!(
            "id;note\n{};fun\n\"{}\";\n{};x\n{};again\n",
            id(30),
            id(2),
            id(17),
            id(2)
        ),
        chosen.each_ref().map(Value::to_string).join("\n"),
    ] {
        sandbox.write("ids.txt", list);
        assert_eq!(select(&sandbox, "pool --ids ids.txt"), chosen);
    }
    for (list, part) in [
        (
            "m0000000000000000".to_owned(),
            "no puzzle has the id m0000000000000000",
        ),
        (
            format!("{}\n{} {}", id(0), id(1), &id(2)[..16]),
            "ids.txt: line 2",
        ),
        (String::new(), "found none"),
    ] {
        sandbox.write("ids.txt", list);
        assert_has(
            &sandbox.stderr("select pool --ids ids.txt --out x", 2),
            part,
        );
    }
    assert!(!sandbox.path("x").exists());
}

#[test]
fn a_selection_verifies_but_cannot_be_rebuilt() {
    let (sandbox, rows) = with_pool();
    sandbox.stdout("select pool --out pool --force", 0);
    assert_eq!(sandbox.read("pool/mayan41.out"), rows[40]["answer"]);
    sandbox.stdout("verify pool", 0);
    assert_has(
        &sandbox.stderr("verify pool --regenerate", 2),
        "can't be rebuilt",
    );
}
