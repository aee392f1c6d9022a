//! `mayan check` and `mayan validate`.

mod common;

use common::{EXAMPLE, EXAMPLE_ANSWER, HOPELESS, Sandbox, assert_has};

const LOOSE: &str = "2\n1 0\n1 0\n0\n1 0\n0\n";

#[test]
fn each_answer_gets_its_verdict_and_exit_code() {
    let cases = [
        ("0 0 1\r\n3 0 -1\r\n", "exact", 0, 0),
        ("1 0 -1\n3 0 -1\n", "valid", 1, 0),
        ("2 0 1\n3 0 -1\n", "illegal-move", 1, 1),
        ("0 0 1\n0 0 1\n", "blocks-left", 1, 1),
        ("3 0 -1\n", "cleared-early", 1, 1),
        ("0 0 1\n", "wrong-length", 1, 1),
        ("-1\n", "false-unsolvable", 1, 1),
        ("no idea\n", "malformed", 1, 1),
        ("", "missing", 1, 1),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("in", LOOSE);
    for (answer, verdict, code, code_with_any) in cases {
        sandbox.write("out", answer);
        let said = sandbox.stdout("check in out", code);
        assert!(said.starts_with(&format!("{verdict}: ")), "{said}");
        assert_eq!(sandbox.stdout("check in out --any", code_with_any), said);
    }
}

#[test]
fn either_file_can_be_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("in", EXAMPLE);
    sandbox.write("out", EXAMPLE_ANSWER);
    for (line, stdin) in [("check in -", EXAMPLE_ANSWER), ("check - out", EXAMPLE)] {
        sandbox.mayan(line).write_stdin(stdin).assert().success();
    }
    assert_has(&sandbox.stderr("check - -", 2), "only one of");
}

#[test]
fn what_cannot_be_judged_is_an_error_and_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/1.in", EXAMPLE);
    sandbox.write("two", EXAMPLE.repeat(2));
    assert_has(&sandbox.stderr("check two two", 2), "two: line 7: ");
    for answer in ["absent", "folder"] {
        let error = sandbox.stderr(&format!("check folder/1.in {answer}"), 2);
        assert_has(&error, &format!("cannot read {answer}: "));
    }
}

#[test]
fn only_a_plausible_answer_waits_for_the_search() {
    let sandbox = Sandbox::new();
    sandbox.write("in", HOPELESS);
    sandbox.write("short", "0 0 1\n");
    sandbox.write("none", "-1\n");
    assert_has(&sandbox.stdout("check in short --timeout 9", 1), "wrong-");
    assert_eq!(sandbox.stdout("check in none --timeout 0.1", 3), "");

    sandbox.write("in", LOOSE.replacen('2', "30", 1));
    sandbox.write("long", "1 0 -1\n".repeat(29) + "3 0 -1\n");
    let said = sandbox.stdout("check in long --any --timeout 0.000001", 0);
    assert_has(&said, "valid: ");
}

#[test]
fn a_failure_outlives_a_closed_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("in", EXAMPLE.trim_end());
    for line in ["check in in", "validate in"] {
        let (_, writer) = std::io::pipe().unwrap();
        let status = sandbox.process(line).stdout(writer).status().unwrap();
        assert_eq!(status.code(), Some(1));
    }
}

#[test]
fn validate_names_the_fault_of_every_file() {
    let faults = [
        (EXAMPLE.replace('\n', "\r\n"), "line 1: a carriage return"),
        (EXAMPLE.replace("1 0\n", "1 0 \n"), "line 2: a trailing"),
        (EXAMPLE.trim_end().to_owned(), "line 6: no final newline"),
        (format!("\u{feff}{EXAMPLE}"), "line 1: a byte order mark"),
        (EXAMPLE.replacen('3', "6", 1), "line 1: n is 6, above"),
        (EXAMPLE.replace('4', "11"), "line 4: expected a color"),
        (String::new(), "line 1: the text is empty"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("tests/gap.in", EXAMPLE.replace('4', "9"));
    assert_eq!(sandbox.stdout("validate tests", 0), "ok: 1 valid puzzle\n");
    for (number, (text, _)) in faults.iter().enumerate() {
        sandbox.write(format!("tests/{number}.in"), text);
    }
    let said = sandbox.stdout("validate tests", 1);
    for (number, (_, fault)) in faults.iter().enumerate() {
        assert_has(&said, &format!("{number}.in: {fault}"));
    }
    assert_has(&said, "invalid: 7 faults, 1 valid puzzle\n");
    sandbox.stdout("validate tests/4.in --max-steps 6", 0);
    assert_eq!(sandbox.stdout("validate tests/gap.in absent.in", 2), "");
}

#[test]
fn validate_warns_of_a_test_file_with_several_puzzles() {
    let sandbox = Sandbox::new();
    sandbox.write("tests/1.in", EXAMPLE.repeat(3));
    sandbox.write("pool.txt", EXAMPLE.repeat(3));
    let warnings = sandbox.stderr("validate tests pool.txt", 0);
    assert_has(&warnings, "1.in: line 7: a second puzzle");
    assert_eq!(warnings.lines().count(), 1);
}
