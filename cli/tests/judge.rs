//! `mayan judge` and `mayan stress`, on programs that behave and programs that don't.

mod common;

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use common::{EXAMPLE, Sandbox, assert_has, json_rows};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

const MAYAN: &str = env!("CARGO_BIN_EXE_mayan");
const UNSOLVABLE: &str = "1\n1 0\n1 0\n0\n1 0\n1 0\n";
/// One move clears it, and its answer starts with a swap of equal colors.
const LOOSE: &str = "2\n1 0\n0\n1 0\n1 0\n0\n";

static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("un ruly{}", env::consts::EXE_SUFFIX);
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/unruly.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2024", source, "-o"]).arg(&binary);
    assert!(rustc.status().unwrap().success());
    binary
});

fn unruly(arguments: &str) -> String {
    format!("\"{}\" {arguments}", UNRULY.display())
}

fn solver(options: &str) -> String {
    format!("\"{MAYAN}\" solve {options}")
}

/// The standard output and error of `mayan LINE --program PROGRAM`.
#[track_caller]
fn with_program(sandbox: &Sandbox, line: &str, program: &str, code: i32) -> [String; 2] {
    let run = sandbox.mayan(line).args(["--program", program]).assert();
    let output = run.code(code).get_output().clone();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The row of `program` on one test whose answer is `-1`.
#[track_caller]
fn trial(sandbox: &Sandbox, options: &str, program: &str, verdict: &str) -> Value {
    sandbox.write("test.in", UNSOLVABLE);
    let line = format!("judge test.in --format jsonl --per-test {options}");
    let [rows, _] = with_program(sandbox, &line, program, (verdict != "exact").into());
    let row = json_rows(&rows).remove(0);
    assert_eq!(row["verdict"], verdict, "{row}");
    row
}

#[track_caller]
fn reason(options: &str, arguments: &str, verdict: &str) -> String {
    let row = trial(&Sandbox::new(), options, &unruly(arguments), verdict);
    row["reason"].as_str().unwrap().to_owned()
}

#[test]
fn a_program_that_never_reads_is_judged() {
    reason("--time-limit 60", "", "exact");
}

#[test]
fn a_hang_is_a_time_limit() {
    assert_has(&reason("--time-limit 0.1", "hang", "time-limit"), "0.1 s");
}

#[test]
fn a_flood_is_cut_off() {
    for mode in ["flood", "flood-errors", "flood-file"] {
        reason("--time-limit 60", mode, "output-limit");
    }
}

#[test]
fn a_crash_fails_even_after_the_right_answer() {
    let reason = reason("--time-limit 60", "crash", "crash");
    assert_has(&reason, "7, after saying: out of");
}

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

#[track_caller]
fn assert_child_has_ended(sandbox: &Sandbox) {
    assert!(sandbox.path("lock.held").exists());
    let lock = File::open(sandbox.path("lock")).unwrap();
    // A killed process may take a moment to let go. One that was left holds on for minutes.
    let freed = (0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        lock.try_lock().is_ok()
    });
    assert!(freed, "the child still runs");
}

