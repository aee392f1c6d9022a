//! `mayan census`

mod common;

use common::{Sandbox, assert_has, json_rows};
use serde_json::json;

#[test]
fn a_row_has_the_counts_of_a_class_and_a_deepest_puzzle() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.stdout("census --counts 3 --format jsonl", 0),
        "{\"counts\":[3],\"boards\":27,\"never\":0,\"deepest\":3,\"by_moves\":[16,9,2],\
         \"input\":\"3\\n1 1 0\\n0\\n0\\n0\\n1 0\\n\"}\n"
    );
    assert_eq!(
        sandbox.stdout("census --counts 3 --format csv", 0),
        "counts,boards,never,deepest,by_moves,input\n\
         [3],27,0,3,\"[16,9,2]\",\"3\n1 1 0\n0\n0\n0\n1 0\n\"\n"
    );
}

#[test]
fn the_table_of_one_class_lists_its_lengths() {
    assert_eq!(
        Sandbox::new().stdout("census --counts 3", 0),
        "counts     boards     never  deepest  input\n\
         3              27         0        3  3  1 1 0  0  0  0  1 0\n\
         \n\
         moves  boards\n    1      16\n    2       9\n    3       2\n"
    );
}

#[test]
fn a_range_gives_the_classes_that_have_boards() {
    let rows = json_rows(&Sandbox::new().stdout("census --blocks 8-9 --format jsonl", 0));
    let counts: Vec<_> = rows.iter().map(|row| &row["counts"]).collect();
    let expected = json!([[8], [5, 3], [4, 4], [6, 3], [5, 4], [3, 3, 3]]);
    assert_eq!(json!(counts), expected);
}

#[test]
fn the_rows_are_tight_puzzles_for_solve() {
    let sandbox = Sandbox::new();
    let census = sandbox.stdout("census --blocks 3-8 --format jsonl", 0);
    sandbox.write("census.jsonl", &census);
    let solved = json_rows(&sandbox.stdout("solve census.jsonl --shortest --format jsonl", 0));
    assert_eq!(solved.len(), 10);
    for (class, solved) in json_rows(&census).iter().zip(solved) {
        let moves = solved["answer"].as_str().unwrap().lines().count();
        assert_eq!(class["deepest"], moves);
    }
}

#[test]
fn bad_classes_are_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    for (options, reason) in [
        ("", "--blocks <RANGE>|--counts <COUNTS>"),
        ("--blocks 6 --counts 3,3", "cannot be used with"),
        ("--blocks 2-5", "expected 3 to 35 blocks"),
        ("--blocks 36-", "expected 3 to 35 blocks"),
        ("--blocks 5-3", "a rising range"),
        ("--counts 4,2", "at least 3 blocks of each color, found 2"),
        ("--counts 3,3,3,3,3,3,3,3,3,3,3", "1 to 10 colors, found 11"),
        ("--counts 20,16", "at most 35 blocks, found 36"),
        ("--counts five", "such as 5,4,4"),
        ("--counts 9", "the class 9 has no boards"),
        ("--counts 4,4,4,4", "allow that with --memory"),
        ("--blocks 35 --memory 999999", "65536 MB at most"),
    ] {
        assert_has(&sandbox.stderr(&format!("census {options}"), 2), reason);
    }
}

#[test]
fn a_range_that_is_too_large_is_refused_before_any_row() {
    assert_eq!(Sandbox::new().stdout("census --blocks 3-", 2), "");
}

#[test]
fn the_memory_that_a_refusal_names_is_enough() {
    let sandbox = Sandbox::new();
    let run = |memory| format!("census --blocks 11 --threads 2 --memory {memory}");
    let refusal = sandbox.stderr(&run("8"), 2);
    assert_has(&refusal, "the class 4,4,3, of 11 blocks, needs");
    let named = refusal.split_whitespace().last().unwrap();
    assert_has(&sandbox.stdout(&run(named), 0), "5008384");
}

#[test]
fn a_timeout_exits_with_3() {
    let stderr = Sandbox::new().stderr("census --counts 5,5,5 --timeout 0.01", 3);
    assert_has(&stderr, "class 5,5,5: timed out");
}

#[test]
fn a_closed_pipe_ends_the_census_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let mut mayan = sandbox.process("census --blocks 3-13");
    let run = mayan.stdout(writer).output().unwrap();
    assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &[][..]));
}

#[cfg(unix)]
#[test]
fn rows_come_as_they_are_known_until_ctrl_c() {
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };

    use rustix::process::{Pid, Signal, kill_process};

    let sandbox = Sandbox::new();
    let mut mayan = sandbox.process("census --blocks 3-13 --threads 1 --format jsonl");
    common::set_signals(&mut mayan, libc::SIG_DFL);
    let mayan = mayan.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = mayan.spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_has(&rows.next().unwrap().unwrap(), "\"counts\":[3]");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let run = child.wait_with_output().unwrap();
    assert_eq!(run.status.code(), Some(130));
    assert_has(&String::from_utf8_lossy(&run.stderr), "interrupted");
}
