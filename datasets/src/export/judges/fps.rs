//! Free Problem Set, the XML that HUSTOJ and QDUOJ import. QDUOJ reads no version after 1.2.

use super::{Draft, Io, Outcome, Remedy, Task, kattis::padded};
use crate::{
    export::statement::html,
    io::{Entities, escape_xml},
};

const FILE: &str = "mayan.xml";

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_whole_seconds()?;
    if task.bundles().any(|bundle| bundle.tests.len() > 1) {
        return draft.refuse("it can't bundle tests", Remedy::PerTestScoring);
    }

    let statement = draft.statement(task.language);
    let parts = statement.parts();
    let description = format!("{}\n{}", parts.description.body, parts.limits);
    let hint = format!("{}{}", parts.explanation, parts.scoring);
    let megabytes = task.megabytes().to_string();
    let mut xml = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<fps version="1.2">"#.to_owned(),
        "<item>".to_owned(),
        element("title", "", statement.title()),
        element("time_limit", r#" unit="s""#, &task.seconds().to_string()),
        element("memory_limit", r#" unit="mb""#, &megabytes),
        element("description", "", &html(&description)),
        element("input", "", &html(parts.input.body)),
        element("output", "", &html(parts.output.body)),
    ];
    for sample in &task.samples {
        xml.push(element("sample_input", "", &sample.input()));
        xml.push(element("sample_output", "", &sample.output()));
    }
    xml.extend(tests(task));
    xml.push(element("hint", "", &html(&hint)));
    xml.push(element("source", "", "NOIP 2011"));
    let solution = draft.solution_for(FILE)?;
    xml.extend(solution.map(|source| element("solution", r#" language="C++""#, &source)));
    xml.push("</item>\n</fps>".to_owned());
    draft.lines(FILE, &xml);

    draft.step("Import the XML file on the administrator's page.");
    draft.step("On QDUOJ, enter the tests' scores if you want any: it imports in ACM mode.");
    if task.io() == Io::File {
        draft.step(
            "Turn file I/O on. On HUSTOJ, add the data files input.name and output.name, holding \
             the names mayan.in and mayan.out.",
        );
    }
    Ok(())
}

fn tests(task: &Task) -> impl Iterator<Item = String> {
    let count = task.tests.len();
    let is_even = task.has_equal_tests();
    task.bundles().flat_map(move |bundle| {
        let test = &bundle.tests[0];
        // HUSTOJ reads a weight from the name.
        let weight = (!is_even).then(|| format!("[{}]", bundle.points));
        let number = padded(test.number, count);
        let name = format!(r#" name="mayan{number}{}""#, weight.unwrap_or_default());
        [
            element("test_input", &name, &test.input()),
            element("test_output", &name, &test.output()),
        ]
    })
}

fn element(name: &str, attributes: &str, text: &str) -> String {
    let text = escape_xml(text, Entities::Numbered);
    format!("<{name}{attributes}>{text}</{name}>")
}
