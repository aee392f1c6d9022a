//! The tables for people.

use unicode_width::UnicodeWidthStr;

use crate::{
    LOOSE, UNSOLVABLE,
    common::{EXAMPLE, Sandbox, assert_has, json_rows},
    solver, unruly, with_program,
};

#[test]
fn the_table_has_scores_reasons_and_flaws() {
    let sandbox = Sandbox::new();
    sandbox.write("tests/mayan2.in", EXAMPLE);
    sandbox.write("tests/mayan2.out", "-1\n");
    sandbox.write("tests/mayan7.in", LOOSE);
    sandbox.write("tests/mayan10.in", UNSOLVABLE);
    let line = "judge tests --time-limit 60";
    let [table, warning] = with_program(&sandbox, line, &solver(""), 0);
    assert_has(&table, " 100 ");
    assert_has(&warning, "mayan2.in: line 1: the stored answer is wrong");
    let [table, _] = with_program(&sandbox, line, &solver("--shortest"), 1);
    for part in [
        "66.66",
        "test 7: cleared-early: the board is empty",
        "stops-early or shortest",
    ] {
        assert_has(&table, part);
    }
}

#[test]
fn tables_fit_the_terminal_and_give_a_reason_once() {
    let program = unruly(&format!("print {}", "很长的名字".repeat(12)));
    for (tests, columns) in [(10, 80), (25, 80), (60, 80), (10, 60)] {
        let sandbox = Sandbox::new();
        sandbox.write("tests.in", UNSOLVABLE.repeat(tests));
        for options in ["", "--per-test"] {
            let mut judge = sandbox.mayan(&format!(
                "judge tests.in --time-limit 60 {options} --program"
            ));
            let run = judge
                .arg(&program)
                .env("COLUMNS", columns.to_string())
                .assert()
                .code(1);
            let table = String::from_utf8_lossy(&run.get_output().stdout);
            assert!(table.lines().all(|line| line.width() <= columns), "{table}");
            assert_eq!(table.matches("line 1").count(), 1, "{table}");
            if options.is_empty() {
                assert_has(&table, &format!("tests 1-{tests}: malformed"));
            }
        }
    }
}

#[test]
fn valid_is_shown_as_a_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", EXAMPLE);
    let program = unruly("print 3 1 -1 3 1 1 3 0 1");
    let [table, _] = with_program(&sandbox, "judge test.in --time-limit 60", &program, 1);
    assert_has(&table, "V wrong answer: valid, but not the smallest");
    assert_has(&table, "test 1: valid: a failure here");
}

#[test]
fn without_a_program_it_shows_what_the_tests_catch() {
    let sandbox = Sandbox::new();
    sandbox.write("tests.in", [UNSOLVABLE, LOOSE].concat());
    let rows = json_rows(&sandbox.stdout("judge tests.in --format jsonl", 0));
    let row = |flaw| rows.iter().find(|row| row["flaw"] == flaw).unwrap();
    assert_eq!(row("no-idle-swap")["caught_by"], serde_json::json!(["2"]));
    assert_eq!(row("no-minus-one")["caught_by"], serde_json::json!(["1"]));
    assert_eq!(row("misses-top-runs")["caught"], "no");
    assert_has(
        &sandbox.stdout("judge tests.in --variants", 0),
        "no-idle-swap/right-only",
    );
}

#[test]
fn shortened_names_stay_distinct() {
    let sandbox = Sandbox::new();
    sandbox.write("p.in", EXAMPLE);
    for name in ["ann", "bob"] {
        let long = "x".repeat(70);
        sandbox.write(format!("class/{name}{long}/mayan.rs"), "nonsense");
    }
    let table = sandbox.stdout("judge p.in --submissions class", 1);
    let names: Vec<_> = table
        .lines()
        .skip(1)
        .take(2)
        .map(|row| row.split(' ').next())
        .collect();
    assert_ne!(names[0], names[1]);
}
