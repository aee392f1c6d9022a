//! Marking a folder of students. `.ci/checks/judge.sh` does so with the other compilers.

use crate::{
    UNSOLVABLE,
    common::{EXAMPLE, Sandbox, assert_has, json_rows},
    solver,
};

#[test]
fn a_class_gets_a_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("tests.in", [UNSOLVABLE, EXAMPLE].concat());
    sandbox.write(
        "class/张三/mayan/mayan.RS",
        "\u{feff}fn main() { println!(\"-1\") }",
    );
    sandbox.write("class/张三/bus/bus.rs", "another problem");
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
    assert_eq!(rows.len(), 4, "{csv}");
    assert_eq!(
        rows[0],
        "program,score,passed,max_seconds,test_1,test_2,flaws,reason,\
         max_cpu_seconds,max_memory_mb,source,note"
    );
    assert_has(rows[1], "'=1+1,0,0,0.000,compile-error,compile-error,,");
    assert_has(rows[1], "nonsense");
    assert_has(rows[2], "absent,0,0,0.000,no-source,no-source,,");
    assert_has(rows[3], "张三,50,1,");
    assert_has(rows[3], ",exact,false-unsolvable,");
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
fn a_missing_compiler_costs_only_its_own_students() {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", UNSOLVABLE);
    sandbox.write("class/ann.java", "");
    sandbox.write("class/bob.java", "");
    sandbox.write("class/cy.rs", "");
    let mut judge =
        sandbox.mayan("judge test.in --submissions class --format jsonl --time-limit 60");
    // Nothing is on the path, and this compiler is given by its full name.
    judge.env("PATH", sandbox.path("nowhere"));
    judge.args([
        "--compile",
        &crate::unruly("copy-self {src} {exe}"),
        "--program",
        &solver(""),
    ]);
    let output = judge.assert().code(1).get_output().clone();
    let rows = json_rows(&String::from_utf8_lossy(&output.stdout));
    let verdicts: Vec<_> = rows.iter().map(|row| &row["test_1"]).collect();
    assert_eq!(verdicts, ["exact", "no-compiler", "no-compiler", "exact"]);
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "warning: javac is not installed, so 2 students will get no marks: ann, bob\n"
    );
}

#[test]
fn only_the_csv_for_excel_has_a_byte_order_mark() {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", UNSOLVABLE);
    sandbox.write("class/@张三/bus/bus.cpp", "");
    sandbox.write("class/李四/mayan.java", "");
    let marks = |format| {
        let mut judge = sandbox.mayan(&format!(
            "judge test.in --submissions class --format {format}"
        ));
        let run = judge.env("PATH", sandbox.path("nowhere")).assert().code(1);
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    let csv = marks("csv");
    assert!(csv.starts_with("program,"), "{csv}");
    assert_has(&csv, "\n'@张三,0,");
    assert_eq!(marks("excel"), format!("\u{feff}{csv}"));
}
