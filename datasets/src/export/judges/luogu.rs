//! Luogu: a flat zip of the tests and `config.yml`, with nothing else in it.

use super::{Draft, Footprint, Outcome, Remedy, Task, named_tests};
use crate::export::group::Group;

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
            // Each test of a bundle carries all its points, so the lowest score is the bundle's.
            let score = if group.bundled { group.points } else { share };
            config.extend([
                format!("{}:", test.input_name()),
                format!("  timeLimit: {}", task.milliseconds()),
                format!("  memoryLimit: {}", task.megabytes() * 1024),
                format!("  score: {score}"),
                format!("  subtaskId: {id}"),
            ]);
        }
        draft.step(scoring_step(id, group));
    }
    draft.lines("config.yml", &config);

    if draft.package.to_zip().len() > MAX_MEGABYTES << 20 {
        let reason = format!("it takes a zip of at most {MAX_MEGABYTES} MB");
        return draft.refuse(reason, Remedy::FewerTests);
    }
    Ok(())
}

/// `config.yml` can't say how a subtask's tests combine.
fn scoring_step(id: usize, group: Group) -> String {
    if !group.is_bundle() {
        return format!("Have subtask {id} score the sum of its tests, in the web form.");
    }
    let (first, last, points) = (group.first(), group.last(), group.points);
    format!(
        "Give subtask {id} a scoring script, in the web form. If all of @status{first} to \
         @status{last} are AC, it sets @total_score to {points} and @final_status to AC, and \
         otherwise to 0 and UNAC. Don't leave it a sum: each of its tests carries all {points} \
         points."
    )
}
