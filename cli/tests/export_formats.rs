//! `mayan export`: each judge's own files.

mod common;

use common::{Sandbox, assert_has};
use serde_json::{Value, json};

/// Three tests, worth 33, 33 and 34 points, exported to `out`.
fn export(options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.stdout(
        "generate --seed s --steps 2 --count 3 --blocks 9 --out set",
        0,
    );
    sandbox.stdout(&format!("export set --out out --judge {options}"), 0);
    sandbox
}

#[test]
fn luogu_counts_in_milliseconds_and_kilobytes() {
    let entry = "mayan3.in:\n  timeLimit: 1500\n  memoryLimit: 65536\n";
    for (scoring, score) in [("per-test", 34), ("bundled", 100)] {
        let options = format!("luogu --time-limit 1.5 --memory-limit 64 --scoring {scoring}");
        let sandbox = export(&options);
        let config = sandbox.read("out/config.yml");
        assert_has(
            &config,
            &format!("{entry}  score: {score}\n  subtaskId: 0\n"),
        );
        assert_eq!(sandbox.path("out").read_dir().unwrap().count(), 7);
    }
}

#[test]
fn lemon_has_a_case_for_each_bundle_and_a_solution_for_its_io() {
    for (options, cases, file_io) in [("", 3, false), ("--scoring bundled --io file", 1, true)] {
        let sandbox = export(&format!("lemon {options}"));
        let text = sandbox.read("out/mayan.cdf");
        assert!(text.starts_with('{'));
        let task = &serde_json::from_str::<Value>(&text).unwrap()["tasks"][0];
        assert_eq!(task["standardInputCheck"], !file_io);
        assert_eq!(task["testCases"].as_array().unwrap().len(), cases);
        let first = &task["testCases"][0];
        assert_eq!(first["fullScore"], 100 / cases);
        assert_eq!(first["outputFiles"][0], json!("mayan/mayan1.out"));
        let solution = sandbox.read("out/source/std/mayan.cpp");
        assert_has(&solution, &format!("kFileIo = {file_io};\n"));
    }
}

#[test]
fn hydro_gets_units_and_a_list_of_cases() {
    let config = |options| export(options).read("out/mayan/testdata/config.yaml");
    let plain = config("hydro");
    assert_has(&plain, "time: 3s\nmemory: 128m\nsubtasks:\n  - id: 1\n");
    assert_has(&plain, "    score: 100\n    type: sum\n    cases:\n");
    assert!(plain.ends_with("      - {input: mayan3.in, output: mayan3.out}\n"));
    let changed = config("hydro --time-limit 1.5 --io file --scoring bundled");
    for part in ["time: 1500ms\n", "filename: mayan\n", "type: min\n"] {
        assert_has(&changed, part);
    }
}

#[test]
fn kattis_splits_a_group_of_unequal_tests() {
    let sandbox = export(r#"kattis --author "A":\b#{ --license CC-BY-SA"#);
    let problem = sandbox.read("out/mayan/problem.yaml");
    assert_has(&problem, r#"author: "\"A\":\\b#{""#);
    assert_has(&problem, r#"license: "cc by-sa""#);
    let settings = |id| sandbox.read(format!("out/mayan/data/secret/group{id}/testdata.yaml"));
    assert_has(&settings(1), "range: 0 66\naccept_score: 33\n");
    assert_has(&settings(2), "range: 0 34\naccept_score: 34\n");
    let validator = sandbox.read("out/mayan/input_validators/validator.cpp");
    assert_has(&validator, "kMaxSteps = 2;\n");
}

#[test]
fn a_credit_stays_text_in_tex_html_and_xml() {
    let author = r"--author <i>]]>&\input{x}%$^~";
    let tex = export(&format!("kattis {author}"));
    assert_has(
        &tex.read("out/mayan/problem_statement/problem.en.tex"),
        r"\&\textbackslash{}input\{x\}\%\$\textasciicircum{}\textasciitilde{}",
    );
    let html = export(&format!("domjudge {author}")).read("out/problem.html");
    assert_has(&html, r"&lt;i&gt;]]&gt;&amp;\input{x}%$^~");
    let xml = export(&format!("fps {author}")).read("out");
    assert_has(&xml, "&#38;lt;i&#38;gt;]]&#38;gt;&#38;amp;");
}

#[test]
fn domjudge_has_its_files_at_the_root_and_no_points() {
    let sandbox = export("domjudge --lang zh --time-limit 2.5");
    assert_eq!(
        sandbox.read("out/domjudge-problem.ini"),
        "timelimit = 2.5\n"
    );
    assert!(!sandbox.read("out/problem.yaml").contains("scoring"));
    assert_has(&sandbox.read("out/problem.html"), "程序必须通过全部测试点");
    assert!(sandbox.path("out/data/sample/mayan1.ans").is_file());
}

#[test]
fn uoj_has_subtasks_unless_the_tests_are_equal() {
    let sandbox = export("uoj");
    let settings = sandbox.read("out/problem.conf");
    assert_has(&settings, "n_subtasks 3\n");
    assert!(settings.ends_with("subtask_end_3 3\nsubtask_score_3 34\n"));
    assert!(sandbox.path("out/ex_mayan1.in").is_file());
    assert_has(&sandbox.read("out/val.cpp"), "kExitValid = 0;\n");

    sandbox.stdout("generate --seed s --steps 2 --count 4 --out four", 0);
    sandbox.stdout("export four --judge uoj --out even", 0);
    assert!(!sandbox.read("even/problem.conf").contains("subtask"));
}

#[test]
fn syzoj_and_libreoj_get_the_same_groups() {
    let sandbox = export("syzoj --scoring bundled --io file");
    let group = "  - score: 100\n    type: min\n    cases: [1, 2, 3]\n";
    assert_has(&sandbox.read("out/data.yml"), group);
    let libreoj = sandbox.read("out/libreoj.yaml");
    assert_has(&libreoj, "  - scoringType: GroupMin\n    points: 100\n");
    assert_has(&libreoj, "fileIo: ");
}

#[test]
fn dmoj_batches_bundled_tests() {
    let init = |options| export(options).read("out/mayan/init.yml");
    assert!(init("dmoj").ends_with("\n- {in: mayan3.in, out: mayan3.out, points: 34}\n"));
    let batch = "- points: 100\n  batched:\n  - {in: mayan1.in, out: mayan1.out}\n";
    assert_has(&init("dmoj --scoring bundled"), batch);
}

#[test]
fn fps_puts_each_output_after_its_input() {
    let sandbox = export("fps");
    let xml = sandbox.read("out");
    assert_has(&xml, r#"<fps version="1.2">"#);
    let [input, output] = ["in", "out"].map(|side| sandbox.read(format!("set/mayan3.{side}")));
    let name = r#"name="mayan3[34]""#;
    let pair = format!("<test_input {name}>{input}</test_input>\n<test_output {name}>{output}<");
    assert_has(&xml, &pair);
}
