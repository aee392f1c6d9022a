//! The stored sets still open, whole.

mod common;

use std::{
    fs,
    path::{Path, PathBuf},
};

use common::{Sandbox, json_rows};
use mayan_datasets::input::Input;
use mayan_engine::{Answer, Board};
use sha2::{Digest, Sha256};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../datasets/sets")
        .join(name)
}

#[test]
fn the_quick_sets_verify() {
    for name in ["contest", "gallery/hardest", "levels"] {
        Sandbox::new()
            .mayan("verify")
            .arg(stored(name))
            .assert()
            .success();
    }
}

/// Solving these again takes too long here, and is left to CI.
#[test]
fn the_deep_sets_are_intact_and_their_answers_replay() {
    for (name, count) in [
        ("benchmark", 500),
        ("gallery/deepest", 5),
        ("graded", 700),
        ("gallery/depths", 28),
    ] {
        let set = stored(name);
        let manifest: serde_json::Value =
            serde_json::from_slice(&fs::read(set.join("manifest.json")).unwrap()).unwrap();
        let mut rows = Vec::new();
        for file in manifest["files"].as_array().unwrap() {
            let text = fs::read_to_string(set.join(file["path"].as_str().unwrap())).unwrap();
            assert_eq!(file["sha256"], hex::encode(Sha256::digest(&text)));
            if file.get("rows").is_some() {
                rows.extend(json_rows(&text));
            }
        }

        let entries: Vec<_> = Input::open(&set).unwrap().map(Result::unwrap).collect();
        assert_eq!((entries.len(), rows.len()), (count, count));
        for (entry, row) in entries.iter().zip(rows) {
            assert_eq!(row["id"], entry.id().to_string());
            let answer: Answer = row["answer"].as_str().unwrap().parse().unwrap();
            if row["kind"] == "unsolvable" {
                assert_eq!(answer, Answer::Impossible);
                continue;
            }
            let mut moves = answer.moves().iter();
            assert_eq!(moves.len(), entry.puzzle().steps());
            let end = moves.try_fold(entry.puzzle().board(), |board, &step| board.play(step));
            assert_eq!(end, Ok(Board::EMPTY));
        }
    }
}
