use std::{collections::BTreeMap, fmt, str::FromStr};

use mayan_solver::Kind;
use serde::{Deserialize, Serialize};

use super::Share;
use crate::rng::weighted_at;

/// The kinds of a recipe's puzzles: one kind, or shares of several.
///
/// It is written `loose` or `tight=80,unsolvable=20`, and serializes as that text. Only the shares'
/// proportions count, and their order doesn't.
///
/// ```
/// use mayan_generator::Kinds;
/// use mayan_solver::Kind;
///
/// let kinds: Kinds = "unsolvable=1,tight=3".parse()?;
/// assert_eq!(kinds.to_string(), "tight=3,unsolvable=1");
/// assert_eq!((kinds.contains(Kind::Loose), kinds.single()), (false, None));
/// # Ok::<(), mayan_generator::KindsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Kinds(BTreeMap<Kind, Share>);

impl Kinds {
    /// The kind, if there is only one.
    pub fn single(&self) -> Option<Kind> {
        (self.0.len() == 1).then(|| self.most_common())
    }

    /// Whether `kind` has a share.
    pub fn contains(&self, kind: Kind) -> bool {
        self.0.contains_key(&kind)
    }

    /// `count` kinds, each as often as its share gives, to within one.
    #[doc(hidden)]
    pub fn apportioned(&self, count: usize) -> Vec<Kind> {
        let total: u128 = self.shares().map(|(_, share)| u128::from(share)).sum();
        let middle = |part: usize| total * (2 * part as u128 + 1) / (2 * count as u128);
        let kind = |part| weighted_at(self.shares(), middle(part) as u64);
        (0..count).filter_map(kind).collect()
    }

    /// Each kind with its share in millionths: tight, loose, and then unsolvable.
    pub(crate) fn shares(&self) -> impl DoubleEndedIterator<Item = (Kind, u64)> {
        (self.0.iter()).map(|(&kind, share)| (kind, share.millionths()))
    }

    pub(super) fn most_common(&self) -> Kind {
        let largest = self.shares().rev().max_by_key(|&(_, share)| share);
        largest.expect("there is at least one kind").0
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self([(kind, Share::ONE)].into())
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(kind) = self.single() {
            return kind.fmt(f);
        }
        let parts = self.0.iter().map(|(kind, share)| format!("{kind}={share}"));
        f.pad(&parts.collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Kinds {
    type Err = KindsError;

    fn from_str(text: &str) -> Result<Self, KindsError> {
        let kind = |name: &str| {
            let kind = name.trim().parse::<Kind>();
            kind.map_err(|error| KindsError(error.to_string()))
        };
        if !text.contains(['=', ',']) {
            return kind(text).map(Self::from);
        }
        let mut shares = BTreeMap::new();
        for part in text.split(',') {
            let fault = |cause: &str| KindsError(format!("in {:?}: {cause}", part.trim()));
            let (name, share) = (part.split_once('='))
                .ok_or_else(|| fault("expected KIND=SHARE, as in tight=80,unsolvable=20"))?;
            let share = share.trim().parse().map_err(fault)?;
            if shares.insert(kind(name)?, share).is_some() {
                return Err(fault("that kind is given twice"));
            }
        }
        let kinds = Self(shares);
        Ok(kinds.single().map_or(kinds, Self::from))
    }
}

mayan_engine::impl_string_form!(Kinds);

/// Text that is not [`Kinds`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct KindsError(String);
