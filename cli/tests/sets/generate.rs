use std::collections::{HashMap, HashSet};

use mayan_engine::{Board, Puzzle};
use serde_json::Value;

use crate::common::{Sandbox, assert_has, json_rows};

#[test]
fn a_set_holds_what_standard_output_gets_with_its_answers() {
    let sandbox = Sandbox::new();
    let generate = "generate --steps 3-5 --count 10 --seed demo";
    assert_eq!(sandbox.stdout(&format!("{generate} --out set"), 0), "");
    let joined = |extension| -> String {
        let read = |number| sandbox.read(format!("set/mayan{number}.{extension}"));
        (1..=10).map(read).collect()
    };
    assert_eq!(joined("in"), sandbox.stdout(generate, 0));
    assert_eq!(joined("out"), sandbox.stdout("solve set", 0));
    assert_eq!(sandbox.names("set").len(), 21);
    assert_eq!(sandbox.names("."), ["set"]);

    sandbox.stdout(&format!("{generate} --format jsonl --out rows"), 0);
    let rows = sandbox.stdout(&format!("{generate} --format jsonl"), 0);
    assert_eq!(sandbox.read("rows/puzzles.jsonl"), rows);
    assert_eq!(sandbox.stdout("solve rows", 0), joined("out"));
}

#[test]
fn threads_and_effort_change_nothing_and_a_larger_count_extends() {
    let sandbox = Sandbox::new();
    let generate = |options| sandbox.stdout(&format!("generate --steps 1-4 --seed s {options}"), 0);
    let alone = generate("--count 200 --threads 1");
    assert_eq!(
        generate("--count 200 --threads 5 --effort 3 --memory 16"),
        alone
    );
    assert!(alone.starts_with(&generate("--count 77")));
}

#[test]
fn every_option_reaches_the_rows() {
    let sandbox = Sandbox::new();
    let rows = |options| {
        let line = format!("generate --seed s --count 3 --format jsonl {options}");
        json_rows(&sandbox.stdout(&line, 0))
    };
    for row in rows("--steps 4 --blocks 15 --colors 4 --unique --difficulty hard") {
        let found = ["steps", "blocks", "colors", "solutions"].map(|key| row[key].clone());
        assert_eq!(
            (found, &row["tier"]),
            ([4, 15, 4, 1].map(Value::from), &"hard".into())
        );
    }
    for row in rows("--steps 2 --kind unsolvable") {
        assert_eq!(
            (&row["answer"], &row["min_moves"]),
            (&"-1\n".into(), &(-1).into())
        );
        assert!(row["blind_bits"].is_f64());
    }
    for row in rows("--steps 3 --kind loose --bottom-row") {
        let puzzle: Puzzle = serde_json::from_value(row.clone()).unwrap();
        assert!(puzzle.board().is_bottom_row() && row["kind"] == "loose");
    }
}

#[test]
fn a_drawn_seed_is_reported() {
    let sandbox = Sandbox::new();
    let run = sandbox.mayan("generate --count 3").output().unwrap();
    let note = String::from_utf8(run.stderr).unwrap();
    let seed = note.trim().strip_prefix("seed: ").unwrap();
    let again = sandbox.stdout(&format!("generate --count 3 --seed {seed}"), 0);
    assert_eq!(again.as_bytes(), run.stdout);
}

#[test]
fn no_board_is_in_two_splits_across_seeds_and_steps() {
    let sandbox = Sandbox::new();
    let mut homes: HashMap<Board, &str> = HashMap::new();
    for (set, options) in [
        ("a", "--steps 2 --splits train=70,test=30"),
        ("b", "--steps 3 --kind loose --splits test=0.3,train=0.7"),
    ] {
        let common = "--blocks 3-6 --count 200 --format jsonl";
        sandbox.stdout(
            &format!("generate {common} {options} --seed {set} --out {set}"),
            0,
        );
        for split in ["train", "test"] {
            let rows = json_rows(&sandbox.read(format!("{set}/{split}.jsonl")));
            assert_eq!(rows.len() > 100, split == "train");
            for row in rows {
                let board: Board = serde_json::from_value(row["columns"].clone()).unwrap();
                assert_eq!(*homes.entry(board.canonical()).or_insert(split), split);
            }
        }
    }
    assert!(
        homes.len() < 350,
        "the two sets share too few boards to tell"
    );
}

