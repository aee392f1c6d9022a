//! The pinned bytes of algorithm 2, set format 2 and the prompts.
//!
//! Each hash starts the SHA-256 of every file in a set, the data card included, or of all that is
//! printed. If a test here fails, stored sets can no longer be rebuilt, or published scores compared:
//! undo the change, and never update the hash.

mod common;

use common::{EXAMPLE, Sandbox};
use sha2::{Digest, Sha256};

const PATHS: [(&str, usize); 2] = [("tuned", 1), ("portable", 3)];

fn hash(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

/// Runs each case after `command` in `sandbox`, on both CPU paths, and asserts the hash of its set.
#[track_caller]
fn assert_pinned(sandbox: &Sandbox, command: &str, cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (number, (options, expected)) in cases.iter().enumerate() {
        for (cpu, threads) in PATHS {
            let set = format!("{cpu}{number}");
            let line = format!("{command} {options} --threads {threads} --out {set}");
            let mut mayan = sandbox.mayan(&line);
            mayan.env("MAYAN_CPU", cpu).assert().success();
            let files = sandbox.tree(&set).into_iter();
            let files: Vec<_> = files.flat_map(<[String; 2]>::from).collect();
            let found = hash(&files.join("\0"));
            if found != *expected {
                wrong.push(format!(
                    "{options}: {found} on the {cpu} path, not {expected}"
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const GENERATE: &str = "generate --algorithm 2 --seed golden";

#[rustfmt::skip]
const WALKS: &[(&str, &str)] = &[
    ("--count 40", "8fe87c380f0eae29"),
    ("--steps 1-10 --count 30 --format jsonl --splits train=8,test=2", "8326e865b7f5c85e"),
    ("--steps 2-4 --count 40 --format jsonl --shard 2/3", "7b538418a13e72f0"),
    ("--steps 1 --count 1100 --format jsonl", "40cc010d7f16ee90"),
    ("--blocks 35 --colors 10 --count 3", "c8d871dd0e7889f0"),
    ("--steps 2-3 --blocks 35 --colors 2 --count 2", "8ce440c85b4e87e7"),
    ("--steps 4 --height 2-3 --quiet-moves 2 --count 5 --format jsonl", "4090bde39f552e20"),
    ("--steps 2-30 --kind loose --count 29 --format jsonl", "803dce742dcf599c"),
    ("--steps 1-7 --kind unsolvable --count 14 --format jsonl", "d5b6baa099ea20e1"),
    ("--steps 2-4 --kind tight=6,loose=1,unsolvable=3 --count 120 --format jsonl", "fffdafa97e76de75"),
];

#[rustfmt::skip]
const FIGURES: &[(&str, &str)] = &[
    ("--steps 3-5 --stars 3 --count 9 --format jsonl", "9d765b8c00c230cc"),
    ("--steps 4 --stars 1 --quiet-moves 0 --count 3", "7ab192b0821b02b2"),
    ("--player-bits 18- --unique --count 2 --format jsonl", "c1e68751f0413b2f"),
    ("--steps 3-5 --difficulty medium --count 6 --format jsonl", "2261e09b51fdde59"),
];

#[rustfmt::skip]
const SMALL_BOARDS: &[(&str, &str)] = &[
    ("--steps 1-3 --blocks 3-6 --count 120", "1256d3461d3a4838"),
    ("--steps 1-6 --colors 1 --count 6", "151bbf10b00d89cf"),
    ("--steps 1-2 --bottom-row --count 4 --format jsonl", "9206c4519b147692"),
    ("--steps 1 --kind unsolvable --bottom-row --count 3", "a25716c2ccb436d4"),
    ("--steps 13-20 --count 16 --format jsonl", "1d009d2cad45b429"),
    ("--steps 17 --kind unsolvable --blocks 8-9 --count 2", "f9150d2035ccbbbb"),
];

#[test]
fn walks_give_their_pinned_bytes() {
    assert_pinned(&Sandbox::new(), GENERATE, WALKS);
}

#[test]
fn limits_on_figures_give_their_pinned_bytes() {
    assert_pinned(&Sandbox::new(), GENERATE, FIGURES);
}

#[test]
fn draws_from_the_census_give_their_pinned_bytes() {
    assert_pinned(&Sandbox::new(), GENERATE, SMALL_BOARDS);
}

#[test]
fn data_cards_quote_seeds_in_their_pinned_ways() {
    let seeds = [
        ("--seed=-it's", "c3c5bee0add7128b"),
        ("--seed=题\u{202e}$", "bcf416d3be14c1f2"),
    ];
    let command = "generate --algorithm 2 --steps 1 --format jsonl";
    assert_pinned(&Sandbox::new(), command, &seeds);
}

#[rustfmt::skip]
const SELECTIONS: &[(&str, &str)] = &[
    ("--sort player_bits --spread 9", "95d3337a6fab65fd"),
    ("--sort stars --reverse --format jsonl --splits a=1,b=1", "cb21c3ba5a59cd2a"),
    ("--sort greedy_chance --format jsonl", "6bee5a03e1ef7a55"),
    ("--sort lookahead_chance --format jsonl", "d434a4fba53207f1"),
];

#[test]
fn selections_give_their_pinned_bytes() {
    let sandbox = Sandbox::new();
    let recipe = "--steps 2-4 --kind tight=3,loose=1,unsolvable=1 --count 30 --format jsonl";
    sandbox.stdout(&format!("{GENERATE} {recipe} --out pool"), 0);
    assert_pinned(&sandbox, "select pool", SELECTIONS);
}

const CONTEST: &str = "contest --algorithm 2 --seed golden";

#[test]
fn the_strict_contest_gives_its_pinned_bytes() {
    assert_pinned(
        &Sandbox::new(),
        CONTEST,
        &[("--preset strict", "3967025fdf1fd078")],
    );
}

#[test]
fn the_classic_contest_gives_its_pinned_bytes() {
    assert_pinned(
        &Sandbox::new(),
        CONTEST,
        &[("--preset classic", "4efa00219d9a8bf9")],
    );
}

#[test]
fn a_plan_with_the_new_keys_and_included_tests_gives_its_pinned_bytes() {
    let plan = r#"
        [[group]]
        count = 3
        score = 40
        steps = "2-3"
        kind = "tight=2,unsolvable=1"
        height = "2-4"

        [[group]]
        score = 30
        steps = 3
        stars = "2-3"
        quiet_moves = 1
        search_cost = "100-5000"

        [[group]]
        score = 30
        steps = 6
        blocks = "9-12"
        player_bits = "6-"
    "#;
    let sandbox = Sandbox::new();
    sandbox.write("plan.toml", plan);
    sandbox.write("own.in", EXAMPLE);
    let cases = [("--plan plan.toml --include own.in", "5d888a0da56aa694")];
    assert_pinned(&sandbox, CONTEST, &cases);
}

#[test]
fn prompts_have_their_pinned_text() {
    let sandbox = Sandbox::new();
    // One move and many, empty and full columns, and every color.
    let full = "30  1 2 3 4 5 6 7 0  0  8 9 10 0  0  1 0\n";
    sandbox.write("p.in", format!("{EXAMPLE}1  1 1 0  0  1 0  0  0\n{full}"));
    for (cpu, _) in PATHS {
        let found = ["en", "zh"].map(|lang| {
            let mut mayan = sandbox.mayan(&format!("prompt p.in --lang {lang}"));
            let printed = mayan.env("MAYAN_CPU", cpu).output().unwrap().stdout;
            hash(str::from_utf8(&printed).unwrap())
        });
        assert_eq!(found, ["7c9cd9c2cc6bb099", "096b421870b3d15d"]);
    }
}
