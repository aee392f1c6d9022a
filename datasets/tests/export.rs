//! Tasks made from contests, whose plans bring limits, groups and a sample.

use std::fs;

use mayan_datasets::{
    Remedy,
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
    let rows = statement.lines().filter(|line| line.contains("| $n"));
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
            r"| 1–2 | $n \le 1$, every block in the bottom row | 40 | 20 for each test |",
            r"| 3 | $n \le 2$, every block in the bottom row | 20 | 20 for each test |",
            r"| 4–5 | $n \le 3$, every block in the bottom row | 40 | only if all pass |",
        ]
    );
}

/// The text of the file at `path` in the package for `judge`, and the package's steps.
fn exported(task: &Task, judge: Judge, path: &str) -> (String, String) {
    let package = task.package(judge, &mut Run::new()).unwrap();
    let (_, bytes) = package.files().find(|(name, _)| *name == path).unwrap();
    let steps: Vec<_> = package.steps().collect();
    (String::from_utf8(bytes.to_vec()).unwrap(), steps.join("\n"))
}

#[test]
fn hustoj_gets_bundles_and_weights_in_the_names_of_the_tests() {
    let (_folder, set) = contest(PLAN.parse().unwrap());
    let (xml, steps) = exported(&Task::new(&set).unwrap(), Judge::Fps, "mayan.xml");
    let inputs = xml.split("<test_input name=\"").skip(1);
    let names: Vec<_> = inputs.filter_map(|rest| rest.split('"').next()).collect();
    let expected = "mayan1[20] mayan2[20] mayan3[20] mayan4.4[20] mayan4.5[20]";
    assert_eq!(names.join(" "), expected);
    assert!(steps.contains("it can't bundle tests"), "{steps}");
}

#[test]
fn libreoj_gets_points_that_add_up_to_100_at_most() {
    for (last_score, expected) in [(10, [40, 20, 10]), (40, [40, 20, 40]), (90, [27, 13, 60])] {
        let plan = PLAN.replace("40, steps = 3", &format!("{last_score}, steps = 3"));
        let (_folder, set) = contest(plan.parse().unwrap());
        let (settings, steps) = exported(&Task::new(&set).unwrap(), Judge::Syzoj, "libreoj.yaml");
        let points = settings
            .lines()
            .filter_map(|it| it.strip_prefix("    points: "));
        assert!(points.eq(expected.map(|it| it.to_string())), "{settings}");
        assert_eq!(steps.contains(&format!("{expected:?}")), last_score > 40);
    }
}

#[test]
fn a_refusal_of_the_memory_limit_has_a_remedy() {
    let (_folder, set) = contest(PLAN.parse().unwrap());
    let task = Task::new(&set).unwrap();
    let limits = task.limits().with_megabytes(513).unwrap();
    let refusal = task
        .with_limits(limits)
        .package(Judge::Hydro, &mut Run::new());
    assert_eq!(
        refusal.unwrap_err().remedy(),
        Some(Remedy::MemoryLimit(512))
    );
}

#[test]
fn a_preset_has_the_two_groups_of_the_original() {
    let (_folder, set) = contest(Preset::Strict.plan());
    let task = Task::new(&set).unwrap();
    let expected = |awarded| {
        [
            format!(r"| 1–3 | $n \le 2$, every block in the bottom row | 30 | {awarded} |"),
            format!(r"| 4–10 | $n \le 5$ | 70 | {awarded} |"),
        ]
    };
    assert_eq!(groups(&task), expected("10 for each test"));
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
