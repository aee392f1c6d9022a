//! DMOJ: a problem folder with `init.yml`, for the judge's problem directory.

use super::{Draft, Footprint, Outcome, Task, named_tests};
use crate::export::test::Test;

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: ("mayan/init.yml", "{in: mayan1.in, out: mayan1.out"),
    fixed: &[],
    solution: None,
    tests: |_, config| named_tests("mayan/", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    draft.require_standard_io()?;
    draft.tests("mayan/");

    let files = |test: &Test| format!("in: {}, out: {}", test.input_name(), test.output_name());
    let mut init = vec!["test_cases:".to_owned()];
    for group in task.groups() {
        if group.bundled {
            init.push(format!("- points: {}\n  batched:", group.points));
            let tests = group.tests.iter();
            init.extend(tests.map(|test| format!("  - {{{}}}", files(test))));
        } else {
            let case = |(test, points)| format!("- {{{}, points: {points}}}", files(test));
            init.extend(group.shares().map(case));
        }
    }
    draft.lines("mayan/init.yml", &init);

    draft.step("Put the folder mayan in the judge's problem directory; its name is the code.");
    draft.ask_for_statement();
    draft.step("Replace each $ in the statement with ~, which marks a formula on DMOJ.");
    draft.ask_for_limits();
    if task.bundles().any(|bundle| bundle.points == 0) {
        draft.step("Check the tests worth 0 points: DMOJ skips all that follows a failed one.");
    }
    Ok(())
}
