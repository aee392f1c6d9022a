use std::{fmt, str::FromStr};

use mayan_engine::{Board, fingerprint};
use mayan_generator::Share;
use serde::{Deserialize, Serialize};

const MAX_SPLITS: usize = 64;

/// Named, approximate shares of a set. They parse, print and serialize as `train=90,test=10`.
///
/// A board's split follows from a hash of its [canonical](Board::canonical) form alone, and never
/// changes. Only the shares' proportions count, and their order doesn't.
///
/// ```
/// use mayan_datasets::set::Splits;
/// use mayan_engine::{Board, fingerprint};
///
/// let board = Board::from_columns([&[1, 1][..], &[], &[1], &[], &[]])?;
/// let (a, b): (Splits, Splits) = ("train=90,test=10".parse()?, "test=0.1,train=0.9".parse()?);
/// assert_eq!(a.name_of(board), b.name_of(board.mirrored()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Splits(Vec<Split>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Split {
    name: String,
    share: Share,
}

impl Splits {
    /// The names, in the order given.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|split| split.name.as_str())
    }

    /// The name of the split that `board` belongs to, with all its mirror images and recolorings.
    pub fn name_of(&self, board: Board) -> &str {
        &self.0[self.index(board)].name
    }

    /// The hash, as a fraction of 2^64, points into the shares laid end to end by name.
    pub(crate) fn index(&self, board: Board) -> usize {
        let total: u64 = self.0.iter().map(|split| split.share.millionths()).sum();
        let hash = fingerprint(&board.canonical().to_string());
        let point = ((u128::from(hash) * u128::from(total)) >> 64) as u64;
        let mut by_name: Vec<_> = self.0.iter().enumerate().collect();
        by_name.sort_by_key(|(_, split)| &split.name);
        let mut end = 0;
        let found = by_name.into_iter().find(|(_, split)| {
            end += split.share.millionths();
            point < end
        });
        found
            .expect("the shares cover every point below their sum")
            .0
    }
}

impl FromStr for Splits {
    type Err = SplitsError;

    fn from_str(text: &str) -> Result<Self, SplitsError> {
        let mut splits: Vec<Split> = Vec::new();
        for part in text.split(',') {
            let fault = |cause| SplitsError {
                part: part.trim().chars().take(80).collect(),
                cause,
            };
            let (name, share) = part
                .split_once('=')
                .ok_or_else(|| fault("expected NAME=SHARE, as in train=90,test=10"))?;
            let name = check_name(name.trim()).map_err(fault)?;
            let share = share.trim().parse().map_err(fault)?;
            if splits.iter().any(|s| s.name.eq_ignore_ascii_case(name)) {
                return Err(fault("that name is given twice"));
            }
            if splits.len() == MAX_SPLITS {
                return Err(fault("there can be at most 64 splits"));
            }
            let name = name.to_owned();
            splits.push(Split { name, share });
        }
        Ok(Self(splits))
    }
}

/// A name must suit Hugging Face, and make a file name on every system.
fn check_name(name: &str) -> Result<&str, &'static str> {
    let plain = name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
    if !plain || !(1..=64).contains(&name.len()) {
        return Err("a name is 1 to 64 ASCII letters, digits and underscores");
    }
    match name.to_ascii_lowercase().as_bytes() {
        b"all" => Err("Hugging Face reserves the name `all`"),
        b"puzzles" => Err("puzzles.jsonl is the file of a set without splits"),
        b"con"
        | b"prn"
        | b"aux"
        | b"nul"
        | [b'c', b'o', b'm', b'0'..=b'9']
        | [b'l', b'p', b't', b'0'..=b'9'] => Err("Windows reserves that file name"),
        _ => Ok(name),
    }
}

impl fmt::Display for Splits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Split { name, share }) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(f, "{comma}{name}={share}")?;
        }
        Ok(())
    }
}

mayan_engine::impl_string_form!(Splits);

/// Text that is not [`Splits`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in {part:?}: {cause}")]
pub struct SplitsError {
    part: String,
    cause: &'static str,
}
