//! The symmetries of the game: mirroring, and renaming colors.

use crate::{
    Board, Color, Puzzle,
    kernel::{self, Grid, Planes},
};

impl Board {
    /// The board with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    /// The board with each color replaced by `rename(color)`.
    ///
    /// `rename` is called once for each color in use, in order of first appearance: column by
    /// column, bottom up.
    #[must_use]
    pub fn recolored(&self, mut rename: impl FnMut(Color) -> Color) -> Self {
        let mut renamed = Planes::EMPTY;
        let mut rest = self.0.occupied();
        while let Some(color) = self.first_color(rest) {
            let cells = self.0.cells_of(color.get());
            renamed = renamed.painted(cells, rename(color).get());
            rest &= !cells;
        }
        Self(renamed)
    }

    /// The one board that stands for all mirror images and recolorings of this one.
    ///
    /// Colors are numbered by first appearance, in the board and in its mirror image, and the
    /// smaller of the two is taken. Puzzle ids rest on this form, so it never changes.
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.renumbered().min(self.mirrored().renumbered())
    }

    fn renumbered(&self) -> Self {
        let mut numbers = Color::all();
        self.recolored(|color| numbers.next().unwrap_or(color))
    }

    fn first_color(&self, cells: u64) -> Option<Color> {
        Color::new(self.0.color_at(kernel::bits(cells).next()?))
    }
}

impl Puzzle {
    /// The same puzzle on the [canonical](Board::canonical) board. Two puzzles count as the same
    /// when their canonical forms are equal.
    #[must_use]
    pub fn canonical(&self) -> Self {
        Self {
            board: self.board.canonical(),
            ..*self
        }
    }
}
