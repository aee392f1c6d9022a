//! `DOMjudge`: the Kattis layout at the root of the zip, pass or fail, with an HTML statement.

use super::{Draft, Footprint, Outcome, Ranking, Statement, Task, kattis, uuid};
use crate::{
    export::statement::html,
    io::{Entities, escape_xml},
};

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("problem.yaml", "\nuuid: "),
    fixed: &[
        "domjudge-problem.ini",
        "problem.html",
        "input_validators/validator.cpp",
        "data/sample/mayan1.in",
        "data/sample/mayan1.ans",
    ],
    solution: Some("submissions/accepted/mayan.cpp"),
    tests: |root, config| uuid::tests(root, "data/secret", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    let statement = Statement::new(task, task.language, Ranking::PassFail);
    let problem = kattis::metadata(task, statement.title(), task.license.as_deref());
    draft.lines("problem.yaml", &problem);
    let settings = format!("timelimit = {}\n", task.seconds());
    draft.file("domjudge-problem.ini", settings);

    let page = format!(
        include_str!("../assets/page.html"),
        language = task.language,
        title = escape_xml(statement.title(), Entities::Numbered),
        body = html(statement.markdown()),
    );
    draft.file("problem.html", page);
    kattis::add_cases(draft, "data/sample", &task.samples, task.samples.len());
    kattis::add_cases(draft, "data/secret", &task.tests, task.tests.len());
    kattis::add_programs(task, draft, "")?;

    draft.step("Import the package as a zip. Its name, such as mayan.zip, gives the problem's id.");
    draft.step("Expect no points for single tests: DOMjudge accepts a program that passes all.");
    Ok(())
}
