/// One part of a [`Recipe`](crate::Recipe). It prints as its option's name, without the dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is a setter of the builder")]
pub enum Limit {
    Steps,
    Blocks,
    Colors,
    Kind,
    BottomRow,
    Unique,
    Difficulty,
    Stars,
    PlayerBits,
    QuietMoves,
    Height,
}

/// A recipe that no puzzle can meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct RecipeError {
    pub(super) limit: Limit,
    pub(super) reason: String,
}

impl RecipeError {
    pub(super) fn new(limit: Limit, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self { limit, reason }
    }

    /// The part to change.
    pub fn limit(&self) -> Limit {
        self.limit
    }
}

/// The way in which a puzzle is outside a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the recipe's {limit} is {wanted}, but the puzzle has {found}")]
pub struct Violation {
    pub(super) limit: Limit,
    pub(super) wanted: String,
    pub(super) found: String,
}

impl Violation {
    /// The part that the puzzle doesn't meet.
    pub fn limit(&self) -> Limit {
        self.limit
    }
}
