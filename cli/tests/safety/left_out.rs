//! Files and lines that a command doesn't read.

use serde_json::json;

use crate::{
    common::{EXAMPLE, Sandbox, assert_has, json_rows},
    with_set,
};

const MAYAN: &str = env!("CARGO_BIN_EXE_mayan");

/// The standard output and error of `line`, run with our solver as the program.
fn judge(sandbox: &Sandbox, line: &str) -> [String; 2] {
    let program = format!("\"{MAYAN}\" solve --threads 1");
    let run = sandbox.mayan(line).args(["--program", &program]).assert();
    let output = run.success().get_output().clone();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn every_command_names_the_puzzles_that_a_folder_leaves_out() {
    let sandbox = Sandbox::new();
    for name in ["1.in", "2.in.txt", "subtask2/3.in", "four.txt"] {
        sandbox.write(format!("tests/{name}"), EXAMPLE);
    }
    sandbox.write("tests/more.jsonl", json!({"input": EXAMPLE}).to_string());
    for name in ["1.out", "notes.txt", "Thumbs.db", "__MACOSX/._1.in"] {
        sandbox.write(format!("tests/{name}"), "-1\n");
    }
    let lines = ["validate", "solve", "analyze", "show", "select --out set"];
    let mut warnings = lines
        .map(|line| sandbox.stderr(&format!("{line} tests"), 0))
        .to_vec();
    warnings.push(judge(&sandbox, "judge tests")[1].clone());
    for warning in warnings {
        assert_has(&warning, "left out 4 files");
        for name in ["2.in.txt", "3.in", "four.txt", "more.jsonl"] {
            assert_has(&warning, name);
        }
    }
    let all = "solve tests tests/subtask2 tests/2.in.txt tests/four.txt tests/more.jsonl";
    assert_eq!(sandbox.stderr(all, 0), "");
}

#[test]
fn an_archive_beside_the_tests_is_pointed_out() {
    let sandbox = with_set();
    sandbox.write("tests/1.in", EXAMPLE);
    sandbox.stdout("export set --judge luogu --out tests/more.zip", 0);
    assert_has(&sandbox.stderr("validate tests", 0), "more.zip");
}

#[test]
fn a_test_added_to_a_set_by_hand_is_pointed_out() {
    let sandbox = with_set();
    sandbox.write("set/mayan5.in", EXAMPLE);
    let warning = sandbox.stderr("export set --judge luogu --out a.zip", 0);
    assert_has(&warning, "mayan5.in");
    assert_has(&warning, "mayan select");

    // The advice works.
    sandbox.stdout("select set set/mayan5.in --out five", 0);
    assert_eq!(
        sandbox.stderr("export five --judge luogu --out five.d", 0),
        ""
    );
    assert_eq!(sandbox.read("five.d/mayan5.in"), EXAMPLE);
}

#[test]
fn a_set_that_has_lost_rows_is_pointed_out() {
    let sandbox = with_set();
    sandbox.stdout("select set --format jsonl --out rows", 0);
    assert_eq!(sandbox.stderr("solve rows", 0), "");
    let rows = sandbox.read("rows/puzzles.jsonl");
    sandbox.write("rows/puzzles.jsonl", rows.split_once('\n').unwrap().1);
    assert_has(&sandbox.stderr("solve rows", 0), "missing from rows");
}

#[test]
fn ids_on_comment_lines_are_pointed_out() {
    let sandbox = with_set();
    let rows = json_rows(&sandbox.stdout("analyze set --format jsonl", 0));
    let id = |index: usize| rows[index]["id"].as_str().unwrap();
    let list = format!("# the best\n{}\n#2\t{}\n#3\t{}\n", id(0), id(1), id(2));
    sandbox.write("ids", list);
    let warning = sandbox.stderr("select set --ids ids --out chosen", 0);
    assert_has(&warning, "left out 2 lines with an id, from line 3");
}

#[test]
fn the_id_column_is_read_whatever_the_other_columns_hold() {
    let sandbox = with_set();
    sandbox.stdout("select set --format jsonl --out rows", 0);
    for name in ["mayan202612250837.jsonl", "m0123456789abcdef"] {
        sandbox.write(name, sandbox.read("rows/puzzles.jsonl"));
        for format in ["csv", "jsonl"] {
            let ids = sandbox.stdout(&format!("analyze {name} --format {format}"), 0);
            sandbox.write("ids", ids);
            sandbox.stdout("select set --ids ids --out chosen --force", 0);
            assert_eq!(
                sandbox.stdout("solve chosen", 0),
                sandbox.stdout("solve set", 0)
            );
        }
    }
}

#[test]
fn a_manifest_stands_for_its_set_and_plan() {
    let sandbox = Sandbox::new();
    let group = |score| format!("[[group]]\ncount = 1\nscore = {score}\nsteps = 1\n");
    sandbox.write("plan.toml", group(7) + &group(30));
    sandbox.stdout("contest --plan plan.toml --seed s --out set", 0);
    for path in ["set", "set/manifest.json"] {
        let [rows, _] = judge(&sandbox, &format!("judge {path} --format jsonl"));
        assert_eq!(json_rows(&rows)[0]["score"], 37.0, "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_or_folder_named_like_a_subcommand_changes_no_command() {
    for name in ["solve", "solve/notes.txt", "1"] {
        let sandbox = with_set();
        sandbox.write(name, "mine");
        judge(&sandbox, "judge set");
        assert_eq!(sandbox.read(name), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_bare_name_still_works_as_a_path() {
    let sandbox = Sandbox::new();
    sandbox.write("p.in", "1 1 0 0 0 0 0");
    sandbox.write("answers/answer", "-1\n");
    sandbox.write("answer", "-1\n");
    sandbox.write("script", "cat \"$(dirname \"$0\")/answer\"");
    for program in ["cat answer", "sh script", "grep -Rh 1 answers"] {
        let mut judge = sandbox.mayan("judge p.in --program");
        judge.arg(program).assert().success();
    }
}
