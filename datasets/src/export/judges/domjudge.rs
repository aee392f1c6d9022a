//! `DOMjudge`: the Kattis layout at the root of the zip, pass or fail, with an HTML statement.

use super::{Draft, Edition, Footprint, Outcome, Statement, Task, kattis, uuid};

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
    let statement = Statement::new(task, task.language, Edition::PassFail);
    let problem = kattis::metadata(task, statement.title(), task.license.as_deref());
    draft.lines("problem.yaml", &problem);
    let settings = format!("timelimit = {}\n", task.seconds());
    draft.file("domjudge-problem.ini", settings);

    draft.file("problem.html", statement.web_page());
    kattis::add_cases(draft, "data/sample", &task.samples, task.samples.len());
    kattis::add_cases(draft, "data/secret", &task.tests, task.tests.len());
    let has_solution = kattis::add_programs(task, draft, "")?;

    draft.step(
        "Import the package as a zip, with problem.yaml at its top. Its name, such as mayan.zip, \
         gives the problem's id.",
    );
    draft.step(if has_solution {
        "Import it into a contest, as a user who has a team: only then does DOMjudge submit our \
         solution."
    } else {
        "Add the problem to a contest."
    });
    draft.step(
        "If you add tests, run input_validators/validator.cpp on them yourself: DOMjudge never \
         reads it. It exits with 42 on a valid input.",
    );
    draft.step("Expect no points for single tests: DOMjudge accepts a program that passes all.");
    Ok(())
}
