//! What to generate.

mod builder;
mod difficulty;
mod limit;
mod span;

pub use builder::RecipeBuilder;
pub(crate) use builder::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN};
pub use difficulty::{Difficulty, DifficultyError};
pub use limit::{Limit, RecipeError, Violation};
use mayan_engine::Puzzle;
use mayan_solver::{Count, Figures, Kind};
use serde::{Deserialize, Serialize};
pub use span::{Span, SpanError};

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

    /// Tight, loose or unsolvable.
    pub fn kind(&self) -> Kind {
        self.0.kind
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

    /// Holds a puzzle, with its figures, to this recipe.
    ///
    /// # Errors
    ///
    /// The first part of the recipe that it doesn't meet.
    pub fn check(&self, puzzle: &Puzzle, figures: &Figures) -> Result<(), Violation> {
        let violation = |limit, wanted, found| {
            Err(Violation {
                limit,
                wanted,
                found,
            })
        };
        let board = puzzle.board();
        for (limit, span, found) in [
            (Limit::Steps, Some(self.steps()), puzzle.steps()),
            (Limit::Blocks, self.blocks(), board.blocks()),
            (Limit::Colors, self.colors(), board.colors()),
        ] {
            if let Some(span) = span.filter(|span| !span.contains(found)) {
                return violation(limit, span.to_string(), found.to_string());
            }
        }
        let (kind, solutions, bits) = (figures.kind(), figures.solutions(), figures.blind_bits());
        if kind != self.kind() {
            let wanted = self.kind().to_string();
            violation(Limit::Kind, wanted, format!("the kind {kind}"))
        } else if self.bottom_row() && !board.is_bottom_row() {
            violation(Limit::BottomRow, "on".into(), "a block above it".into())
        } else if self.unique() && solutions != Count::from(1) {
            violation(Limit::Unique, "on".into(), format!("{solutions} solutions"))
        } else if let Some(band) = self.difficulty().filter(|band| !band.contains(bits)) {
            violation(Limit::Difficulty, band.to_string(), format!("{bits} bits"))
        } else {
            Ok(())
        }
    }

    /// The parts that are set, starting with those that most often make the generator give up.
    pub(crate) fn limits(&self) -> Vec<Limit> {
        let parts = [
            (Limit::BottomRow, self.bottom_row()),
            (Limit::Difficulty, self.difficulty().is_some()),
            (Limit::Unique, self.unique()),
            (Limit::Blocks, self.blocks().is_some()),
            (Limit::Colors, self.colors().is_some()),
            (Limit::Kind, self.kind() != Kind::Tight),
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
