use mayan_engine::{Board, Cell, Color, Direction, Move};

/// Colors by `[x][y]`, with 0 for an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ArrayBoard(pub(crate) [[u8; Board::HEIGHT]; Board::WIDTH]);

impl From<Board> for ArrayBoard {
    fn from(board: Board) -> Self {
        let mut grid = Self::default();
        for cell in Cell::all() {
            grid.0[cell.x()][cell.y()] = board.get(cell).map_or(0, Color::get);
        }
        grid
    }
}

impl ArrayBoard {
    /// Whether no block is left.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn at(&self, cell: impl Into<(usize, usize)>) -> u8 {
        let (x, y) = cell.into();
        self.0[x][y]
    }

    /// The legal moves in the contest's order, except for left moves onto a block.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Cell::all()
            .filter(move |&cell| self.at(cell) != 0)
            .flat_map(|cell| [Direction::Right, Direction::Left].map(|way| Move::new(cell, way)))
            .filter(move |mv| {
                let is_right = mv.direction() == Direction::Right;
                mv.target().is_some_and(|to| is_right || self.at(to) == 0)
            })
    }

    /// Whether `mv` swaps two blocks of one color.
    pub fn is_idle(&self, mv: Move) -> bool {
        mv.target().map(|target| self.at(target)) == Some(self.at(mv.cell()))
    }

    /// The board after `mv`, and the number of waves that vanished.
    ///
    /// # Panics
    ///
    /// If the move leaves the board.
    pub fn play(mut self, mv: Move) -> (Self, usize) {
        let (from, to) = (mv.cell(), mv.target().expect("a legal move"));
        (self.0[from.x()][from.y()], self.0[to.x()][to.y()]) = (self.at(to), self.at(from));
        let mut waves = 0;
        loop {
            self.fall();
            if !self.vanish() {
                return (self, waves);
            }
            waves += 1;
        }
    }

    pub(crate) fn fall(&mut self) {
        for column in &mut self.0 {
            let mut height = 0;
            for color in std::mem::take(column) {
                column[height] = color;
                height += usize::from(color != 0);
            }
        }
    }

    /// Removes all runs at once, and says whether there was one.
    fn vanish(&mut self) -> bool {
        let before = *self;
        for (dx, dy) in [(1, 0), (0, 1)] {
            for x in 0..Board::WIDTH - 2 * dx {
                for y in 0..Board::HEIGHT - 2 * dy {
                    let line = [0, 1, 2].map(|i| (x + i * dx, y + i * dy));
                    if line.iter().all(|&(i, j)| before.0[i][j] == before.0[x][y]) {
                        for (i, j) in line {
                            self.0[i][j] = 0;
                        }
                    }
                }
            }
        }
        *self != before
    }
}
