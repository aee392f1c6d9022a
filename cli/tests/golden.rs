//! The promise that a seed and a recipe give the same bytes for ever.
//!
//! Each hash starts the SHA-256 of a manifest, which has the hash of every other file. If a test
//! here fails, stored sets can no longer be rebuilt: undo the change, and never update the hash.

mod common;

use common::{EXAMPLE, Sandbox, assert_has, json_rows};
use sha2::{Digest, Sha256};

#[rustfmt::skip]
const RECIPES: &[(&str, &str)] = &[
    ("--count 10", "3a02a16ba1d3e819"),
    ("--steps 1-7 --count 28 --format jsonl --splits train=8,test=2", "dedca9c8bd74aede"),
    ("--steps 2-4 --count 40 --format jsonl --shard 2/3", "79c1ad5a4393bb76"),
    ("--steps 1-3 --blocks 3-6 --count 120", "61e08873a34fbfed"),
    ("--steps 1 --blocks 28- --count 3", "d5404db72f1819ae"),
    ("--blocks 35 --colors 10 --count 3", "5385da1ee41b641d"),
    ("--steps 1-6 --colors 1 --count 6", "fc1f9c0ee98e4bc8"),
    ("--steps 1-2 --bottom-row --count 4", "d32c5483e7557a1d"),
    ("--steps 2-30 --kind loose --count 29 --format jsonl", "fc82a40720adb39f"),
    ("--steps 1-8 --kind unsolvable --count 8 --format jsonl", "c42adf1fae91e30b"),
    ("--steps 1 --kind unsolvable --bottom-row --count 3", "c24ff8400910d2d7"),
    ("--steps 16 --kind unsolvable --blocks 8-9 --count 2", "0be4a183cad1c6e4"),
    ("--unique --difficulty 20- --count 4", "bff0db9d8c4bb304"),
    ("--steps 3-5 --difficulty medium --count 6", "eb2919e9a9db41d6"),
    ("--steps 9-13 --blocks 9-11 --count 5", "f5db629239463d21"),
];

#[track_caller]
fn assert_pinned(command: &str, expected: &str, cpu: &str, threads: usize) {
    let sandbox = Sandbox::new();
    let line = format!("{command} --seed golden --threads {threads} --out set");
    sandbox
        .mayan(&line)
        .env("MAYAN_CPU", cpu)
        .assert()
        .success();
    assert_manifest(&sandbox, expected, &format!("{line} on the {cpu} path"));
}

#[test]
fn recipes_give_their_pinned_bytes() {
    for (cpu, threads) in [("tuned", 1), ("tuned", 3), ("portable", 1), ("portable", 3)] {
        for (options, hash) in RECIPES {
            assert_pinned(&format!("generate {options}"), hash, cpu, threads);
        }
    }
}

#[test]
fn the_strict_contest_gives_its_pinned_bytes() {
    for (cpu, threads) in [("tuned", 1), ("portable", 3)] {
        assert_pinned("contest", "9937783fc6d46230", cpu, threads);
    }
}

#[test]
fn the_classic_contest_gives_its_pinned_bytes() {
    for (cpu, threads) in [("tuned", 3), ("portable", 1)] {
        assert_pinned("contest --preset classic", "77938956076ee898", cpu, threads);
    }
}

/// Asserts the hash of the manifest in the folder `set`.
#[track_caller]
fn assert_manifest(sandbox: &Sandbox, expected: &str, case: &str) {
    let manifest = sandbox.read("set/manifest.json");
    let hash = hex::encode(Sha256::digest(manifest));
    assert_eq!(&hash[..16], expected, "{case}");
}

/// From candidate 1,000 on, half of the unsolvable boards of up to eight blocks are scattered.
#[test]
fn long_runs_of_small_unsolvable_boards_give_their_pinned_bytes() {
    for (options, hash) in [
        ("--steps 2 --blocks 6-8 --count 1100", "a4eb2809e8c1be9f"),
        ("--steps 1-2 --blocks 8-9 --count 2200", "cccae5d9f4577d82"),
        ("--steps 1 --count 1500", "953585999ae90166"),
    ] {
        let command = format!("generate --kind unsolvable --format jsonl {options}");
        assert_pinned(&command, hash, "tuned", 1);
        assert_pinned(&command, hash, "portable", 3);
    }
}

