//! What to generate.

mod arithmetic;
mod band;
mod builder;
mod check;
mod difficulty;
mod kinds;
mod limit;
mod share;
mod sizes;
mod span;

pub(crate) use arithmetic::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN};
pub use band::{Band, BandError};
pub use builder::RecipeBuilder;
pub use difficulty::{Difficulty, DifficultyError};
pub use kinds::{Kinds, KindsError};
pub use limit::{Limit, RecipeError, Violation};
use mayan_solver::Kind;
use serde::{Deserialize, Serialize};
pub use share::Share;
pub use span::{Span, SpanError};

use crate::Algorithm;

/// Which puzzles are wanted. The default is tight puzzles of five moves, of varied size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RecipeBuilder")]
pub struct Recipe(RecipeBuilder);

impl Recipe {
    /// A builder that starts from the default recipe.
    pub fn builder() -> RecipeBuilder {
        RecipeBuilder::default()
    }

    /// A builder that starts from this recipe.
    pub fn to_builder(&self) -> RecipeBuilder {
        self.0.clone()
    }

    /// The values of n.
    pub fn steps(&self) -> Span {
        self.0.steps
    }

    /// The numbers of blocks, unless they are left to the generator.
    pub fn blocks(&self) -> Option<Span> {
        self.0.blocks
    }

    /// The numbers of colors, unless they are left to the generator.
    pub fn colors(&self) -> Option<Span> {
        self.0.colors
    }

    /// Tight, loose or unsolvable. Of [several](Self::kinds), the one with the largest share.
    pub fn kind(&self) -> Kind {
        self.0.kind.most_common()
    }

    /// The kinds, with their shares.
    pub fn kinds(&self) -> &Kinds {
        &self.0.kind
    }

    /// Whether every block must be in the bottom row.
    pub fn bottom_row(&self) -> bool {
        self.0.bottom_row
    }

    /// Whether there must be exactly one shortest solution.
    pub fn unique(&self) -> bool {
        self.0.unique
    }

    /// The band of `blind_bits`, if there is one.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.0.difficulty
    }

    /// The stars, if they are limited.
    pub fn stars(&self) -> Option<Span> {
        self.0.stars
    }

    /// The band of `player_bits`, if there is one.
    pub fn player_bits(&self) -> Option<Band> {
        self.0.player_bits
    }

    /// The values of `fewest_quiet_moves`, if they are limited.
    pub fn quiet_moves(&self) -> Option<Span> {
        self.0.quiet_moves
    }

    /// The heights of the tallest column, unless they are left to the generator.
    pub fn height(&self) -> Option<Span> {
        self.0.height
    }

    /// The first algorithm that has all of this recipe's options.
    pub fn first_algorithm(&self) -> Algorithm {
        (self.beyond(Algorithm::V1)).map_or(Algorithm::V1, |_| Algorithm::V2)
    }

    /// Says whether `algorithm` has all of this recipe's options.
    ///
    /// # Errors
    ///
    /// The first one that it lacks.
    pub fn check_algorithm(&self, algorithm: Algorithm) -> Result<(), RecipeError> {
        let Some(limit) = self.beyond(algorithm) else {
            return Ok(());
        };
        let what = match limit {
            Limit::Kind => "shares of kinds".into(),
            _ => limit.to_string(),
        };
        let first = self.first_algorithm();
        let reason = format!("algorithm {algorithm} takes no {what}; algorithm {first} does");
        Err(RecipeError::new(limit, reason))
    }

    fn beyond(&self, algorithm: Algorithm) -> Option<Limit> {
        let is_new = |&limit: &Limit| match limit {
            Limit::Kind => self.kinds().single().is_none(),
            Limit::Stars | Limit::PlayerBits | Limit::QuietMoves | Limit::Height => true,
            _ => false,
        };
        match algorithm {
            Algorithm::V1 => self.limits().into_iter().find(is_new),
            Algorithm::V2 => None,
        }
    }

    /// The player bits that both [`stars`](Self::stars) and [`player_bits`](Self::player_bits) allow.
    pub(crate) fn player_band(&self) -> Option<Band> {
        self.0.player_band()
    }

    /// Whether it takes a solvable puzzle's figures to tell if it meets the recipe.
    #[doc(hidden)]
    pub fn limits_figures(&self) -> bool {
        self.limits_bits() || self.unique() || self.quiet_moves().is_some()
    }

    pub(crate) fn limits_bits(&self) -> bool {
        self.difficulty().is_some() || self.player_band().is_some()
    }

    /// The parts that are set, starting with those that most often make the generator give up.
    pub(crate) fn limits(&self) -> Vec<Limit> {
        let parts = [
            (Limit::BottomRow, self.bottom_row()),
            (Limit::Difficulty, self.difficulty().is_some()),
            (Limit::PlayerBits, self.player_bits().is_some()),
            (Limit::Stars, self.stars().is_some()),
            (Limit::QuietMoves, self.quiet_moves().is_some()),
            (Limit::Unique, self.unique()),
            (Limit::Height, self.height().is_some()),
            (Limit::Blocks, self.blocks().is_some()),
            (Limit::Colors, self.colors().is_some()),
            (Limit::Kind, self.kinds().single() != Some(Kind::Tight)),
            (Limit::Steps, true),
        ];
        let set = parts.into_iter().filter(|&(_, is_set)| is_set);
        set.map(|(limit, _)| limit).collect()
    }
}

impl TryFrom<RecipeBuilder> for Recipe {
    type Error = RecipeError;

    fn try_from(builder: RecipeBuilder) -> Result<Self, RecipeError> {
        builder.build()
    }
}
