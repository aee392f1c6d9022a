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

/// What the export of `count` tests prints.
fn report(count: usize, options: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.stdout(
        &format!("generate --seed s --steps 1 --count {count} --out set"),
        0,
    );
    sandbox.stdout(&format!("export set --out out --judge {options}"), 0)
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

#[test]
fn fps_has_its_sample_where_hustoj_does_not_score_it() {
    let sandbox = export("fps");
    let xml = sandbox.read("out");
    assert!(!xml.contains("<sample_"));
    let statement = sandbox.stdout("statement set", 0);
    let (_, hint) = xml.split_once("<hint>").unwrap();
    for block in statement.split("```").skip(1).step_by(2).take(2) {
        assert_has(hint, &block["text\n".len()..]);
    }
}

#[test]
fn fps_takes_milliseconds() {
    for (seconds, limit) in [("2", r#""s">2<"#), ("0.25", r#""ms">250<"#)] {
        let xml = export(&format!("fps --time-limit {seconds}")).read("out");
        assert_has(&xml, &format!("<time_limit unit={limit}"));
    }
}

#[test]
fn an_fps_zip_comes_with_a_warning_about_qduoj() {
    let sandbox = export("fps");
    let warnings = |out| sandbox.stderr(&format!("export set --judge fps --out {out}"), 0);
    assert_has(&warnings("a.zip"), "QDUOJ can't read a zip");
    assert_eq!(warnings("a.xml"), "");
}

#[test]
fn the_solution_optimizes_itself_where_the_judge_does_not() {
    for (judge, path, has_pragma) in [
        ("hydro", "out/mayan/std/mayan.cpp", true),
        ("lemon", "out/source/std/mayan.cpp", true),
        ("uoj", "out/std.cpp", false),
    ] {
        let solution = export(judge).read(path);
        assert_eq!(solution.starts_with("#pragma GCC optimize("), has_pragma);
    }
}

#[test]
fn hydro_gets_its_samples_in_tagged_blocks() {
    let sandbox = export("hydro");
    for language in ["en", "zh"] {
        let statement = sandbox.read(format!("out/mayan/problem_{language}.md"));
        let block = |tag| statement.split("```").find_map(|it| it.strip_prefix(tag));
        sandbox.write("sample.in", block("input1\n").unwrap());
        let answer = sandbox.stdout("solve sample.in", 0);
        assert_eq!(block("output1\n"), Some(&*answer));
    }
}

#[test]
fn formulas_are_tex_in_tex_and_need_no_script_in_html() {
    let tex = export("kattis").read("out/mayan/problem_statement/problem.en.tex");
    assert_has(&tex, r"($1 \le n \le 2$)");
    let html = export("domjudge").read("out/problem.html");
    assert_has(&html, "(1 ≤ <var>n</var> ≤ 2)");
    assert!(!html.contains(['$', '\\']));
}

#[test]
fn the_limits_of_syzoj_and_libreoj_are_pointed_out_once_passed() {
    for (count, seconds, limit, is_passed) in [
        (20, "2", "an administrator", false),
        (20, "2.001", "2000 ms, and this is 2001 ms", true),
        (21, "2", "20 tests, and this is 21", true),
        (49, "2", "100 files", false),
        (50, "2", "100 files, and this is 102", true),
        (100, "2", "refuses over 100 points", false),
        (101, "2", "scaled points in the statement: [100]", true),
        (4, "2", "in fractions", false),
        (3, "2", "in fractions", true),
    ] {
        let report = report(count, &format!("syzoj --time-limit {seconds}"));
        assert_eq!(report.contains(limit), is_passed, "{limit}: {report}");
    }
}

#[test]
fn the_steps_name_what_a_judge_does_not_do_by_itself() {
    for (options, step) in [
        ("luogu --scoring bundled", "@status1 to @status3 are AC"),
        ("luogu --scoring bundled", "@total_score to 100"),
        ("lemon", "Click Refresh"),
        ("lemon", "Add -O2"),
        ("domjudge", "into a contest, as a user who has a team"),
        ("domjudge --memory-limit 1", "Add the problem to a contest"),
        ("domjudge", "DOMjudge never reads it"),
        ("dmoj", "Replace each $"),
        ("fps", "it drops ours"),
        ("polygon --io file", "p2d ignores it"),
    ] {
        assert_has(&report(3, options), step);
    }
}

#[test]
fn kattis_2025_has_a_time_limit_that_fits_its_resolution() {
    let problem = |options| export(options).read("out/mayan/problem.yaml");
    assert!(problem("kattis-2025").ends_with("  time_limit: 3\n  memory: 128\n"));
    let limits = "  time_limit: 0.25\n  time_resolution: 0.001\n";
    assert_has(&problem("kattis-2025 --time-limit 0.25"), limits);
}

#[test]
fn kattis_2025_credits_only_a_name_that_is_safe_as_tex() {
    for (options, expected) in [
        ("Zoë --license cc0", Some(r#"credits: "Zoë""#)),
        (
            r"\input{x} --license cc0",
            Some(r#"rights_owner: "\\input{x}""#),
        ),
        (r"\input{x} --license public-domain", None),
    ] {
        let sandbox = export(&format!("kattis-2025 --author {options}"));
        let problem = sandbox.read("out/mayan/problem.yaml");
        let names_author = |line: &&str| line.contains("Zoë") || line.contains("input");
        assert_eq!(problem.lines().find(names_author), expected);
    }
}

#[test]
fn polygon_numbers_its_tests_after_the_sample() {
    let sandbox = export("polygon --time-limit 1.5 --memory-limit 64 --io file");
    let xml = sandbox.read("out/problem.xml");
    for part in [
        r#"<judging input-file="mayan.in" output-file="mayan.out">"#,
        "<time-limit>1500<",
        "<memory-limit>67108864<",
        "<test-count>4<",
        r#"<test group="0" method="manual" points="0" sample="true"/>"#,
        r#"<test group="1" method="manual" points="34"/>"#,
    ] {
        assert_has(&xml, part);
    }
    for rest in xml.split(" path=\"").skip(1) {
        let (path, _) = rest.split_once('"').unwrap();
        assert!(sandbox.path("out").join(path).is_file(), "{path}");
    }
    assert_eq!(sandbox.read("out/tests/04"), sandbox.read("set/mayan3.in"));
    assert_eq!(
        sandbox.read("out/tests/04.a"),
        sandbox.read("set/mayan3.out")
    );
    let statement = sandbox.read("out/statements/english/problem.html");
    assert_has(&statement, "33 for each of tests 2–3, 34 for test 4");
}