#[test]
fn children_are_not_left_running() {
    let daemon = cfg!(any(target_os = "linux", windows)).then_some("daemon");
    for mode in daemon.into_iter().chain(["fork"]) {
        let sandbox = Sandbox::new();
        // The relative path must hold in the scratch folder.
        sandbox.write("lock", "");
        trial(
            &sandbox,
            "--time-limit 60",
            &unruly(&format!("{mode} lock")),
            "exact",
        );
        assert_child_has_ended(&sandbox);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_judge_leaves_nothing_behind() {
    assert_signal_ends_judge(Signal::INT, libc::SIG_DFL);
}

#[cfg(unix)]
#[test]
fn a_hangup_ends_the_judge_even_under_nohup() {
    assert_signal_ends_judge(Signal::HUP, libc::SIG_IGN);
}

#[cfg(unix)]
#[track_caller]
fn assert_signal_ends_judge(signal: Signal, inherited: libc::sighandler_t) {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", UNSOLVABLE);
    sandbox.write("lock", "");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut judge = sandbox.process("judge test.in --time-limit 100 --program");
    judge
        .arg(unruly("fork-and-hang lock"))
        .env("TMPDIR", sandbox.path("tmp"));
    common::set_signals(&mut judge, inherited);
    let mut judge = judge.stderr(std::process::Stdio::null()).spawn().unwrap();
    while !sandbox.path("lock.held").exists() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&judge), signal).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_child_has_ended(&sandbox);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_relative_program_is_found_and_a_missing_one_is_an_error() {
    let sandbox = Sandbox::new();
    let name = format!("我的 program{}", env::consts::EXE_SUFFIX);
    // A link, since a file that has just been written can't always be run.
    fs::hard_link(&*UNRULY, sandbox.path(&name))
        .or_else(|_| fs::copy(&*UNRULY, sandbox.path(&name)).map(drop))
        .unwrap();
    trial(&sandbox, "--time-limit 60", &name, "exact");
    trial(
        &sandbox,
        "--time-limit 60",
        &format!("\"./{name}\" x"),
        "exact",
    );
    let [_, error] = with_program(&sandbox, "judge test.in", "./nothing", 2);
    assert_has(&error, "cannot run ./nothing");
}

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
fn a_class_gets_a_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("tests.in", [UNSOLVABLE, EXAMPLE].concat());
    sandbox.write(
        "class/张三/mayan/mayan.RS",
        "\u{feff}fn main() { println!(\"-1\") }",
    );
    sandbox.write("class/=1+1.rs", "fn main() { nonsense }");
    sandbox.write("class/__MACOSX/._mayan.rs", "");
    sandbox.write("class/absent/notes.txt", "");
    let line = "judge tests.in --submissions class --format csv --time-limit 60";
    let run = sandbox
        .mayan(line)
        .args(["--compile", "rustc"])
        .assert()
        .code(1);
    let csv = String::from_utf8_lossy(&run.get_output().stdout);
    let rows: Vec<_> = csv.lines().collect();
    assert_eq!(rows.len(), 3, "{csv}");
    assert_eq!(
        rows[0],
        "program,score,passed,max_seconds,test_1,test_2,flaws,reason"
    );
    assert_has(rows[1], "'=1+1,0,0,0.000,compile-error,compile-error,,");
    assert_has(rows[1], "nonsense");
    assert_has(rows[2], "张三,50,1,");
    assert_has(rows[2], ",exact,false-unsolvable,");
    assert_has(
        &String::from_utf8_lossy(&run.get_output().stderr),
        "absent: no source file",
    );
    assert_has(
        &sandbox.stderr(&format!("{line} --compile no-such-compiler"), 2),
        "no-such-compiler",
    );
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
fn stress_passes_a_correct_program() {
    let line = "stress --seed a --count 30 --budget 600 --time-limit 60";
    let [puzzle, note] = with_program(&Sandbox::new(), line, &solver(""), 0);
    assert_eq!((&*puzzle, &*note), ("", "no wrong answer in 30 puzzles\n"));
}

#[test]
fn stress_finds_a_small_puzzle_and_names_the_flaw() {
    let line = "stress --seed a --budget 600 --time-limit 60";
    let [puzzle, note] = with_program(&Sandbox::new(), line, &solver("--shortest"), 1);
    let puzzle: mayan_engine::Puzzle = puzzle.parse().unwrap();
    assert_eq!(puzzle.board().blocks(), 3);
    assert_has(&note, "it behaves like shortest.");
}

#[test]
fn stress_says_when_no_flaw_explains_a_program() {
    let line = "stress --seed a --count 30 --budget 600 --time-limit 60";
    let [_, note] = with_program(&Sandbox::new(), line, &unruly(""), 1);
    assert_has(&note, "No known flaw explains");
}
