//! Where programs read and write, and how they lay their answers out.

use crate::{
    common::{EXAMPLE, Sandbox, assert_has, json_rows},
    reason, trial, unruly, with_program,
};

#[test]
fn file_io_is_honored_and_the_wrong_mode_is_named() {
    reason("--time-limit 60 --io file", "file", "exact");
    assert_has(
        &reason("--time-limit 60", "write-file", "missing"),
        "--io file",
    );
    assert_has(
        &reason("--time-limit 60 --io file", "", "missing"),
        "standard output",
    );
}

#[test]
fn opening_the_input_file_gets_a_hint_however_the_program_fails() {
    for (mode, verdict) in [
        ("file", "crash"),
        ("open-and-crash", "crash"),
        ("open-or-quit", "missing"),
    ] {
        let reason = reason("--time-limit 60", mode, verdict);
        assert_has(&reason, "it opens mayan.in");
        assert_has(&reason, "--io file");
    }
}

#[test]
fn a_failure_with_another_cause_gets_no_hint() {
    for (mode, verdict) in [("crash", "crash"), ("open-and-print 0 0 1", "blocks-left")] {
        let reason = reason("--time-limit 60", mode, verdict);
        assert!(!reason.contains("--io"), "{reason}");
    }
}

#[test]
fn a_program_that_has_solved_a_test_gets_no_hint() {
    let sandbox = Sandbox::new();
    sandbox.write("tests.in", [EXAMPLE, crate::UNSOLVABLE].concat());
    let program = unruly("solve-example-or-crash");
    let [table, _] = with_program(&sandbox, "judge tests.in --time-limit 60", &program, 1);
    assert_has(&table, "test 2: crash");
    assert!(!table.contains("--io"), "{table}");
}

#[test]
fn reading_standard_input_under_file_io_gets_a_hint() {
    assert_has(
        &reason("--time-limit 60 --io file", "stdin", "crash"),
        "it reads standard input",
    );
}

#[test]
fn either_takes_both_kinds_of_program() {
    for mode in ["stdin", "file", "file-and-chatter", "empty-file"] {
        reason("--time-limit 60 --io either", mode, "exact");
    }
}

#[test]
fn only_the_commands_that_run_programs_take_either() {
    assert_has(
        &Sandbox::new().stderr("statement set --io either", 2),
        "[possible values: std, file]",
    );
}

#[test]
fn moves_on_one_line_pass_with_a_note() {
    let sandbox = Sandbox::new();
    assert_eq!(
        trial(&sandbox, "--time-limit 60", &unruly(""), "exact")["note"],
        ""
    );
    sandbox.write("example.in", EXAMPLE);
    let program = unruly("print 2 1 1 3 1 1 3 0 1");
    let line = "judge example.in --time-limit 60";
    let [table, _] = with_program(&sandbox, line, &program, 0);
    assert_has(&table, "several moves on one line");
    let [rows, _] = with_program(&sandbox, &format!("{line} --format jsonl"), &program, 0);
    assert_has(
        json_rows(&rows)[0]["note"].as_str().unwrap(),
        "line-by-line judge",
    );
    let [table, _] = with_program(&sandbox, line, &crate::solver(""), 0);
    assert!(!table.contains("one line"), "{table}");
}
