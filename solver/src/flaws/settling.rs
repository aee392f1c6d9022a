//! How a program plays one move: when blocks fall, and when and where it looks for runs.

use mayan_engine::{Board, Move, kernel};

use super::{
    ArrayBoard,
    erasing::{Erasing, Sweep},
    falling::Falling,
    run_scan::{Places, RunScanBug, only, places},
};

/// When runs are cleared, if not each time that all blocks have landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    /// Also straight after the swap.
    BeforeFalling,
    /// After the swap, and each time that the floating blocks have sunk by one cell.
    EachCell,
    /// Like `EachCell`, but not after the swap.
    AfterEachCell,
    /// Like `AfterEachCell`, but only the block just above a gap sinks.
    AfterEachBlock,
    /// Only this many times after a move.
    Waves(usize),
}

/// Where runs are looked for, if not everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Recheck {
    /// At the cells just moved or just cleared.
    Cells,
    /// At the moved cells, and everywhere once something has vanished.
    Moved,
    /// Everywhere after the move, and then at the cleared cells.
    Cleared,
    /// In the rows and columns of all the cells moved or cleared so far.
    Lines,
}

/// A program's idea of the rules. The default is the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Physics {
    pub(super) scan_bug: Option<RunScanBug>,
    pub(super) erasing: Option<Erasing>,
    pub(super) timing: Option<Timing>,
    pub(super) recheck: Option<Recheck>,
    pub(super) falling: Option<Falling>,
}

impl Physics {
    /// Whether only blocks in true runs ever vanish, and only a move changes a block's column.
    pub(super) fn keeps_travel(&self) -> bool {
        use RunScanBug::{CountsGap, SkipsGaps, Wraps};
        !matches!(self.scan_bug, Some(Wraps(..) | CountsGap | SkipsGaps))
            && self.erasing != Some(Erasing::Flood)
            && self.falling != Some(Falling::Leftward)
    }

    /// The fewest blocks of one color that can vanish together.
    pub(super) fn fewest_vanishing(&self) -> usize {
        match self.scan_bug {
            Some(RunScanBug::CountsGap) => 2,
            _ => 3,
        }
    }

    /// The board after `mv`, and whether anything vanished.
    pub(super) fn play(&self, mut grid: ArrayBoard, mv: Move) -> (ArrayBoard, bool) {
        let target = mv.target().expect("a legal move");
        let [(x, y), (to, _)] = [mv.cell(), target].map(Into::into);
        let landing = grid.0[to][..y].iter().filter(|&&color| color != 0).count();
        (grid.0[x][y], grid.0[to][y]) = (grid.0[to][y], grid.0[x][y]);

        let moved = only((x, y)) | only((to, y)) | only((to, landing));
        let (mut touched, mut gone) = (moved, 0);
        let mut waves = 0;
        let mut early = matches!(self.timing, Some(Timing::BeforeFalling | Timing::EachCell));
        loop {
            let floating = std::mem::take(&mut early) || self.lower(&mut grid, waves);
            if self.timing == Some(Timing::Waves(waves)) {
                return (grid, true);
            }
            let (rows, columns) = match (self.recheck, waves) {
                (Some(Recheck::Lines), _) => lines(touched),
                (Some(Recheck::Cells | Recheck::Moved), 0) => (moved, moved),
                (Some(Recheck::Cells | Recheck::Cleared), 1..) => (gone, gone),
                _ => (Places::MAX, Places::MAX),
            };
            match self.sweep(rows, columns).run(&mut grid) {
                0 if floating => {}
                0 => return (grid, waves > 0),
                cells => (gone, touched, waves) = (cells, touched | cells, waves + 1),
            }
        }
    }

    /// `grid` after one sweep of the whole board, and the fall that follows.
    pub(super) fn wave(&self, mut grid: ArrayBoard) -> ArrayBoard {
        self.sweep(Places::MAX, Places::MAX).run(&mut grid);
        self.lower(&mut grid, 1);
        grid
    }

    fn sweep(&self, rows: Places, columns: Places) -> Sweep {
        Sweep {
            scan_bug: self.scan_bug,
            erasing: self.erasing,
            rows,
            columns,
        }
    }

    /// Lets blocks fall as far as they do between two sweeps. Returns whether more may follow.
    fn lower(&self, grid: &mut ArrayBoard, waves: usize) -> bool {
        let before = *grid;
        match self.timing {
            Some(Timing::EachCell | Timing::AfterEachCell) => grid.sink(1..Board::HEIGHT),
            Some(Timing::AfterEachBlock) => grid.sink((1..Board::HEIGHT).rev()),
            _ => {
                match self.falling {
                    Some(falling) => falling.apply(grid, waves),
                    None => grid.fall(),
                }
                return false;
            }
        }
        *grid != before
    }
}

/// The whole rows, and the whole columns, that have one of `cells`.
fn lines(cells: Places) -> (Places, Places) {
    places(cells).fold((0, 0), |(rows, columns), (x, y)| {
        (rows | kernel::FLOOR << y, columns | 0xff << (8 * x))
    })
}

impl ArrayBoard {
    /// Takes `rows` in turn, and lowers each block that has a gap just below it.
    fn sink(&mut self, rows: impl Iterator<Item = usize>) {
        for y in rows {
            for column in self.0.iter_mut().filter(|column| column[y - 1] == 0) {
                column.swap(y - 1, y);
            }
        }
    }
}