/// Makes a contest from `plan` and `included` tests, if any, and asserts its hash.
#[track_caller]
fn assert_plan_pinned(plan: &str, included: Option<&str>, expected: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("plan.toml", plan);
    let mut command = sandbox.mayan("contest --plan plan.toml --seed golden --out set");
    if let Some(included) = included {
        sandbox.write("own.in", included);
        command.args(["--include", "own.in"]);
    }
    command.assert().success();
    assert_manifest(&sandbox, expected, plan);
}

#[test]
fn a_plan_with_every_key_gives_its_pinned_bytes() {
    let plan = r#"
        included_score = 7

        [limits]
        time = 1.5
        memory = 256
        io = "file"

        [[group]]
        count = 3
        score = 10
        scoring = "bundled"
        steps = "1-2"
        bottom_row = true

        [[group]]
        count = 2
        score = 25
        scoring = "per-test"
        steps = 2
        blocks = "9-16"
        colors = "2-4"
        kind = "tight"
        unique = true
        difficulty = "medium"
        search_cost = "20-400"
        effort = 2

        [[group]]
        score = 0
        steps = 3
        kind = "unsolvable"

        [[group]]
        score = 30
        steps = 6
        blocks = "9-10"
        kind = "loose"
        difficulty = "2.5-"
    "#;
    assert_plan_pinned(plan, None, "8d21ea7be8931e17");
}

#[test]
fn climbs_from_scattered_boards_give_their_pinned_bytes() {
    // Only a group that allows two colors starts from scattered boards.
    let plan = "[[group]]\ncount = 2\nscore = 100\nsteps = 2\n";
    assert_plan_pinned(plan, None, "09ff830b9e73ed6c");
}

#[test]
fn climbs_from_generated_boards_give_their_pinned_bytes() {
    let plan = "[[group]]\ncount = 2\nscore = 100\nsteps = 2\ncolors = \"3-4\"\n";
    assert_plan_pinned(plan, None, "64750c88f85637d1");
    // From 30 blocks, a climb starts from fewer boards.
    let plan = "[[group]]\nscore = 100\nsteps = 2\ncolors = \"3-5\"\nblocks = \"30-\"\n";
    assert_plan_pinned(plan, None, "cc7243275d335a4c");
}

#[test]
fn included_tests_give_their_pinned_bytes() {
    let plan = "[[group]]\ncount = 2\nscore = 30\nsteps = 1\nbottom_row = true\n\
                [[group]]\nscore = 70\nsteps = 2\nkind = \"unsolvable\"\n";
    assert_plan_pinned(plan, None, "3776019c74066025");
    // After the example: a new test, and two that the plan chooses when it is alone. The one in the
    // bottom row is left out, and the plan makes way for the other.
    let chosen = "1 0 1 0 1 0 0 1 0\n2 0 4 5 5 3 2 1 1 0 5 2 4 4 3 2 1 0 3 0 3 2 0\n";
    let included = format!("{EXAMPLE}1 1 2 0 2 1 0 0 1 0 2 0\n{chosen}");
    assert_plan_pinned(plan, Some(&included), "2905d0ba02f717b0");
    let plan = format!("included_score = 20\n{plan}");
    assert_plan_pinned(&plan, Some(&included), "cdb41e62542a924e");
}

#[rustfmt::skip]
const SELECTIONS: &[(&str, &str)] = &[
    ("", "c4cfb052df5212d9"),
    ("--format jsonl", "e16afc57e244879d"),
    ("--format jsonl --splits train=3,test=1", "327e07d9e64f132f"),
    ("--reverse", "de9bbccdd4b2c649"),
    ("--ids ids.txt", "ab44e6723a72fc55"),
    ("--ids ids.txt --sort blocks --reverse --spread 3 --format jsonl", "7081935b8213f522"),
    ("--spread 1", "75d36f0993f02475"),
    ("--spread 7", "2d47f32fb429cac7"),
    ("--spread 7 --reverse", "df4e104e9798231f"),
    ("--sort tier --reverse", "50bb79348f85eaf6"),
    ("--sort blind_bits", "c307f0ce992c5eae"),
    ("--sort tier", "a9d5461aff191d25"),
    ("--sort solutions", "e2400510526a09b3"),
    ("--sort min_moves", "7ace1ed49d751344"),
    ("--sort search_cost", "2f7e599c00edbee4"),
    ("--sort winning_first_moves", "72a2c9a85d115d82"),
    ("--sort tempting_first_moves", "0682e090f62038e9"),
    ("--sort fewest_quiet_moves", "dff11c977c0ab5b0"),
    ("--sort longest_cascade", "fc578452943d6895"),
    ("--sort steps", "afa800e7922cdf13"),
    ("--sort blocks", "fa49809dc31b6ac4"),
    ("--sort colors", "abb126a6198b15a6"),
];

