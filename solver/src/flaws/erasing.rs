//! How a program erases the runs that it sees.

use mayan_engine::Board;

use super::{
    ArrayBoard,
    run_scan::{Axis, Place, Places, RunScanBug, only, places},
};

/// A way to erase other than marking every run first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Erasing {
    /// Each run as it is found, in one pass for each axis, this one first.
    Passes(Axis),
    /// Each run as it is found, in one scan along the first axis. At each cell, the second axis
    /// is tried first.
    Cells(Axis, Axis),
    /// Like `Cells`, but a run goes together with those that cross it.
    Branches(Axis, Axis),
    /// Both runs through each cell at once, in one scan along this axis.
    Crosses(Axis),
    /// Only the first color that has a run, before blocks fall.
    OneColor,
    /// Every block joined to a run by blocks of its color.
    Flood,
}

/// One search of the board for runs to erase.
pub(super) struct Sweep {
    pub(super) scan_bug: Option<RunScanBug>,
    pub(super) erasing: Option<Erasing>,
    /// A row run counts only if it has one of these cells.
    pub(super) rows: Places,
    /// A column run counts only if it has one of these cells.
    pub(super) columns: Places,
}

impl Sweep {
    /// Erases what it finds, and returns those cells.
    pub(super) fn run(&self, grid: &mut ArrayBoard) -> Places {
        let mut gone = 0;
        match self.erasing {
            None => gone = grid.erase(self.all_runs(grid)),
            Some(Erasing::Passes(first)) => {
                for axis in [first, first.other()] {
                    for place in axis.scan() {
                        gone |= grid.erase(self.find(grid, place, axis));
                    }
                }
            }
            Some(way @ (Erasing::Cells(scan, first) | Erasing::Branches(scan, first))) => {
                for place in scan.scan() {
                    for axis in [first, first.other()] {
                        let mut run = self.find(grid, place, axis);
                        if matches!(way, Erasing::Branches(..)) {
                            for joint in places(run) {
                                run |= grid.run_through(joint, axis.other(), self.scan_bug);
                            }
                        }
                        gone |= grid.erase(run);
                    }
                }
            }
            Some(Erasing::Crosses(scan)) => {
                for place in scan.scan() {
                    let arm = |axis| {
                        self.if_rechecked(grid.run_through(place, axis, self.scan_bug), axis)
                    };
                    gone |= grid.erase(arm(Axis::Row) | arm(Axis::Column));
                }
            }
            Some(Erasing::OneColor) => {
                let runs = self.all_runs(grid);
                let first = places(runs).next().map(|place| grid.at(place));
                let chosen = places(runs).filter(|&place| Some(grid.at(place)) == first);
                gone = grid.erase(chosen.map(only).sum());
            }
            Some(Erasing::Flood) => {
                for place in places(self.all_runs(grid)) {
                    gone |= grid.flood(place);
                }
            }
        }
        gone
    }

    fn all_runs(&self, grid: &ArrayBoard) -> Places {
        let mut runs = 0;
        for x in 0..Board::WIDTH {
            for y in 0..Board::HEIGHT {
                runs |= self.find(grid, (x, y), Axis::Row) | self.find(grid, (x, y), Axis::Column);
            }
        }
        runs
    }

    #[inline(always)]
    fn find(&self, grid: &ArrayBoard, start: Place, axis: Axis) -> Places {
        self.if_rechecked(grid.run_from(start, axis, self.scan_bug), axis)
    }

    fn if_rechecked(&self, run: Places, axis: Axis) -> Places {
        let rechecked = match axis {
            Axis::Row => self.rows,
            Axis::Column => self.columns,
        };
        if run & rechecked == 0 { 0 } else { run }
    }
}

impl ArrayBoard {
    fn erase(&mut self, set: Places) -> Places {
        for (x, y) in places(set) {
            self.0[x][y] = 0;
        }
        set
    }

    fn flood(&mut self, place: Place) -> Places {
        let color = self.at(place);
        let mut gone = self.erase(only(place));
        let sides = [Axis::Row, Axis::Column].map(|axis| [axis.before(place), axis.after(place)]);
        for &next in sides.as_flattened().iter().flatten() {
            if color != 0 && self.at(next) == color {
                gone |= self.flood(next);
            }
        }
        gone
    }
}
