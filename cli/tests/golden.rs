//! The promise that a seed and a recipe give the same bytes for ever.
//!
//! Each hash starts the SHA-256 of a manifest, which has the hash of every other file. If a test
//! here fails, stored sets can no longer be rebuilt: undo the change, and never update the hash.

mod common;

use common::Sandbox;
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
    let hash = hex::encode(Sha256::digest(sandbox.read("set/manifest.json")));
    assert_eq!(&hash[..16], expected, "{line} on the {cpu} path");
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
