//! Which files a set has, and what they are called.

use mayan_engine::Board;
use serde::{Deserialize, Serialize};

use super::{MANIFEST, Splits};

pub(crate) const CARD: &str = "README.md";
/// A shard's record of which candidate each of its puzzles was.
pub(crate) const CANDIDATES: &str = "candidates.txt";
pub(crate) const SAMPLES: &str = "sample";

/// The form in which a set holds its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    /// `mayan1.in`, `mayan1.out`, `mayan2.in` and so on, for up to a million puzzles.
    #[default]
    Contest,
    /// `puzzles.jsonl` and a data card.
    Jsonl,
    /// `NAME.jsonl` for each split that isn't empty, and a data card.
    JsonlSplits(Splits),
}

impl Layout {
    pub(crate) const MAX_TESTS: u64 = 1_000_000;

    /// Whether the puzzles are rows of JSONL, which hold difficulty figures.
    pub fn has_rows(&self) -> bool {
        *self != Self::Contest
    }

    /// The splits, if there are any.
    pub fn splits(&self) -> Option<&Splits> {
        match self {
            Self::JsonlSplits(splits) => Some(splits),
            Self::Contest | Self::Jsonl => None,
        }
    }

    /// The JSONL files that the set may have.
    pub(crate) fn row_files(&self) -> Vec<String> {
        match self {
            Self::Contest => Vec::new(),
            Self::Jsonl => vec!["puzzles.jsonl".to_owned()],
            Self::JsonlSplits(splits) => splits.names().map(|n| format!("{n}.jsonl")).collect(),
        }
    }

    /// Which of the [`row_files`](Self::row_files) a board belongs in.
    pub(crate) fn row_file_of(&self, board: Board) -> usize {
        self.splits().map_or(0, |splits| splits.index(board))
    }

    /// Whether a set of this layout might write the file `name`, on a disk that ignores case.
    pub(crate) fn may_write(&self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        let is = |other: &str| other.eq_ignore_ascii_case(&name);
        let is_test = || {
            let test = name.strip_prefix("mayan").and_then(|n| n.split_once('.'));
            matches!(test, Some((number, "in" | "out")) if number.parse::<u64>().is_ok())
        };
        is(MANIFEST)
            || match self {
                Self::Contest => is_test(),
                _ => is(CARD) || self.row_files().iter().any(|file| is(file)),
            }
    }
}

/// The input and answer files of the test with this number, counted from 1.
pub(crate) fn test_files(number: u64) -> [String; 2] {
    ["in", "out"].map(|extension| format!("mayan{number}.{extension}"))
}

/// The input and answer files of the sample with this number, counted from 1.
pub(crate) fn sample_files(number: u64) -> [String; 2] {
    test_files(number).map(|name| format!("{SAMPLES}/{name}"))
}
