//! SYZOJ: a flat zip with `data.yml`. Its successor at `LibreOJ` takes the same tests, and has its
//! settings pasted into an editor.

use super::{Draft, Footprint, Io, Outcome, Task, named_tests};

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: (
        "libreoj.yaml",
        "{inputFile: mayan1.in, outputFile: mayan1.out}",
    ),
    fixed: &["data.yml"],
    solution: None,
    tests: |_, config| named_tests("", config),
};

#[expect(clippy::unnecessary_wraps, reason = "all judges share this signature")]
pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.tests("");
    draft.lines("data.yml", &syzoj(task));
    draft.lines("libreoj.yaml", &libreoj(task));

    draft.step("Upload the package as a zip on the problem's data page.");
    draft.ask_for_statement();
    draft.ask_for_limits();
    if task.io() == Io::File {
        draft.step("Turn file I/O on in the web form, with mayan.in and mayan.out.");
    }
    draft.ask_for_full_score_of_100();
    draft.step("On LibreOJ, upload the tests as files, and paste libreoj.yaml as judge settings.");
    Ok(())
}

fn syzoj(task: &Task) -> Vec<String> {
    let head = [
        "inputFile: \"mayan#.in\"",
        "outputFile: \"mayan#.out\"",
        "subtasks:",
    ];
    let mut lines = Vec::from(head.map(String::from));
    for group in task.groups() {
        let cases: Vec<_> = group.tests.iter().map(|test| test.number).collect();
        lines.extend([
            format!("  - score: {}", group.points),
            format!("    type: {}", if group.bundled { "min" } else { "sum" }),
            format!("    cases: {cases:?}"),
        ]);
    }
    lines
}

fn libreoj(task: &Task) -> Vec<String> {
    let mut lines = vec![
        format!("timeLimit: {}", task.milliseconds()),
        format!("memoryLimit: {}", task.megabytes()),
        "checker: {type: lines, caseSensitive: false}".to_owned(),
    ];
    if task.io() == Io::File {
        lines.push("fileIo: {inputFilename: mayan.in, outputFilename: mayan.out}".to_owned());
    }
    lines.push("subtasks:".to_owned());
    for group in task.groups() {
        let scoring = if group.bundled { "GroupMin" } else { "Sum" };
        lines.extend([
            format!("  - scoringType: {scoring}"),
            format!("    points: {}", group.points),
            "    testcases:".to_owned(),
        ]);
        lines.extend(group.tests.iter().map(|test| {
            let (input, output) = (test.input_name(), test.output_name());
            format!("      - {{inputFile: {input}, outputFile: {output}}}")
        }));
    }
    lines
}
