//! UOJ, the community edition: a flat zip with `problem.conf`.

use super::{Draft, Footprint, Outcome, Remedy, Task, numbered_tests};
use crate::export::footprint::read;
use crate::export::programs;

pub(super) const FOOTPRINT: Footprint = Footprint {
    // Nothing in `problem.conf` tells ours from one written by hand.
    config: ("val.cpp", "// Mayan Puzzle: holds standard input"),
    fixed: &["problem.conf"],
    solution: Some("std.cpp"),
    tests: |root, _| {
        let config = read(&root.join("problem.conf")).unwrap_or_default();
        let count = |key| {
            config
                .lines()
                .find_map(|it| it.strip_prefix(key)?.parse().ok())
        };
        let files = |(prefix, key)| numbered_tests(prefix, count(key).unwrap_or(0));
        [("", "n_tests "), ("ex_", "n_ex_tests ")]
            .map(files)
            .concat()
    },
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    if task.whole_seconds().is_none() {
        let seconds = task.seconds();
        let reason = format!("it takes a time limit in whole seconds, not {seconds}");
        let rounded_up = task.milliseconds().div_ceil(1000);
        return draft.refuse(reason, Remedy::TimeLimit(rounded_up));
    }

    draft.tests("");
    for sample in &task.samples {
        draft.file(format!("ex_{}", sample.input_name()), sample.input());
        draft.file(format!("ex_{}", sample.output_name()), sample.output());
    }
    draft.lines("problem.conf", &settings(task));
    draft.file("val.cpp", programs::validator(task, 0, 1));

    draft.step("Upload the package as a zip on the problem's data page, and sync the data.");
    draft.ask_for_statement();
    if !draft.solution("std.cpp")? {
        draft.step("Turn hacks off, or add a std.cpp of your own.");
    }
    draft.ask_for_full_score_of_100();
    Ok(())
}

fn settings(task: &Task) -> Vec<String> {
    let mut lines = vec![
        "use_builtin_judger on".to_owned(),
        "use_builtin_checker ncmp".to_owned(),
        format!("n_tests {}", task.tests.len()),
        format!("n_ex_tests {}", task.samples.len()),
        format!("n_sample_tests {}", task.samples.len()),
        "input_pre mayan".to_owned(),
        "input_suf in".to_owned(),
        "output_pre mayan".to_owned(),
        "output_suf out".to_owned(),
        format!("time_limit {}", task.seconds()),
        format!("memory_limit {}", task.megabytes()),
        "output_limit 64".to_owned(),
    ];

    // Without subtasks, each test is worth an equal part of 100 points.
    if !task.has_equal_tests() || task.points() != 100 {
        let bundles: Vec<_> = task.bundles().collect();
        lines.push(format!("n_subtasks {}", bundles.len()));
        for (id, bundle) in (1..).zip(bundles) {
            lines.push(format!("subtask_end_{id} {}", bundle.last()));
            lines.push(format!("subtask_score_{id} {}", bundle.points));
        }
    }
    lines
}
