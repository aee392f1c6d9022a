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

    pub(crate) fn at(&self, cell: Cell) -> u8 {
        self.0[cell.x()][cell.y()]
    }

    /// The legal moves in the contest's order, less left moves onto a block.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Cell::all()
            .filter(move |&cell| self.at(cell) != 0)
            .flat_map(|cell| [Direction::Right, Direction::Left].map(|way| Move::new(cell, way)))
            .filter(move |step| match step.target() {
                Some(target) => step.direction() == Direction::Right || self.at(target) == 0,
                None => false,
            })
    }

    /// Whether `step` swaps two blocks of one color.
    pub fn is_idle(&self, step: Move) -> bool {
        step.target().map(|target| self.at(target)) == Some(self.at(step.cell()))
    }

    /// The grid after `step`, and the number of waves that vanished.
    ///
    /// # Panics
    ///
    /// If the move leaves the board.
    pub fn play(mut self, step: Move) -> (Self, usize) {
        let (from, to) = (step.cell(), step.target().expect("a legal move"));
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
            let blocks = std::mem::take(column)
                .into_iter()
                .filter(|&color| color != 0);
            for (cell, color) in column.iter_mut().zip(blocks) {
                *cell = color;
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