#[test]
fn selections_give_their_pinned_bytes() {
    let sandbox = Sandbox::new();
    // Every kind and tier. The last part repeats puzzles of the first.
    let parts = [
        "--steps 1-4 --count 12",
        "--steps 2-3 --count 2 --kind unsolvable",
        "--steps 2-4 --count 6 --kind loose",
        "--steps 4 --difficulty expert",
        "--steps 1-4 --count 2",
    ];
    let generate = |part| format!("generate {part} --seed golden --format jsonl");
    let pool = parts
        .map(|part| sandbox.stdout(&generate(part), 0))
        .concat();
    let rows = json_rows(&pool);
    let ids = [17, 3, 12, 20, 3, 0, 8].map(|row| rows[row]["id"].as_str().unwrap());
    sandbox.write("pool.jsonl", &pool);
    sandbox.write("ids.txt", ids.join("\n"));

    for (options, hash) in SELECTIONS {
        sandbox.stdout(&format!("select pool.jsonl {options} --force --out set"), 0);
        assert_manifest(&sandbox, hash, options);
    }
}

/// A seed, how the data card's command gives it, and the hash.
#[rustfmt::skip]
const SEEDS: &[(&str, &str, &str)] = &[
    ("a-Z_0./9", "--seed a-Z_0./9", "8454660378cd2b7d"),
    ("-dash", "--seed=-dash", "e15fa56ade14f47a"),
    ("", "--seed=''", "4feed3261f4d97e0"),
    ("two \"words\" $HOME \\ 题目", r#"--seed='two "words" $HOME \ 题目'"#, "b1ee112d088cd1af"),
    ("it's", r"--seed='it'\''s'", "549d0ea84c10c776"),
    ("a'b\n\t题", r"--seed=$'a\x27b\x0a\x09\xe9\xa2\x98'", "9d6060926170f8d2"),
    ("a\u{2028}", r"--seed=$'a\xe2\x80\xa8'", "0979e58769f85054"),
    ("a\u{202e}", r"--seed=$'a\xe2\x80\xae'", "6d5e018ba2b5c420"),
    ("a\u{2066}", r"--seed=$'a\xe2\x81\xa6'", "6948d6959dc73387"),
];

#[test]
fn data_cards_quote_seeds_in_their_pinned_ways() {
    let sandbox = Sandbox::new();
    for (seed, quoted, hash) in SEEDS {
        let mut command = sandbox.mayan("generate --steps 1 --format jsonl --force --out set");
        command.arg(format!("--seed={seed}")).assert().success();
        let rebuild = format!("mayan generate --steps 1 --count 1 {quoted} --format jsonl --out");
        assert_has(&sandbox.read("set/README.md"), &rebuild);
        assert_manifest(&sandbox, hash, quoted);
    }
}

#[test]
fn a_data_card_with_every_option_gives_its_pinned_bytes() {
    for (options, hash) in [
        (
            "--steps 2-3 --blocks 9- --colors 2-4 --unique --difficulty 4.5-12 --count 6 \
             --splits a=2,b=1.5,none=0.000001 --shard 1/2",
            "93ea311d8b0f5c1e",
        ),
        ("--steps 2 --kind loose --bottom-row", "bfc85f07f9fbfcd5"),
        ("--steps 3 --difficulty hard", "164c693bb04c6086"),
    ] {
        let command = format!("generate {options} --format jsonl");
        assert_pinned(&command, hash, "tuned", 1);
    }
}
