//! Hydro: a whole problem to import, with its statement in both languages.

use super::{
    Draft, Edition, Footprint, Io, Language, Outcome, Remedy, Statement, Task, named_tests, quoted,
};

/// What a judge with the default settings refuses to go over.
const MAX_TESTS: usize = 100;
const MAX_TOTAL_SECONDS: f64 = 60.0;
const MAX_MEGABYTES: u64 = 512;

pub(super) const FOOTPRINT: Footprint = Footprint {
    config: (
        "mayan/testdata/config.yaml",
        "{input: mayan1.in, output: mayan1.out}",
    ),
    fixed: &[
        "mayan/problem.yaml",
        "mayan/problem_en.md",
        "mayan/problem_zh.md",
    ],
    solution: Some("mayan/std/mayan.cpp"),
    tests: |_, config| named_tests("mayan/testdata/", config),
};

pub(super) fn build(task: &Task, draft: &mut Draft) -> Outcome {
    let (tests, seconds) = (task.tests.len(), task.seconds());
    if tests > MAX_TESTS || tests as f64 * seconds > MAX_TOTAL_SECONDS {
        let reason = format!(
            "it runs at most {MAX_TESTS} tests, whose time limits add up to at most \
             {MAX_TOTAL_SECONDS} s, and this is {tests} at {seconds} s each"
        );
        return draft.refuse(reason, Remedy::LessTime);
    }
    let megabytes = task.megabytes();
    if megabytes > MAX_MEGABYTES {
        let reason =
            format!("it takes a memory limit of at most {MAX_MEGABYTES} MB, not {megabytes}");
        return draft.refuse(reason, Remedy::MemoryLimit(MAX_MEGABYTES));
    }

    for &language in Language::ALL {
        let statement = Statement::new(task, language, Edition::TaggedSamples);
        draft.file(format!("mayan/problem_{language}.md"), statement.body());
    }
    let title = quoted(draft.statement(task.language).title());
    draft.file("mayan/problem.yaml", format!("title: {title}\n"));
    draft.tests("mayan/testdata/");
    draft.lines("mayan/testdata/config.yaml", &config(task));
    draft.self_optimizing_solution("mayan/std/mayan.cpp")?;

    draft.step("Import the package as a zip, with \"Import From Hydro\" on the problem list.");
    draft.step(
        "Tell contestants to choose a language marked (O2): Hydro's plain C++ is built without \
         -O2, and is several times slower.",
    );
    draft.ask_for_full_score_of_100();
    Ok(())
}

fn config(task: &Task) -> Vec<String> {
    let time = match task.whole_seconds() {
        Some(seconds) => format!("{seconds}s"),
        None => format!("{}ms", task.milliseconds()),
    };
    let mut config = vec![
        "type: default".to_owned(),
        format!("time: {time}"),
        format!("memory: {}m", task.megabytes()),
    ];
    if task.io() == Io::File {
        config.push("filename: mayan".to_owned());
    }
    config.push("subtasks:".to_owned());
    for (id, group) in (1..).zip(task.groups()) {
        config.extend([
            format!("  - id: {id}"),
            format!("    score: {}", group.points),
            format!("    type: {}", if group.bundled { "min" } else { "sum" }),
            "    cases:".to_owned(),
        ]);
        config.extend(group.tests.iter().map(|test| {
            let (input, output) = (test.input_name(), test.output_name());
            format!("      - {{input: {input}, output: {output}}}")
        }));
    }
    config
}
