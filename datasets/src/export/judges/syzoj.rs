//! SYZOJ: a flat zip with `data.yml`. Its successor at `LibreOJ` takes the same tests, and has its
//! settings pasted into an editor.

use super::{Draft, Footprint, Io, Outcome, Task, named_tests};

/// What SYZOJ allows an ordinary user.
const MAX_FILES: usize = 100;
/// What `LibreOJ`'s example configuration allows an ordinary user.
const MAX_TESTS: usize = 20;
const MAX_MILLISECONDS: u64 = 2000;
/// `LibreOJ` refuses points that add up to more, from anyone.
const MAX_POINTS: u64 = 100;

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
    point_out_limits(task, draft);
    point_out_changed_points(task, draft);
    Ok(())
}

/// These are no reason to refuse, since they don't bind every user.
fn point_out_limits(task: &Task, draft: &mut Draft) {
    let (files, tests) = (draft.package.files.len(), task.tests.len());
    if files > MAX_FILES {
        draft.step(format!(
            "On SYZOJ, have an administrator upload it: an ordinary user may have {MAX_FILES} \
             files, and this is {files}."
        ));
    }
    let mut ask = |limit: String, found: String| {
        draft.step(format!(
            "On LibreOJ, you may need an administrator: its example configuration allows an \
             ordinary user {limit}, and this is {found}."
        ));
    };
    if tests > MAX_TESTS {
        ask(format!("{MAX_TESTS} tests"), tests.to_string());
    }
    let time = task.milliseconds();
    if time > MAX_MILLISECONDS {
        ask(format!("{MAX_MILLISECONDS} ms"), format!("{time} ms"));
    }
}

/// Where the judges' points differ from the statement's.
fn point_out_changed_points(task: &Task, draft: &mut Draft) {
    if task.groups().any(|group| group.even_parts().len() > 1) {
        draft.step(
            "Correct each test's points in the statement: both judges share a subtask's points \
             equally, in fractions.",
        );
    }
    if task.points() > MAX_POINTS {
        draft.step(format!(
            "On LibreOJ, which refuses over {MAX_POINTS} points, put the subtasks' scaled points \
             in the statement: {:?}.",
            libreoj_points(task)
        ));
    }
}

/// Each group's points, scaled down if they add up to too many. Rounding the running total, and
/// not each group, keeps the sum exact.
fn libreoj_points(task: &Task) -> Vec<u64> {
    let total = task.points().max(MAX_POINTS);
    let scaled = |points| (points * MAX_POINTS + total / 2) / total;
    let points = task.groups().scan(0, |sum, group| {
        let before = *sum;
        *sum += u64::from(group.points);
        Some(scaled(*sum) - scaled(before))
    });
    points.collect()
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
    for (group, points) in task.groups().zip(libreoj_points(task)) {
        let scoring = if group.bundled { "GroupMin" } else { "Sum" };
        lines.extend([
            format!("  - scoringType: {scoring}"),
            format!("    points: {points}"),
            "    testcases:".to_owned(),
        ]);
        lines.extend(group.tests.iter().map(|test| {
            let (input, output) = (test.input_name(), test.output_name());
            format!("      - {{inputFile: {input}, outputFile: {output}}}")
        }));
    }
    lines
}
