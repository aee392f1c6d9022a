//! Tasks made from contests, whose plans bring limits, groups and a sample.

use std::fs;

use mayan_datasets::{
    contest::{Plan, Preset, Scoring, Setter},
    export::{Judge, Task},
    set::{Destination, Run, Set},
};
use mayan_generator::Seed;
use tempfile::TempDir;

const PLAN: &str = r#"
limits = { time = 2, memory = 64, io = "file" }
group = [
    { count = 2, score = 40, steps = 1, bottom_row = true },
    { count = 1, score = 20, steps = 2, bottom_row = true },
    { count = 2, score = 40, steps = 3, bottom_row = true, kind = "loose", scoring = "bundled" },
]"#;

fn contest(plan: Plan) -> (TempDir, Set) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("set");
    let setter = Setter::new(Seed::new("export"), plan);
    setter.write(&Destination::new(&path)).unwrap();
    (folder, Set::open(path).unwrap())
}

/// The rows of the statement's scoring table.
fn groups(task: &Task) -> Vec<String> {
    let statement = task.statement();
    let rows = statement.lines().filter(|line| line.contains("| *n*"));
    rows.map(String::from).collect()
}

#[test]
fn a_plan_sets_the_limits_the_groups_and_the_sample() {
    let plan: Plan = PLAN.parse().unwrap();
    let (_folder, set) = contest(plan.clone());
    let task = Task::new(&set).unwrap();
    assert_eq!(task.limits(), plan.limits());
    let (sample, _) = set.samples().next().unwrap().unwrap();
    assert!(task.statement().contains(&format!("text\n{sample}```")));
    assert_eq!(
        groups(&task),
        [
            "| 1–2 | *n* ≤ 1, every block in the bottom row | 40 | test by test |",
            "| 3 | *n* ≤ 2, every block in the bottom row | 20 | test by test |",
            "| 4–5 | *n* ≤ 3, every block in the bottom row | 40 | only if all pass |",
        ]
    );

    assert!(task.package(Judge::Fps, &mut Run::new()).is_err());
    let unbundled = task.with_scoring(Scoring::PerTest);
    assert!(unbundled.package(Judge::Fps, &mut Run::new()).is_ok());
}

#[test]
fn a_preset_has_the_two_groups_of_the_original() {
    let (_folder, set) = contest(Preset::Strict.plan());
    let task = Task::new(&set).unwrap();
    let expected = |awarded| {
        [
            format!("| 1–3 | *n* ≤ 2, every block in the bottom row | 30 | {awarded} |"),
            format!("| 4–10 | *n* ≤ 5 | 70 | {awarded} |"),
        ]
    };
    assert_eq!(groups(&task), expected("test by test"));
    let bundled = task.with_scoring(Scoring::Bundled);
    assert_eq!(groups(&bundled), expected("only if all pass"));
}

#[test]
fn a_plan_that_does_not_match_the_tests_is_refused() {
    let (_folder, set) = contest(PLAN.parse().unwrap());
    let manifest = set.path().join("manifest.json");
    let text = fs::read_to_string(&manifest).unwrap();
    fs::write(manifest, text.replace(r#""count": 1"#, r#""count": 3"#)).unwrap();
    let error = Task::new(&Set::open(set.path()).unwrap()).unwrap_err();
    assert!(error.to_string().contains("don't match its plan"));
}
