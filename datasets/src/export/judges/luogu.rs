//! Luogu: a flat zip of the tests and `config.yml`, with nothing else in it.

use super::{Draft, Footprint, Outcome, Remedy, Task, named_tests};

/// The most that Luogu takes, packed. It takes twice that unpacked, and our zips are no smaller.
const MAX_MEGABYTES: usize = 50;

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("config.yml", "mayan1.in:\n  timeLimit: "),
    fixed: &[],
    solution: None,
    tests: |_, config| named_tests("", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    draft.tests("");
    draft.step("Upload the package as a zip on the problem's data page.");
    draft.ask_for_statement();

    let mut config = Vec::new();
    for (id, group) in task.groups().enumerate() {
        for (test, share) in group.shares() {
            // A bundle is worth its lowest score, so each of its tests carries all the points.
            let score = if group.bundled { group.points } else { share };
            config.extend([
                format!("{}:", test.input_name()),
                format!("  timeLimit: {}", task.milliseconds()),
                format!("  memoryLimit: {}", task.megabytes() * 1024),
                format!("  score: {score}"),
                format!("  subtaskId: {id}"),
            ]);
        }
        let rule = if group.bundled { "minimum" } else { "sum" };
        draft.step(format!(
            "Have subtask {id} score the {rule} of its tests, in the web form."
        ));
    }
    draft.lines("config.yml", &config);

    if draft.package.to_zip().len() > MAX_MEGABYTES << 20 {
        let reason = format!("it takes a zip of at most {MAX_MEGABYTES} MB");
        return draft.refuse(reason, Remedy::FewerTests);
    }
    Ok(())
}
