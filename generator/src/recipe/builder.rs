use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Bits, Kind};
use serde::{Deserialize, Serialize};

use super::{Difficulty, Limit, Recipe, RecipeError, Span};

/// The fewest blocks that can vanish, and so the fewest of each color.
pub(crate) const RUN: usize = 3;
pub(crate) const MAX_BLOCKS: usize = Board::WIDTH * Board::HEIGHT;
/// Without a run, one color fills at most two rows of four.
pub(crate) const MAX_OF_ONE_COLOR: usize = 8;
/// The bottom row has no room for two colors of three blocks, and five of one color are a run.
pub(crate) const MAX_IN_BOTTOM_ROW: usize = 4;
/// log2 of 28, the most changing moves that a board can have, in thousandths and rounded up.
const MAX_MILLIBITS_A_MOVE: usize = 4808;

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
    pub(super) kind: Kind,
    pub(super) bottom_row: bool,
    pub(super) unique: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) difficulty: Option<Difficulty>,
}

impl Default for RecipeBuilder {
    fn default() -> Self {
        Self {
            steps: 5.into(),
            blocks: None,
            colors: None,
            kind: Kind::Tight,
            bottom_row: false,
            unique: false,
            difficulty: None,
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
    pub fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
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

    /// Checks the recipe.
    ///
    /// # Errors
    ///
    /// If a range is out of bounds, or arithmetic shows that no puzzle meets it.
    pub fn build(mut self) -> Result<Recipe, RecipeError> {
        let bounded = |limit, span: Span, least, most| {
            let reason = || format!("expected {limit} from {least} to {most}, found {span}");
            let within = span.within((least..=most).into());
            within.ok_or_else(|| RecipeError::new(limit, reason()))
        };
        self.steps = bounded(Limit::Steps, self.steps, 1, Puzzle::MAX_STEPS)?;
        if let Some(blocks) = &mut self.blocks {
            *blocks = bounded(Limit::Blocks, *blocks, RUN, MAX_BLOCKS)?;
        }
        if let Some(colors) = &mut self.colors {
            *colors = bounded(Limit::Colors, *colors, 1, Color::COUNT)?;
        }
        self.check_size()?;
        self.check_solution()?;
        Ok(Recipe(self))
    }

    fn check_size(&self) -> Result<(), RecipeError> {
        let blocks = self.blocks.unwrap_or((RUN..=MAX_BLOCKS).into());
        let colors = self.colors.unwrap_or((1..=Color::COUNT).into());
        let (fewest, needed, most) = (colors.min(), RUN * colors.min(), blocks.max());
        if needed > most {
            let reason = format!("{fewest} colors need {needed} blocks or more, not {most}");
            Err(RecipeError::new(Limit::Colors, reason))
        } else if colors.max() == 1 && blocks.min() > MAX_OF_ONE_COLOR {
            let reason =
                format!("more than {MAX_OF_ONE_COLOR} blocks of one color always make a run");
            Err(RecipeError::new(Limit::Blocks, reason))
        } else if self.bottom_row && needed.max(blocks.min()) > MAX_IN_BOTTOM_ROW {
            let reason = "a bottom-row puzzle has one color, and 3 or 4 blocks";
            Err(RecipeError::new(Limit::BottomRow, reason))
        } else {
            Ok(())
        }
    }

    fn check_solution(&self) -> Result<(), RecipeError> {
        let (kind, steps) = (self.kind, self.steps.min());
        let longest = steps - usize::from(kind == Kind::Loose);
        let least = self.difficulty.map(Difficulty::least);
        let most = Bits::from_hundredths((longest * MAX_MILLIBITS_A_MOVE).div_ceil(10) as u16);
        if kind == Kind::Unsolvable && self.unique {
            let reason = "an unsolvable puzzle has no solution to be unique";
            Err(RecipeError::new(Limit::Unique, reason))
        } else if kind == Kind::Unsolvable && least.is_some() {
            let reason = "an unsolvable puzzle has no difficulty";
            Err(RecipeError::new(Limit::Difficulty, reason))
        } else if longest == 0 {
            let reason = "a loose puzzle needs 2 steps or more";
            Err(RecipeError::new(Limit::Steps, reason))
        } else if let Some(least) = least.filter(|&least| least > most) {
            let reason = format!(
                "a {kind} puzzle with n = {steps} can't pass {most} bits, so none has {least}"
            );
            Err(RecipeError::new(Limit::Difficulty, reason))
        } else {
            Ok(())
        }
    }
}
