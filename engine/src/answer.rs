use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Move;

/// What a contest program prints: a sequence of moves, or `-1`.
///
/// An answer prints, parses and serializes as contest text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Answer {
    /// The moves, in the order they are played.
    Moves(Vec<Move>),
    /// No sequence of the required length clears the board: `-1`.
    Impossible,
}

impl Answer {
    /// The moves; none for `-1`.
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::Moves(moves) => moves,
            Self::Impossible => &[],
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => moves.iter().try_for_each(|step| writeln!(f, "{step}")),
            Self::Impossible => f.write_str("-1\n"),
        }
    }
}

crate::impl_string_form!(Answer);
