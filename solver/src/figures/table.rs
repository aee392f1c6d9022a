//! The one list of figures. Rows, help, reports and sorting all read it.

use mayan_engine::Puzzle;
use strum::{Display, EnumMessage, EnumProperty, VariantArray, VariantNames};

use super::{Bits, Chance, Count, Figures, Tier};
use crate::impl_names;

/// A number by which puzzles can be put in order. It prints as its column in `mayan analyze`.
// Users read each variant's comment as the figure's meaning. New variants go at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumMessage,
    EnumProperty,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Figure {
    /// Random moves find a shortest solution once in 2 to this power tries.
    BlindBits,
    /// Easy below 6 blind bits, medium below 11, hard below 16, and expert from there.
    Tier,
    /// How many shortest solutions there are.
    Solutions,
    /// The length of the shortest solution, if it is at most n.
    MinMoves,
    /// Moves that a plain contest search plays. Beyond five moves, only on request.
    SearchCost,
    /// First moves that begin a shortest solution.
    #[strum(props(heading = "winning"))]
    WinningFirstMoves,
    /// First moves that clear blocks, but begin no shortest solution.
    #[strum(props(heading = "tempting"))]
    TemptingFirstMoves,
    /// The fewest moves that clear nothing in a shortest solution.
    #[strum(props(heading = "quiet"))]
    FewestQuietMoves,
    /// The most waves that one move of a shortest solution sets off.
    #[strum(props(heading = "cascade"))]
    LongestCascade,
    /// n: the board must be cleared in exactly so many moves.
    Steps,
    /// Blocks on the starting board.
    Blocks,
    /// Colors on the starting board.
    Colors,
    /// A player who is greedy at half of its moves wins once in 2 to this power tries.
    PlayerBits,
    /// Difficulty from 1 to 5: one star, and one more for every 3 player bits. 0 if unsolvable.
    Stars,
    /// The chance that a player who always leaves the fewest blocks wins.
    #[strum(props(heading = "greedy"))]
    GreedyChance,
    /// The chance that a player who looks two moves ahead wins.
    #[strum(props(heading = "lookahead"))]
    LookaheadChance,
}

impl_names!(Figure);

/// Where a figure is read from.
pub(crate) enum Source {
    Puzzle(fn(&Puzzle) -> Value),
    Figures(fn(&Figures) -> Value),
    SearchCost,
}

impl Figure {
    pub(crate) fn source(self) -> Source {
        use Source::{Figures, Puzzle};
        match self {
            Self::BlindBits => Figures(|it| Value::Bits(it.blind_bits())),
            Self::Tier => Figures(|it| Value::Tier(it.tier())),
            Self::Solutions => Figures(|it| Value::Count(it.solutions())),
            Self::MinMoves => Figures(|it| it.min_moves().map_or(Value::Absent, Value::count)),
            Self::SearchCost => Source::SearchCost,
            Self::WinningFirstMoves => Figures(|it| Value::count(it.winning_first_moves())),
            Self::TemptingFirstMoves => Figures(|it| Value::count(it.tempting_first_moves())),
            Self::FewestQuietMoves => Figures(|it| Value::count(it.fewest_quiet_moves())),
            Self::LongestCascade => Figures(|it| Value::count(it.longest_cascade())),
            Self::Steps => Puzzle(|it| Value::count(it.steps())),
            Self::Blocks => Puzzle(|it| Value::count(it.board().blocks())),
            Self::Colors => Puzzle(|it| Value::count(it.board().colors())),
            Self::Stars => Figures(|it| Value::count(it.stars())),
            Self::PlayerBits => Figures(|it| Value::Bits(it.player_bits())),
            Self::GreedyChance => Figures(|it| Value::Chance(it.greedy_chance())),
            Self::LookaheadChance => Figures(|it| Value::Chance(it.lookahead_chance())),
        }
    }

    /// Its heading in a table for people: the name, or a shorter word.
    pub fn heading(self) -> &'static str {
        self.get_str("heading").unwrap_or(self.name())
    }

    /// What it measures, in a sentence.
    pub fn meaning(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// Its value for a puzzle that has these `figures` and, if it was counted, this `search_cost`.
    pub fn read(self, puzzle: &Puzzle, figures: &Figures, search_cost: Option<Count>) -> Value {
        match self.source() {
            Source::Puzzle(read) => read(puzzle),
            Source::Figures(read) => read(figures),
            Source::SearchCost => search_cost.map_or(Value::Absent, Value::Count),
        }
    }
}

/// The value of a [`Figure`]. Values of one figure order as that figure does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum Value {
    /// The figure doesn't exist, or wasn't computed. It sorts first, and prints as nothing.
    #[display("")]
    Absent,
    /// A whole number.
    Count(Count),
    /// An amount of information.
    Bits(Bits),
    /// A tier.
    Tier(Tier),
    /// A probability.
    Chance(Chance),
}

impl Value {
    pub(crate) fn count(count: usize) -> Self {
        Self::Count(Count::from(count as u64))
    }
}
