//! `mayan contest`

mod common;

use common::{EXAMPLE, Sandbox, assert_has, json_rows};

const PLAN: &str = r#"
[limits]
time = 60
io = "file"

[[group]]
count = 2
score = 40
scoring = "bundled"
steps = "1-2"
bottom_row = true

[[group]]
count = 2
score = 61
steps = 2
kind = "unsolvable"
"#;

fn with_plan(plan: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("plan.toml", plan);
    sandbox
}

#[test]
fn a_plan_gives_a_set_that_verifies_and_says_what_it_misses() {
    let sandbox = with_plan(PLAN);
    sandbox.write("mine.in", EXAMPLE);
    let line = "contest --plan plan.toml --seed a --include mine.in --out set";
    let notes = sandbox.stderr(line, 0);
    assert_has(&notes, "a contest of 5 tests");
    assert_has(
        &notes,
        "without loose puzzles: no-idle-swap, stops-early, shortest",
    );
    assert_has(&notes, "nine-colors");
    assert_eq!(sandbox.read("set/mayan5.in"), EXAMPLE);
    assert_eq!(sandbox.read("set/mayan4.out"), "-1\n");
    assert!(sandbox.read("set/sample/mayan1.in").starts_with("2\n"));
    sandbox.stdout("verify set --regenerate", 0);

    assert_has(&sandbox.stderr(line, 2), "--force");
    assert_has(
        &sandbox.stdout(&format!("{line} --force"), 0),
        "no-minus-one",
    );
}

#[test]
fn the_judge_follows_the_plan_unless_told_otherwise() {
    let sandbox = with_plan(PLAN);
    sandbox.stdout("contest --plan plan.toml --seed s --out set", 0);
    let score = |options: &str, code| {
        let mut judge = sandbox.mayan(&format!("judge set --format jsonl {options} --program"));
        let run = judge.arg(format!("\"{}\" solve", env!("CARGO_BIN_EXE_mayan")));
        let rows = run.assert().code(code).get_output().stdout.clone();
        json_rows(&String::from_utf8(rows).unwrap())[0]["score"].clone()
    };
    assert_eq!(score("", 1), 0);
    assert_eq!(score("--io std", 0), 101);
}

#[test]
fn a_mistake_in_a_plan_is_named_by_file_and_line() {
    let sandbox = with_plan(&PLAN.replace("kind", "knid"));
    let error = sandbox.stderr("contest --plan plan.toml --out set", 2);
    assert_has(&error, "plan.toml: line 17: unknown field `knid`");
    assert!(!sandbox.path("set").exists());
}

#[test]
fn giving_up_exits_with_1_and_writes_nothing() {
    let sandbox = with_plan("[[group]]\ncount = 3\nscore = 9\nsteps = 1\nbottom_row = true");
    let error = sandbox.stderr("contest --plan plan.toml --seed s --out set", 1);
    assert_has(&error, "gave up on group 1 after finding 2 of 3");
    assert!(!sandbox.path("set").exists());
}

#[test]
fn presets_print_as_plans() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox.stdout("contest --print-plan", 0),
        "kind = \"loose\"",
    );
    let classic = sandbox.stdout("contest --print-plan --preset classic", 0);
    assert!(!classic.contains("loose"), "{classic}");
    let newer = sandbox.stdout("contest --print-plan --preset classic --algorithm 2", 0);
    assert!(
        newer.contains("-1500000") && !newer.contains("loose"),
        "{newer}"
    );
}
