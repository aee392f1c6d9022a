use mayan_solver::Kind;
use serde::{Deserialize, Serialize};

use super::{Band, Difficulty, Kinds, Recipe, RecipeError, Span};

/// A [`Recipe`] that has yet to be checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct RecipeBuilder {
    pub(super) steps: Span,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) blocks: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) colors: Option<Span>,
    pub(super) kind: Kinds,
    pub(super) bottom_row: bool,
    pub(super) unique: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stars: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) player_bits: Option<Band>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) quiet_moves: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) height: Option<Span>,
}

impl Default for RecipeBuilder {
    fn default() -> Self {
        Self {
            steps: 5.into(),
            blocks: None,
            colors: None,
            kind: Kind::Tight.into(),
            bottom_row: false,
            unique: false,
            difficulty: None,
            stars: None,
            player_bits: None,
            quiet_moves: None,
            height: None,
        }
    }
}

impl RecipeBuilder {
    /// Sets n, from 1 to 30. The values of a range are dealt in turn.
    pub fn steps(mut self, steps: impl Into<Span>) -> Self {
        self.steps = steps.into();
        self
    }

    /// Sets the number of blocks, from 3 to 35.
    pub fn blocks(mut self, blocks: impl Into<Span>) -> Self {
        self.blocks = Some(blocks.into());
        self
    }

    /// Sets the number of colors in use, from 1 to 10.
    pub fn colors(mut self, colors: impl Into<Span>) -> Self {
        self.colors = Some(colors.into());
        self
    }

    /// Sets the kind.
    pub fn kind(self, kind: Kind) -> Self {
        self.kinds(kind.into())
    }

    /// Sets shares of several kinds, which needs algorithm 2. Limits on a puzzle's solutions and
    /// difficulty then apply to the solvable ones.
    pub fn kinds(mut self, kinds: Kinds) -> Self {
        self.kind = kinds;
        self
    }

    /// Sets whether every block must be in the bottom row.
    pub fn bottom_row(mut self, bottom_row: bool) -> Self {
        self.bottom_row = bottom_row;
        self
    }

    /// Sets whether there must be exactly one shortest solution.
    pub fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Sets the band of `blind_bits`.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    /// Sets the stars, from 1 to 5. It needs algorithm 2.
    pub fn stars(mut self, stars: impl Into<Span>) -> Self {
        self.stars = Some(stars.into());
        self
    }

    /// Sets the band of `player_bits`. It needs algorithm 2.
    pub fn player_bits(mut self, player_bits: Band) -> Self {
        self.player_bits = Some(player_bits);
        self
    }

    /// Sets `fewest_quiet_moves`, from 0 to 29. It needs algorithm 2.
    pub fn quiet_moves(mut self, quiet_moves: impl Into<Span>) -> Self {
        self.quiet_moves = Some(quiet_moves.into());
        self
    }

    /// Sets the height of the tallest column, from 1 to 7. It needs algorithm 2.
    pub fn height(mut self, height: impl Into<Span>) -> Self {
        self.height = Some(height.into());
        self
    }

    /// Checks the recipe.
    ///
    /// # Errors
    ///
    /// If a range is out of bounds, or arithmetic shows that no puzzle meets it.
    pub fn build(mut self) -> Result<Recipe, RecipeError> {
        self.close_spans()?;
        self.check_size()?;
        self.check_height()?;
        self.check_solution()?;
        Ok(Recipe(self))
    }
}
