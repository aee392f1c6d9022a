//! `LemonLime`: a contest folder with one task. Our solution enters as the contestant `std`.

use serde_json::{Value, json};

use super::{Draft, Footprint, Io, Language, Outcome, Task, named_tests};
use crate::export::{group::Group, test::Test};

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("mayan.cdf", "mayan/mayan1.in"),
    fixed: &["statement.en.md", "statement.zh.md"],
    solution: Some("source/std/mayan.cpp"),
    tests: |_, config| named_tests("data/mayan/", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.tests("data/mayan/");
    draft.self_optimizing_solution("source/std/mayan.cpp")?;
    for &language in Language::ALL {
        let statement = draft.statement(language);
        draft.file(format!("statement.{language}.md"), statement.markdown());
    }

    let cases: Vec<_> = task.bundles().map(|bundle| case(task, bundle)).collect();
    let standard_io = task.io() == Io::Std;
    let contest = json!({
        "version": "1.0",
        "contestTitle": "mayan",
        "contestants": [],
        "tasks": [{
            "problemTitle": "mayan",
            "sourceFileName": "mayan",
            "inputFileName": "mayan.in",
            "outputFileName": "mayan.out",
            "standardInputCheck": standard_io,
            "standardOutputCheck": standard_io,
            "taskType": 0,
            "subFolderCheck": false,
            "comparisonMode": 1,
            "diffArguments": "--ignore-space-change --text --brief",
            "realPrecision": 3,
            "specialJudge": "",
            // Judging aborts unless the user's compilers are named. These are the wizard's names.
            "compilerConfiguration": { "g++": "default", "gcc": "default" },
            "answerFileExtension": "out",
            "testCases": cases,
        }],
    });
    draft.file("mayan.cdf", format!("{contest:#}\n"));

    draft.step("Put each contestant's program at source/NAME/mayan.cpp, and open mayan.cdf.");
    draft.step(
        "Unless your compilers are just g++ and gcc, by those names, open the Options dialog and \
         accept it: judging aborts on a compiler that the task doesn't name.",
    );
    draft.step("Add -O2 to the default profile of each compiler, in the Options dialog.");
    draft.step("Click Refresh on the contestants' tab, which is empty until then, and judge.");
    draft.step(format!(
        "Give contestants statement.{}.md, and not the folder, which holds the tests.",
        task.language
    ));
    Ok(())
}

fn case(task: &Task, bundle: Group) -> Value {
    let paths = |name: fn(&Test) -> String| -> Vec<_> {
        let names = bundle.tests.iter().map(name);
        names.map(|name| format!("mayan/{name}")).collect()
    };
    json!({
        "fullScore": bundle.points,
        "timeLimit": task.milliseconds(),
        "memoryLimit": task.megabytes(),
        "inputFiles": paths(Test::input_name),
        "outputFiles": paths(Test::output_name),
    })
}
