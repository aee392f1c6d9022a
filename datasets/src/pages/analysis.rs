//! What is known of one puzzle, as the columns of a row.

use mayan_engine::{Puzzle, PuzzleId};
use mayan_solver::{Count, Figure, Figures, Value};

/// A puzzle with its figures.
#[derive(Clone, Copy, Debug)]
pub struct Analysis {
    pub puzzle: Puzzle,
    pub figures: Figures,
    pub search_cost: Option<Count>,
}

impl Analysis {
    pub fn value(&self, figure: Figure) -> Value {
        figure.read(&self.puzzle, &self.figures, self.search_cost)
    }

    /// What `column` shows: nothing for a figure that is absent.
    pub fn text(&self, column: Column) -> String {
        match column {
            Column::Id => PuzzleId::of(&self.puzzle).to_string(),
            Column::Kind => self.figures.kind().to_string(),
            Column::Figure(figure) => self.value(figure).to_string(),
        }
    }
}

/// A column of an analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Id,
    Kind,
    Figure(Figure),
}

impl Column {
    /// The columns of the first release, which keep their places in CSV and JSONL.
    pub const RELEASED: [Self; 14] = [
        Self::Id,
        Self::Figure(Figure::Steps),
        Self::Kind,
        Self::Figure(Figure::Blocks),
        Self::Figure(Figure::Colors),
        Self::Figure(Figure::MinMoves),
        Self::Figure(Figure::Solutions),
        Self::Figure(Figure::BlindBits),
        Self::Figure(Figure::Tier),
        Self::Figure(Figure::SearchCost),
        Self::Figure(Figure::WinningFirstMoves),
        Self::Figure(Figure::TemptingFirstMoves),
        Self::Figure(Figure::FewestQuietMoves),
        Self::Figure(Figure::LongestCascade),
    ];

    /// The [released](Self::RELEASED) columns, and then one for every other figure.
    pub fn all() -> impl Iterator<Item = Self> {
        let figures = Figure::ALL.iter().copied().map(Self::Figure);
        let later = figures.filter(|column| !Self::RELEASED.contains(column));
        Self::RELEASED.into_iter().chain(later)
    }

    /// [All](Self::all) columns in the order for people: the headline figures come first.
    pub fn for_people() -> impl Iterator<Item = Self> {
        const FIRST: [Column; 7] = [
            Column::Id,
            Column::Figure(Figure::Steps),
            Column::Kind,
            Column::Figure(Figure::Stars),
            Column::Figure(Figure::PlayerBits),
            Column::Figure(Figure::GreedyChance),
            Column::Figure(Figure::LookaheadChance),
        ];
        let rest = Self::all().filter(|column| !FIRST.contains(column));
        FIRST.into_iter().chain(rest)
    }

    /// Its name in JSONL and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Kind => "kind",
            Self::Figure(figure) => figure.name(),
        }
    }

    /// Its heading in a table.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Figure(figure) => figure.heading(),
            other => other.name(),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Id => {
                "The puzzle’s name in every command. Mirror images and recolorings share it."
            }
            Self::Kind => "Tight if the shortest solution has n moves, loose if it has fewer.",
            Self::Figure(figure) => figure.meaning(),
        }
    }
}
