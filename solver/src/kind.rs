use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::{NameError, impl_names};

/// How a puzzle's shortest solution compares with its n.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[derive(Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case", parse_err_ty = NameError, parse_err_fn = NameError::new::<Self>)]
pub enum Kind {
    /// The shortest solution has exactly n moves.
    #[default]
    Tight,
    /// A shorter solution exists. The answer may still be `-1`.
    Loose,
    /// No solution has n moves or fewer.
    Unsolvable,
}

impl_names!(Kind);

impl Kind {
    /// `min_moves` is at most `steps`.
    #[doc(hidden)]
    pub fn new(min_moves: Option<usize>, steps: usize) -> Self {
        match min_moves {
            Some(moves) if moves == steps => Self::Tight,
            Some(_) => Self::Loose,
            None => Self::Unsolvable,
        }
    }
}
