//! Kattis: the legacy version of the problem package format, which problemtools accepts.

use super::{Draft, Footprint, Language, Outcome, Remedy, Task, quoted, uuid};
use crate::export::{
    group::Group,
    programs,
    statement::{Statement, tex},
    test::Test,
};

const LICENSES: [&str; 7] = [
    "unknown",
    "public domain",
    "cc0",
    "cc by",
    "cc by-sa",
    "educational",
    "permission",
];

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("mayan/problem.yaml", "name: \"Mayan Puzzle\"\nuuid: "),
    fixed: &[
        "mayan/.timelimit",
        "mayan/problem_statement/problem.en.tex",
        "mayan/input_validators/validator.cpp",
        "mayan/data/testdata.yaml",
        "mayan/data/sample/testdata.yaml",
        "mayan/data/sample/mayan1.in",
        "mayan/data/sample/mayan1.ans",
        "mayan/data/secret/testdata.yaml",
    ],
    solution: Some("mayan/submissions/accepted/mayan.cpp"),
    tests: |root, config| uuid::tests(root, "mayan/data/secret", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    let mut problem = metadata(task, "Mayan Puzzle", license(task, draft)?);
    problem
        .extend(["type: scoring", "grading:", "  show_test_data_groups: true"].map(String::from));
    draft.lines("mayan/problem.yaml", &problem);
    draft.file("mayan/.timelimit", format!("{}\n", task.seconds()));

    let statement = draft.statement(Language::English);
    draft.file("mayan/problem_statement/problem.en.tex", page(&statement));
    let samples = &task.samples;
    add_cases(draft, "mayan/data/sample", samples, samples.len());
    add_groups(task, draft);
    if !add_programs(task, draft, "mayan/")? {
        draft.step("Add a solution to mayan/submissions/accepted: Kattis requires one.");
    }

    draft.step(format!(
        "Have the time limit set to {} s: Kattis would derive one from the solutions.",
        task.seconds()
    ));
    if task.license.is_none() {
        draft.step("Choose a --license: `verifyproblem -e` fails on a package without one.");
    }
    point_out_language(task, draft);
    if matches!(&task.author, Some(author) if author.contains(is_beyond_latin)) {
        draft.step("Check the author's name in the PDF: TeX drops letters that its font lacks.");
    }
    Ok(())
}

pub(super) fn point_out_language(task: &Task, draft: &mut Draft) {
    if task.language != Language::English {
        draft.step("The statement is in English: Kattis's TeX template has no Chinese font.");
    }
}

pub(super) fn is_beyond_latin(c: char) -> bool {
    c > '\u{17f}'
}

/// The format's name for the task's license.
pub(super) fn license(task: &Task, draft: &Draft) -> Outcome<Option<&'static str>> {
    let Some(given) = &task.license else {
        return Ok(None);
    };
    let letters = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    match LICENSES.iter().find(|name| letters(name) == letters(given)) {
        None => {
            let known = LICENSES.join(", ");
            let reason = format!("its license is one of {known}, not {given:?}");
            draft.refuse(reason, Remedy::License)
        }
        Some(name) if task.author.is_none() && !matches!(*name, "unknown" | "public domain") => {
            draft.refuse("a license needs an owner", Remedy::Author)
        }
        Some(name) => Ok(Some(name)),
    }
}

/// The lines of `problem.yaml` that don't depend on scoring.
pub(super) fn metadata(task: &Task, name: &str, license: Option<&str>) -> Vec<String> {
    let mut lines = vec![
        format!("name: {}", quoted(name)),
        format!("uuid: {}", uuid::of(task)),
    ];
    let author = task.author.as_deref();
    lines.extend(author.map(|author| format!("author: {}", quoted(author))));
    lines.extend(license.map(|license| format!("license: {}", quoted(license))));
    lines.extend(["limits:".into(), format!("  memory: {}", task.megabytes())]);
    lines
}

/// The statement without its samples, which Kattis appends.
pub(super) fn page(statement: &Statement) -> String {
    let parts = statement.parts();
    let body = format!(
        "{}{}{}## Limits\n{}\n{}",
        parts.description, parts.input, parts.output, parts.limits, parts.notes
    );
    format!("\\problemname{{{}}}\n\n{}", statement.title(), tex(&body))
}

/// Adds the validator and the solution under `root`, and tells whether there is a solution.
pub(super) fn add_programs(task: &Task, draft: &mut Draft, root: &str) -> Outcome<bool> {
    let validator = programs::validator(task, 42, 43);
    draft.file(format!("{root}input_validators/validator.cpp"), validator);
    draft.solution(&format!("{root}submissions/accepted/mayan.cpp"))
}

/// Adds `tests`, with numbers as wide as `last`, since they run in the order of their names.
pub(super) fn add_cases(draft: &mut Draft, folder: &str, tests: &[Test], last: usize) {
    for test in tests {
        let name = format!("{folder}/mayan{}", padded(test.number, last));
        draft.file(format!("{name}.in"), test.input());
        draft.file(format!("{name}.ans"), test.output());
    }
}

pub(super) fn padded(number: usize, last: usize) -> String {
    format!("{number:0width$}", width = last.to_string().len())
}

fn add_groups(task: &Task, draft: &mut Draft) {
    let mut settings = |folder: &str, points: u64, rest: &str| {
        let text = format!("on_reject: continue\nrange: 0 {points}\n{rest}\n");
        draft.file(format!("mayan/{folder}/testdata.yaml"), text);
    };
    settings("data", task.points(), "grader_flags: ignore_sample");
    let unscored = "accept_score: 0\ngrader_flags: first_error";
    settings("data/sample", 0, unscored);
    let flags = "grader_flags: first_error accept_if_any_accepted";
    settings("data/secret", task.points(), flags);

    // A folder has one score for all its tests.
    let groups: Vec<_> = task.groups().flat_map(Group::even_parts).collect();
    for (id, &group) in (1..).zip(&groups) {
        let folder = format!("mayan/data/secret/group{}", padded(id, groups.len()));
        add_cases(draft, &folder, group.tests, task.tests.len());
        draft.lines(format!("{folder}/testdata.yaml"), &group_settings(group));
    }
}

fn group_settings(group: Group) -> [String; 5] {
    let (on_reject, score, grader) = if group.bundled {
        ("break", group.points, "min")
    } else {
        let each = group.points / group.tests.len() as u32;
        ("continue", each, "sum accept_if_any_accepted")
    };
    let bottom_row = group.is_bottom_row().then_some(" --bottom-row");
    [
        format!("on_reject: {on_reject}"),
        format!("range: 0 {}", group.points),
        format!("accept_score: {score}"),
        format!("grader_flags: {grader}"),
        format!(
            "input_validator_flags: --max-steps {}{}",
            group.max_steps(),
            bottom_row.unwrap_or_default()
        ),
    ]
}
