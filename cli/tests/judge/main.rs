//! `mayan judge` and `mayan stress`, on programs that behave and programs that don't.

mod class;
#[path = "../common/mod.rs"]
mod common;
mod io;
mod limits;
mod processes;
mod stress;
mod table;

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use common::{Sandbox, json_rows};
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
