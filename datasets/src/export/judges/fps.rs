//! Free Problem Set, the XML that HUSTOJ and QDUOJ import. QDUOJ reads no version after 1.2.

use super::{Draft, Io, Outcome, Task, kattis::padded};
use crate::{
    export::statement::html,
    io::{Entities, escape_xml},
};

const FILE: &str = "mayan.xml";

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    let statement = draft.statement(task.language);
    let parts = statement.parts();
    let description = format!("{}\n{}", parts.description.body, parts.limits);
    // HUSTOJ would score what is in the elements for a sample as one more test.
    let (samples, notes) = (parts.samples, parts.notes.body);
    let hint = format!("### {}\n{}\n{notes}", samples.heading, samples.body);
    let (unit, time) = match task.whole_seconds() {
        Some(seconds) => (r#" unit="s""#, seconds),
        None => (r#" unit="ms""#, task.milliseconds()),
    };
    let megabytes = task.megabytes().to_string();
    let mut xml = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<fps version="1.2">"#.to_owned(),
        "<item>".to_owned(),
        element("title", "", statement.title()),
        element("time_limit", unit, &time.to_string()),
        element("memory_limit", r#" unit="mb""#, &megabytes),
        element("description", "", &html(&description)),
        element("input", "", &html(parts.input.body)),
        element("output", "", &html(parts.output.body)),
    ];
    xml.extend(tests(task));
    xml.push(element("hint", "", &html(&hint)));
    xml.push(element("source", "", "NOIP 2011"));
    let solution = draft.solution_for(FILE)?;
    let has_solution = solution.is_some();
    xml.extend(solution.map(|source| element("solution", r#" language="C++""#, &source)));
    xml.push("</item>\n</fps>".to_owned());
    draft.lines(FILE, &xml);
    add_steps(task, draft, has_solution);
    Ok(())
}

fn add_steps(task: &Task, draft: &mut Draft, has_solution: bool) {
    draft.step("Import the XML file on the administrator's page. Only HUSTOJ takes it in a zip.");
    draft.step(
        "The sample is in the hint, since HUSTOJ scores its own sample as a test. If the \
         problem's data has sample.in and sample.out, delete them.",
    );
    draft.step(if task.has_bundles() {
        "On QDUOJ, keep ACM mode and take the points out of the hint: it can't bundle tests."
    } else {
        "On QDUOJ, enter the tests' scores if you want any: it imports in ACM mode."
    });
    if has_solution {
        draft.step("On QDUOJ, submit a solution yourself: it drops ours.");
    }
    if task.io() == Io::File {
        draft.step(
            "Turn file I/O on. On HUSTOJ, add the data files input.name and output.name, holding \
             the names mayan.in and mayan.out.",
        );
    }
}

/// HUSTOJ reads the scoring from the tests' names. Those that agree up to the first dot are a
/// bundle, and a number in brackets is a test's weight.
fn tests(task: &Task) -> Vec<String> {
    let number = |number| padded(number, task.tests.len());
    let is_weighted = !task.has_equal_tests();
    let mut elements = Vec::new();
    for bundle in task.bundles() {
        for (test, points) in bundle.shares() {
            let place = (bundle.is_bundle()).then(|| format!(".{}", number(test.number)));
            let weight = is_weighted.then(|| format!("[{points}]"));
            let [place, weight] = [place, weight].map(Option::unwrap_or_default);
            let name = format!(r#" name="mayan{}{place}{weight}""#, number(bundle.first()));
            elements.push(element("test_input", &name, &test.input()));
            elements.push(element("test_output", &name, &test.output()));
        }
    }
    elements
}

fn element(name: &str, attributes: &str, text: &str) -> String {
    let text = escape_xml(text, Entities::Numbered);
    format!("<{name}{attributes}>{text}</{name}>")
}