#[test]
fn an_empty_split_has_no_file_and_a_stream_names_its_splits() {
    let sandbox = Sandbox::new();
    let generate = "generate --count 5 --seed s --format jsonl --splits no=1000000,rare=0.001";
    sandbox.stdout(&format!("{generate} --out set"), 0);
    assert_eq!(
        sandbox.names("set"),
        ["README.md", "manifest.json", "no.jsonl"]
    );
    assert!(!sandbox.read("set/README.md").contains("rare.jsonl"));
    let rows = json_rows(&sandbox.stdout(generate, 0));
    let splits: HashSet<_> = rows.iter().map(|row| row["split"].as_str()).collect();
    assert_eq!(splits, [Some("no")].into());
}

#[cfg(unix)]
#[test]
fn the_command_on_the_card_rebuilds_the_set_whatever_the_seed() {
    for seed in ["", "-x", "it's $(touch oops) 种子", "a\n```\n<b>\\"] {
        let sandbox = Sandbox::new();
        let options = "--steps 3-4 --blocks 9- --colors 2-3 --kind loose --unique \
                       --difficulty 0.5-12 --count 4 --format jsonl --splits a=1.5,b=1";
        let mut generate = sandbox.mayan(&format!("generate {options} --out set"));
        generate.arg(format!("--seed={seed}")).assert().success();
        let card = sandbox.read("set/README.md");
        let line = card.lines().find(|line| line.starts_with("mayan generate"));
        let script = format!("mayan() {{ \"$0\" \"$@\"; }}; {}", line.unwrap());
        let mut bash = assert_cmd::Command::new("bash");
        bash.args(["-c", &script, env!("CARGO_BIN_EXE_mayan")]);
        bash.current_dir(sandbox.path(".")).assert().success();
        assert_eq!(sandbox.files("rebuilt"), sandbox.files("set"));
        assert_eq!(sandbox.names("."), ["rebuilt", "set"]);
    }
}

#[test]
fn a_bad_request_names_its_option() {
    let sandbox = Sandbox::new();
    for (options, part) in [
        ("--blocks 9 --colors 4", "--colors"),
        ("--steps 31", "--steps"),
        ("--count 0", "--count"),
        ("--kind unsolvable --difficulty hard", "--difficulty"),
        ("--splits a=1", "--format jsonl"),
        ("--format jsonl --splits ../a=1", "--splits"),
        ("--format jsonl --splits a=1,A=2", "twice"),
        ("--format jsonl --splits a=0", "above 0"),
        ("--shard 1/2", "--seed"),
        ("--shard 3/2 --seed s", "--shard"),
        ("--count 1000001", "--format jsonl"),
        ("--resume", "no interrupted run"),
    ] {
        assert_has(
            &sandbox.stderr(&format!("generate {options} --out set"), 2),
            part,
        );
        assert!(sandbox.names(".").is_empty(), "{options}");
    }
}

#[test]
fn giving_up_says_how_far_it_got_and_what_to_relax() {
    let sandbox = Sandbox::new();
    let error = sandbox.stderr(
        "generate --steps 1 --bottom-row --count 3 --seed s --out set",
        1,
    );
    assert_has(&error, "gave up after finding 2 of 3");
    assert_has(&error, "only 2 exist. Lower --count, or relax --bottom-row");
    assert!(sandbox.names(".").is_empty());
}

#[test]
fn a_timeout_writes_no_set() {
    let sandbox = Sandbox::new();
    sandbox.stderr("generate --timeout 0.000001 --count 1000", 3);
    sandbox.stderr("generate --timeout 0.000001 --count 1000 --out set", 3);
    assert!(!sandbox.path("set").exists());
}
