//! The sizes that a recipe allows, once its limits are taken together.

use std::ops::RangeInclusive;

use mayan_engine::{Board, Color};
use mayan_solver::Class;

use super::{MAX_BLOCKS, MAX_IN_BOTTOM_ROW, MAX_OF_ONE_COLOR, RUN, Recipe, Span};

impl Recipe {
    /// The recipe's checks make sure that some number fits.
    pub(crate) fn blocks_allowed(&self) -> RangeInclusive<usize> {
        let asked = self.blocks().map_or(RUN..=MAX_BLOCKS, Span::range);
        let (colors, heights) = (self.colors_allowed(), self.heights_allowed());
        let room = match (*heights.end(), *colors.end()) {
            (1, _) => MAX_IN_BOTTOM_ROW,
            (_, 1) => MAX_OF_ONE_COLOR,
            (height, _) => height * Board::WIDTH,
        };
        let needed = (RUN * colors.start()).max(*heights.start());
        needed.max(*asked.start())..=room.min(*asked.end())
    }

    pub(crate) fn colors_allowed(&self) -> RangeInclusive<usize> {
        self.colors().map_or(1..=Color::COUNT, Span::range)
    }

    pub(crate) fn heights_allowed(&self) -> RangeInclusive<usize> {
        match self.height() {
            _ if self.bottom_row() => 1..=1,
            asked => asked.map_or(1..=Board::HEIGHT, Span::range),
        }
    }

    pub(crate) fn admits_class(&self, class: Class) -> bool {
        self.blocks_allowed().contains(&class.blocks())
            && self.colors_allowed().contains(&class.colors())
    }
}
