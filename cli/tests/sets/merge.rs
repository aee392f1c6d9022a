use crate::common::{Sandbox, assert_has};

/// Small boards, so that shards hold duplicates of each other, and the merge must make up for them.
const JOB: &str = "generate --steps 1-3 --blocks 3-6 --count 100 --seed s";

fn shards(sandbox: &Sandbox, job: &str, parts: u32) -> String {
    let make = |part| {
        sandbox.stdout(&format!("{job} --shard {part}/{parts} --out part{part}"), 0);
        format!("part{part}")
    };
    (1..=parts).rev().map(make).collect::<Vec<_>>().join(" ")
}

#[test]
fn merged_shards_are_the_bytes_of_one_run() {
    for (job, parts) in [
        (JOB.to_owned(), 3),
        (format!("{JOB} --format jsonl"), 1),
        (
            format!("{JOB} --format jsonl --splits train=8,dev=1,test=1"),
            4,
        ),
        (format!("{JOB} --algorithm 2"), 2),
        (
            format!("{JOB} --kind tight=3,unsolvable=1 --format jsonl --splits a=3,b=1"),
            3,
        ),
        // More shards than puzzles.
        ("generate --count 2 --seed s --format jsonl".to_owned(), 3),
    ] {
        let sandbox = Sandbox::new();
        sandbox.stdout(&format!("{job} --out whole"), 0);
        let shards = shards(&sandbox, &job, parts);
        sandbox.stdout(&format!("merge {shards} --out merged"), 0);
        assert_eq!(sandbox.files("merged"), sandbox.files("whole"), "{job}");
        sandbox.stdout(&format!("verify part{parts} --regenerate"), 0);
    }
}

#[test]
fn shards_that_do_not_make_one_set_are_refused() {
    let sandbox = Sandbox::new();
    let job = format!("{JOB} --format jsonl");
    shards(&sandbox, &job, 3);
    sandbox.stdout(&format!("{job} --out whole"), 0);
    sandbox.stdout(&format!("{job} --shard 3/4 --out quarter"), 0);
    sandbox.stdout(&format!("{job} --colors 2 --shard 3/3 --out other"), 0);
    let refusal = |shards| sandbox.stderr(&format!("merge {shards} --out merged"), 2);
    assert_has(&refusal("part1 part3"), "shard 2/3 is missing");
    assert_has(&refusal("part1 part2 part3 part2"), "shard 2/3 is repeated");
    assert_has(&refusal("part1 part2 other"), "--colors 2");
    assert_has(&refusal("part1 part2 quarter"), "--shard 3/4");
    assert_has(&refusal("whole"), "not a shard");

    let without_first = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    sandbox.forge("part3", "candidates.txt", without_first);
    assert_has(
        &refusal("part1 part2 part3"),
        "part3 is damaged: candidates.txt",
    );
    assert_has(&sandbox.stdout("verify part3", 1), "candidates.txt");
    sandbox.edit("part2/puzzles.jsonl", without_first);
    assert_has(
        &refusal("part1 part2 part3"),
        "part2 is damaged: puzzles.jsonl",
    );
    assert!(
        !sandbox
            .names(".")
            .iter()
            .any(|name| name.contains("merged"))
    );
}
