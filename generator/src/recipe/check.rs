//! Whether a puzzle meets a recipe.

use std::fmt::Display;

use mayan_engine::{Board, Puzzle, kernel};
use mayan_solver::{Count, Figures, Kind};

use super::{Limit, Recipe, Span, Violation};

impl Recipe {
    /// Holds a puzzle, with its figures, to this recipe.
    ///
    /// # Errors
    ///
    /// The first part of the recipe that it doesn't meet.
    pub fn check(&self, puzzle: &Puzzle, figures: &Figures) -> Result<(), Violation> {
        let (board, kind) = (puzzle.board(), figures.kind());
        check_span(Limit::Steps, Some(self.steps()), puzzle.steps())?;
        self.check_size(board)?;
        if !self.kinds().contains(kind) {
            return violation(Limit::Kind, self.kinds(), format!("the kind {kind}"));
        }
        self.check_height(board)?;
        self.check_figures(figures)
    }

    /// Whether `board` meets the parts that take no search.
    #[doc(hidden)]
    pub fn admits(&self, board: Board) -> bool {
        self.check_size(board).is_ok() && self.check_height(board).is_ok()
    }

    fn check_size(&self, board: Board) -> Result<(), Violation> {
        check_span(Limit::Blocks, self.blocks(), board.blocks())?;
        check_span(Limit::Colors, self.colors(), board.colors())
    }

    fn check_height(&self, board: Board) -> Result<(), Violation> {
        if self.bottom_row() && !board.is_bottom_row() {
            return violation(Limit::BottomRow, "on", "a block above it");
        }
        check_span(
            Limit::Height,
            self.height(),
            kernel::planes(board).tallest(),
        )
    }

    /// Holds a puzzle's figures to the recipe. An unsolvable one meets every limit on them.
    pub(crate) fn check_figures(&self, figures: &Figures) -> Result<(), Violation> {
        if figures.kind() == Kind::Unsolvable {
            return Ok(());
        }
        let (solutions, blind) = (figures.solutions(), figures.blind_bits());
        if self.unique() && solutions != Count::from(1) {
            return violation(Limit::Unique, "on", format!("{solutions} solutions"));
        }
        if let Some(band) = self.difficulty().filter(|band| !band.contains(blind)) {
            return violation(Limit::Difficulty, band, format!("{blind} bits"));
        }
        let player = figures.player_bits();
        if let Some(band) = self.player_bits().filter(|band| !band.contains(player)) {
            return violation(Limit::PlayerBits, band, format!("{player} bits"));
        }
        check_span(Limit::Stars, self.stars(), figures.stars())?;
        let quiet_moves = figures.fewest_quiet_moves();
        check_span(Limit::QuietMoves, self.quiet_moves(), quiet_moves)
    }
}

fn check_span(limit: Limit, span: Option<Span>, found: usize) -> Result<(), Violation> {
    (span.filter(|span| !span.contains(found))).map_or(Ok(()), |span| violation(limit, span, found))
}

fn violation(limit: Limit, wanted: impl Display, found: impl Display) -> Result<(), Violation> {
    Err(Violation {
        limit,
        wanted: wanted.to_string(),
        found: found.to_string(),
    })
}
