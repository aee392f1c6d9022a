use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Cell, CellSet, Color, ColorError,
    kernel::{self, Grid, Planes},
};

/// Five columns of blocks, each block resting on the floor or on another.
///
/// A board serializes as five lists of colors, bottom up, and orders as those lists do. It prints
/// as the five column lines of the contest format.
///
/// ```
/// use mayan_engine::Board;
///
/// let board = Board::from_columns([&[1, 1][..], &[], &[1], &[], &[]])?;
/// assert_eq!((board.blocks(), board.colors()), (3, 1));
/// assert_eq!(board.to_string(), "1 1 0\n0\n1 0\n0\n0\n");
/// # Ok::<(), mayan_engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Board({})", self.to_string().trim_end().replace('\n', " / "))]
pub struct Board(pub(crate) Planes);

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 5;
    /// The number of rows.
    pub const HEIGHT: usize = 7;
    /// The board with no blocks.
    pub const EMPTY: Self = Self(Planes::EMPTY);

    /// Builds a board from its columns' color numbers, bottom up.
    ///
    /// # Errors
    ///
    /// If a column is too tall, or a number is not a color.
    pub fn from_columns(columns: [impl AsRef<[u8]>; Self::WIDTH]) -> Result<Self, BoardError> {
        let mut board = Self::EMPTY;
        for (x, column) in columns.into_iter().enumerate() {
            for &number in column.as_ref() {
                board.push(x, number.try_into()?)?;
            }
        }
        Ok(board)
    }

    /// Puts a block on top of column `x`. Nothing vanishes.
    ///
    /// # Errors
    ///
    /// If the column is full.
    ///
    /// # Panics
    ///
    /// If there is no column `x`.
    pub fn push(&mut self, x: usize, color: Color) -> Result<(), BoardError> {
        let top = Cell::new(x, self.height(x)).ok_or(BoardError::ColumnFull(x))?;
        self.0 = self.0.painted(1 << top.bit(), color.get());
        Ok(())
    }

    /// The color of the block in `cell`, if there is one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Color> {
        Color::new(self.0.color_at(cell.bit()))
    }

    /// The colors in column `x`, bottom up.
    ///
    /// # Panics
    ///
    /// If there is no column `x`.
    pub fn column(&self, x: usize) -> impl Iterator<Item = Color> + use<> {
        let board = *self;
        (0..self.height(x)).filter_map(move |y| board.get(Cell::new(x, y)?))
    }

    /// All five columns, each bottom up.
    pub fn columns(&self) -> [Vec<Color>; Self::WIDTH] {
        std::array::from_fn(|x| self.column(x).collect())
    }

    /// The number of blocks in column `x`.
    ///
    /// # Panics
    ///
    /// If there is no column `x`.
    pub fn height(&self, x: usize) -> usize {
        assert!(x < Self::WIDTH, "there is no column {x}");
        self.0.height(x as u32) as usize
    }

    /// The number of blocks.
    pub fn blocks(&self) -> usize {
        self.0.occupied().count_ones() as usize
    }

    /// The number of different colors.
    pub fn colors(&self) -> usize {
        Color::all()
            .filter(|&color| !self.cells_of(color).is_empty())
            .count()
    }

    /// The cells that hold `color`.
    pub fn cells_of(&self, color: Color) -> CellSet {
        CellSet(self.0.cells_of(color.get()))
    }

    /// Whether no block is left.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every block is in the bottom row.
    pub fn is_bottom_row(&self) -> bool {
        self.0.occupied() & !kernel::FLOOR == 0
    }

    /// The cells in a row or column run of three or more: those about to vanish.
    pub fn runs(&self) -> CellSet {
        CellSet(self.0.runs())
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        // An empty cell sorts before a block, as a shorter list does before a longer one.
        let cells = |board: Self| Cell::all().map(move |cell| board.get(cell));
        cells(*self).cmp(cells(*other))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // One write: formatting the numbers one by one costs a good share of making the puzzle.
        let mut text = String::with_capacity(128);
        for x in 0..Self::WIDTH {
            for color in self.column(x) {
                match color.get() {
                    10 => text.push_str("10"),
                    digit => text.push(char::from(b'0' + digit)),
                }
                text.push(' ');
            }
            text.push_str("0\n");
        }
        f.write_str(&text)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.columns().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let columns = <[Vec<u8>; Self::WIDTH]>::deserialize(deserializer)?;
        Self::from_columns(columns).map_err(de::Error::custom)
    }
}

/// Why blocks don't make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The column with this `x` was given an eighth block.
    #[error("column x = {0} has more than {height} blocks", height = Board::HEIGHT)]
    ColumnFull(usize),
    /// A number is not a color.
    #[error(transparent)]
    Color(#[from] ColorError),
}
