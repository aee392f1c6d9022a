//! What rules a recipe out with no search.

use mayan_engine::{Board, Color, Puzzle};
use mayan_solver::{Bits, Figures, Kind};

use super::{Band, Limit, RecipeBuilder, RecipeError, Span};

/// The fewest blocks that can vanish, and so the fewest of each color.
pub(crate) const RUN: usize = 3;
pub(crate) const MAX_BLOCKS: usize = Board::WIDTH * Board::HEIGHT;
/// Without a run, one color fills at most two rows of four.
pub(crate) const MAX_OF_ONE_COLOR: usize = 8;
/// The bottom row has no room for two colors of three blocks, and five of one color are a run.
pub(crate) const MAX_IN_BOTTOM_ROW: usize = 4;
/// log2 of 28, the most changing moves that a board can have, in thousandths and rounded up.
const MAX_MILLIBITS_A_MOVE: usize = 4808;
/// log2 of 56: the model player makes any given move at least half as often as a blind one.
const MAX_PLAYER_MILLIBITS_A_MOVE: usize = 5808;

impl RecipeBuilder {
    /// Holds each span to its bounds, and closes its open end.
    pub(super) fn close_spans(&mut self) -> Result<(), RecipeError> {
        let most_steps = Puzzle::MAX_STEPS;
        for (limit, span, least, most) in [
            (Limit::Steps, Some(&mut self.steps), 1, most_steps),
            (Limit::Blocks, self.blocks.as_mut(), RUN, MAX_BLOCKS),
            (Limit::Colors, self.colors.as_mut(), 1, Color::COUNT),
            (Limit::Stars, self.stars.as_mut(), 1, Figures::MAX_STARS),
            (
                Limit::QuietMoves,
                self.quiet_moves.as_mut(),
                0,
                most_steps - 1,
            ),
            (Limit::Height, self.height.as_mut(), 1, Board::HEIGHT),
        ] {
            let Some(span) = span else { continue };
            let reason = || format!("expected {limit} from {least} to {most}, found {span}");
            let within = span.within((least..=most).into());
            *span = within.ok_or_else(|| RecipeError::new(limit, reason()))?;
        }
        Ok(())
    }

    pub(super) fn check_size(&self) -> Result<(), RecipeError> {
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

    pub(super) fn check_height(&self) -> Result<(), RecipeError> {
        let Some((lowest, highest)) = self.height.map(|span| (span.min(), span.max())) else {
            return Ok(());
        };
        let blocks = self.blocks.unwrap_or((RUN..=MAX_BLOCKS).into());
        let needed = blocks.min().max(RUN * self.colors.map_or(1, Span::min));
        let room = match highest {
            1 => MAX_IN_BOTTOM_ROW,
            _ => highest * Board::WIDTH,
        };
        let reason = if needed > room {
            format!("a puzzle of height {highest} has {room} blocks at most, not {needed}")
        } else if lowest > blocks.max() {
            format!("{} blocks make no column of {lowest}", blocks.max())
        } else if self.bottom_row && lowest > 1 {
            format!("a bottom-row puzzle has height 1, not {lowest}")
        } else if lowest >= RUN && (blocks.max() < 2 * RUN || self.colors == Some(1.into())) {
            format!("a column of {lowest} blocks of one color is a run")
        } else {
            return Ok(());
        };
        Err(RecipeError::new(Limit::Height, reason))
    }

    pub(super) fn check_solution(&self) -> Result<(), RecipeError> {
        if self.kind.single() == Some(Kind::Unsolvable) {
            let limits = [
                (Limit::Unique, self.unique, "solution to be unique"),
                (Limit::Difficulty, self.difficulty.is_some(), "difficulty"),
                (Limit::Stars, self.stars.is_some(), "stars"),
                (Limit::PlayerBits, self.player_bits.is_some(), "player bits"),
                (Limit::QuietMoves, self.quiet_moves.is_some(), "quiet moves"),
            ];
            if let Some((limit, _, what)) = limits.into_iter().find(|&(_, is_set, _)| is_set) {
                let reason = format!("an unsolvable puzzle has no {what}");
                return Err(RecipeError::new(limit, reason));
            }
        }
        if let (Some(stars), Some(bits), None) = (self.stars, self.player_bits, self.player_band())
        {
            let reason = format!(
                "{stars} stars are {} player bits, not {bits}",
                star_band(stars)
            );
            return Err(RecipeError::new(Limit::PlayerBits, reason));
        }
        let is_loose = self.kind.contains(Kind::Loose);
        self.check_length(if is_loose { Kind::Loose } else { Kind::Tight })
    }

    /// Whether the shortest solution of a puzzle of `kind` can be long enough for every limit.
    fn check_length(&self, kind: Kind) -> Result<(), RecipeError> {
        let steps = self.steps.min();
        let longest = steps - usize::from(kind == Kind::Loose);
        if longest == 0 {
            let reason = "a loose puzzle needs 2 steps or more";
            return Err(RecipeError::new(Limit::Steps, reason));
        }
        let puzzle = format!("a {kind} puzzle with n = {steps}");
        let blind = self.difficulty.map(|difficulty| difficulty.0);
        let (stars, player) = (self.stars.map(star_band), MAX_PLAYER_MILLIBITS_A_MOVE);
        for (limit, band, millibits, unit) in [
            (Limit::Difficulty, blind, MAX_MILLIBITS_A_MOVE, "bits"),
            (Limit::Stars, stars, player, "player bits"),
            (Limit::PlayerBits, self.player_bits, player, "player bits"),
        ] {
            let most = Bits::from_hundredths((longest * millibits).div_ceil(10) as u16);
            if let Some(least) = band.map(Band::least).filter(|&least| least > most) {
                let reason = format!("{puzzle} can't pass {most} {unit}, so none has {least}");
                return Err(RecipeError::new(limit, reason));
            }
        }
        let Some(quiet) = self.quiet_moves else {
            return Ok(());
        };
        let blocks = self.blocks.map_or(MAX_BLOCKS, Span::max);
        let reason = if quiet.min() >= longest {
            let most = longest - 1;
            format!("the last move clears blocks, so {puzzle} has at most {most} quiet moves")
        } else if self.kind.contains(Kind::Tight) && quiet.max() + blocks / RUN < self.steps.max() {
            let (clearing, steps) = (blocks / RUN, self.steps.max());
            let least = steps - clearing;
            format!(
                "{blocks} blocks vanish in {clearing} moves at most, so {least} of {steps} are quiet"
            )
        } else {
            return Ok(());
        };
        Err(RecipeError::new(Limit::QuietMoves, reason))
    }

    /// The player bits that both the stars and the band allow, if either is set.
    pub(super) fn player_band(&self) -> Option<Band> {
        match (self.stars.map(star_band), self.player_bits) {
            (Some(stars), Some(bits)) => stars.intersection(bits),
            (stars, bits) => stars.or(bits),
        }
    }
}

fn star_band(stars: Span) -> Band {
    let least = Figures::least_player_bits(stars.min()).unwrap_or_default();
    Band::new(least, Figures::least_player_bits(stars.max() + 1)).expect("stars rise with bits")
}
