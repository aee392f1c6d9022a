//! The 2025-09 version of the Kattis format. It is pass or fail, since `BAPCtools` takes no other.

use super::{Draft, Edition, Footprint, Language, Outcome, Statement, Task, kattis, quoted, uuid};
use crate::export::programs;

const ANSWER_VALIDATOR: &str = "mayan/answer_validators/answer_validator.cpp";
const STATEMENT: &str = "mayan/statement/problem.en.tex";

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("mayan/problem.yaml", "name: \"Mayan Puzzle\"\nuuid: "),
    fixed: &[
        STATEMENT,
        ANSWER_VALIDATOR,
        "mayan/input_validators/validator.cpp",
        "mayan/data/sample/mayan1.in",
        "mayan/data/sample/mayan1.ans",
    ],
    solution: Some("mayan/submissions/accepted/mayan.cpp"),
    tests: |root, config| uuid::tests(root, "mayan/data/secret", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    let statement = Statement::new(task, Language::English, Edition::PassFail);
    let problem = metadata(task, statement.title(), kattis::license(task, draft)?);
    draft.lines("mayan/problem.yaml", &problem);
    draft.file(STATEMENT, kattis::page(&statement));

    let (samples, tests) = (&task.samples, &task.tests);
    kattis::add_cases(draft, "mayan/data/sample", samples, samples.len());
    kattis::add_cases(draft, "mayan/data/secret", tests, tests.len());
    draft.file(ANSWER_VALIDATOR, programs::ANSWER_VALIDATOR);
    if !kattis::add_programs(task, draft, "mayan/")? {
        draft.step("Add a solution to mayan/submissions/accepted: the format requires one.");
    }

    draft.step(
        "Put the folder mayan in your contest's folder. In it, `bt validate` and \
         `bt run --no-generate` check it with BAPCtools, and `bt pdf` typesets the statement.",
    );
    draft.step("Expect no points for single tests: a program is accepted if it passes all.");
    kattis::point_out_language(task, draft);
    if let Some(author) = &task.author {
        point_out_author(author, draft);
    }
    Ok(())
}

fn point_out_author(author: &str, draft: &mut Draft) {
    if !is_plain_name(author) {
        draft.step(
            "Add credits to mayan/problem.yaml if you want any: the author is not there, since \
             BAPCtools takes only one plain name for each, and reads it as TeX.",
        );
    }
    if author.contains(kattis::is_beyond_latin) {
        draft.step(format!(
            "Spell the author in Latin letters in {STATEMENT}: `bt pdf` stops at a letter that \
             its font lacks."
        ));
    }
}

/// `BAPCtools` pastes a credit into TeX as it is, and warns of one that looks like a list.
fn is_plain_name(author: &str) -> bool {
    let is_plain =
        |c: char| c.is_alphanumeric() && !kattis::is_beyond_latin(c) || " .'-".contains(c);
    author.chars().all(is_plain) && !author.contains(" and ")
}

fn metadata(task: &Task, name: &str, license: Option<&str>) -> Vec<String> {
    let mut lines = vec![
        "problem_format_version: 2025-09".to_owned(),
        "type: pass-fail".to_owned(),
        format!("name: {}", quoted(name)),
        format!("uuid: {}", uuid::of(task)),
    ];
    match task.author.as_deref() {
        Some(name) if is_plain_name(name) => lines.push(format!("credits: {}", quoted(name))),
        // The owner is otherwise whoever has the credits. What is in the public domain has none.
        Some(owner) if license != Some("public domain") => {
            lines.push(format!("rights_owner: {}", quoted(owner)));
        }
        _ => {}
    }
    lines.extend(license.map(|license| format!("license: {}", quoted(license))));
    lines.push(format!("limits:\n  time_limit: {}", task.seconds()));
    if task.whole_seconds().is_none() {
        // The limit must be a multiple of this, which is a second by default.
        lines.push("  time_resolution: 0.001".to_owned());
    }
    lines.push(format!("  memory: {}", task.megabytes()));
    lines
}
