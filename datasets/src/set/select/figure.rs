use std::fmt;

use mayan_engine::Puzzle;
use mayan_solver::{Count, Solver, Stopped};

/// A number by which puzzles can be put in order. It prints as its column in `mayan analyze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the figure of that name")]
pub enum Figure {
    BlindBits,
    Tier,
    Solutions,
    MinMoves,
    SearchCost,
    WinningFirstMoves,
    TemptingFirstMoves,
    FewestQuietMoves,
    LongestCascade,
    Steps,
    Blocks,
    Colors,
}

impl Figure {
    /// Every figure.
    pub const ALL: &[Self] = &[
        Self::BlindBits,
        Self::Tier,
        Self::Solutions,
        Self::MinMoves,
        Self::SearchCost,
        Self::WinningFirstMoves,
        Self::TemptingFirstMoves,
        Self::FewestQuietMoves,
        Self::LongestCascade,
        Self::Steps,
        Self::Blocks,
        Self::Colors,
    ];

    /// The name of its field.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BlindBits => "blind_bits",
            Self::Tier => "tier",
            Self::Solutions => "solutions",
            Self::MinMoves => "min_moves",
            Self::SearchCost => "search_cost",
            Self::WinningFirstMoves => "winning_first_moves",
            Self::TemptingFirstMoves => "tempting_first_moves",
            Self::FewestQuietMoves => "fewest_quiet_moves",
            Self::LongestCascade => "longest_cascade",
            Self::Steps => "steps",
            Self::Blocks => "blocks",
            Self::Colors => "colors",
        }
    }

    /// A number that sorts as this figure of `puzzle` does.
    pub(super) fn key(self, puzzle: &Puzzle, solver: &mut Solver) -> Result<Count, Stopped> {
        let small = match self {
            Self::Solutions => return Ok(solver.figures(puzzle)?.solutions()),
            Self::SearchCost => return solver.search_cost(puzzle),
            Self::BlindBits => solver.figures(puzzle)?.blind_bits().hundredths().into(),
            Self::Tier => solver.figures(puzzle)?.tier() as usize,
            Self::MinMoves => solver.min_moves(puzzle)?.unwrap_or(0),
            Self::WinningFirstMoves => solver.figures(puzzle)?.winning_first_moves(),
            Self::TemptingFirstMoves => solver.figures(puzzle)?.tempting_first_moves(),
            Self::FewestQuietMoves => solver.figures(puzzle)?.fewest_quiet_moves(),
            Self::LongestCascade => solver.figures(puzzle)?.longest_cascade(),
            Self::Steps => puzzle.steps(),
            Self::Blocks => puzzle.board().blocks(),
            Self::Colors => puzzle.board().colors(),
        };
        Ok((small as u64).into())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
