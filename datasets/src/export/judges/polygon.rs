//! The package that Codeforces Polygon writes, and that converters and other judges read. The
//! samples are its first tests.

use super::{Draft, Edition, Footprint, Io, Language, Outcome, Statement, Task};
use crate::export::{programs, statement::tex};

/// Tells our `problem.xml` from one that Polygon wrote.
const MARK: &str = "<!-- Written by mayan export. -->";
const CHECKER: &str = "files/check.cpp";
const SOLUTION: &str = "solutions/mayan.cpp";

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("problem.xml", MARK),
    fixed: &[
        CHECKER,
        "statements/english/problem.html",
        "statements/chinese/problem.html",
        "statement-sections/english/name.tex",
        "statement-sections/english/legend.tex",
        "statement-sections/english/input.tex",
        "statement-sections/english/output.tex",
        "statement-sections/english/notes.tex",
        "statement-sections/chinese/name.tex",
        "statement-sections/chinese/legend.tex",
        "statement-sections/chinese/input.tex",
        "statement-sections/chinese/output.tex",
        "statement-sections/chinese/notes.tex",
    ],
    solution: Some(SOLUTION),
    tests: |_, config| {
        let count = config.matches("<test ").count();
        (1..=count).flat_map(test_files).collect()
    },
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    for (number, test) in (1..).zip(task.samples.iter().chain(&task.tests)) {
        let [input, answer] = test_files(number);
        draft.file(input, test.input());
        draft.file(answer, test.output());
    }
    draft.file(CHECKER, programs::CHECKER);
    let has_solution = draft.solution(SOLUTION)?;

    let statements = add_statements(task, draft);
    let problem = [statements, judging(task), assets(has_solution)].concat();
    let mut xml = vec![
        r#"<?xml version="1.0" encoding="utf-8" standalone="no"?>"#.to_owned(),
        MARK.to_owned(),
    ];
    xml.extend(element(
        "problem",
        r#" revision="1" short-name="mayan""#,
        problem,
    ));
    draft.lines("problem.xml", &xml);

    draft.step(format!(
        "Import the package where one from Polygon is taken. Its tests start with the sample, so \
         the set's test 1 is its test {}.",
        task.samples.len() + 1
    ));
    draft.step(
        "Check the points and the statement there: an importer may drop them, as p2d does. The \
         statement is in statements/ as HTML, and in statement-sections/ as TeX.",
    );
    if task.io() == Io::File {
        draft.step("Check that the judge took the file I/O: p2d ignores it.");
    }
    Ok(())
}

fn test_files(number: usize) -> [String; 2] {
    ["", ".a"].map(|suffix| format!("tests/{number:02}{suffix}"))
}

/// Adds the statement in each language, and gives the elements that name them.
fn add_statements(task: &Task, draft: &mut Draft) -> Vec<String> {
    let (mut names, mut statements) = (Vec::new(), Vec::new());
    for &language in Language::ALL {
        let statement = Statement::new(task, language, Edition::SamplesAreTests);
        let (title, parts) = (statement.title(), statement.parts());
        let language = match language {
            Language::English => "english",
            Language::Chinese => "chinese",
        };
        for (section, markdown) in [
            ("name", title),
            ("legend", parts.description.body),
            ("input", parts.input.body),
            ("output", parts.output.body),
            ("notes", parts.notes.body),
        ] {
            let path = format!("statement-sections/{language}/{section}.tex");
            draft.file(path, format!("{}\n", tex(markdown).trim_end()));
        }
        let path = format!("statements/{language}/problem.html");
        names.push(format!(r#"<name language="{language}" value="{title}"/>"#));
        statements.push(format!(
            r#"<statement charset="UTF-8" language="{language}" path="{path}" type="text/html"/>"#
        ));
        draft.file(path, statement.web_page());
    }
    [
        element("names", "", names),
        element("statements", "", statements),
    ]
    .concat()
}

/// The limits, the tests and their groups. The samples are group 0.
fn judging(task: &Task) -> Vec<String> {
    let test = |id, points, rest| {
        format!(r#"<test group="{id}" method="manual" points="{points}"{rest}/>"#)
    };
    let group = |id, bundled| {
        let policy = if bundled {
            "complete-group"
        } else {
            "each-test"
        };
        format!(r#"<group feedback-policy="complete" name="{id}" points-policy="{policy}"/>"#)
    };
    let mut tests = vec![test(0, 0, r#" sample="true""#); task.samples.len()];
    let mut groups = vec![group(0, false)];
    for (id, ours) in (1..).zip(task.groups()) {
        tests.extend(ours.shares().map(|(_, points)| test(id, points, "")));
        groups.push(group(id, ours.bundled));
    }

    let mut testset = vec![
        format!("<time-limit>{}</time-limit>", task.milliseconds()),
        format!("<memory-limit>{}</memory-limit>", task.megabytes() << 20),
        format!("<test-count>{}</test-count>", tests.len()),
        "<input-path-pattern>tests/%02d</input-path-pattern>".to_owned(),
        "<answer-path-pattern>tests/%02d.a</answer-path-pattern>".to_owned(),
    ];
    testset.extend(element("tests", "", tests));
    testset.extend(element("groups", "", groups));
    let files = match task.io() {
        Io::Std => r#" input-file="" output-file="""#,
        Io::File => r#" input-file="mayan.in" output-file="mayan.out""#,
    };
    element(
        "judging",
        files,
        element("testset", r#" name="tests""#, testset),
    )
}

fn assets(has_solution: bool) -> Vec<String> {
    let source = |path| vec![format!(r#"<source path="{path}" type="cpp.g++17"/>"#)];
    let standard = r#" name="std::ncmp.cpp" type="testlib""#;
    let mut assets = element("checker", standard, source(CHECKER));
    if has_solution {
        let main = element("solution", r#" tag="main""#, source(SOLUTION));
        assets.extend(element("solutions", "", main));
    }
    element("assets", "", assets)
}

/// The lines of an element that holds the lines of `children`.
fn element(name: &str, attributes: &str, children: Vec<String>) -> Vec<String> {
    let mut lines = vec![format!("<{name}{attributes}>")];
    lines.extend(children.into_iter().map(|line| format!("    {line}")));
    lines.push(format!("</{name}>"));
    lines
}
