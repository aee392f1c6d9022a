//! How a program erases the runs that it sees.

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
    /// Each cross as it is found, and then the straight runs that are left.
    CrossesFirst,
    /// Only the runs that fit, in the order of their cells, into a list of so many blocks.
    AtMost(u32),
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
        let starts = grid.possible_starts(self.scan_bug, self.erasing.is_some());
        let mut gone = 0;
        match self.erasing {
            _ if starts == 0 => {}
            None => gone = grid.erase(self.all_runs(grid, starts)),
            Some(Erasing::Passes(first)) => {
                for axis in [first, first.other()] {
                    for place in axis.scan().filter(|&place| starts & only(place) != 0) {
                        gone |= grid.erase(self.find(grid, place, axis));
                    }
                }
            }
            Some(way @ (Erasing::Cells(scan, first) | Erasing::Branches(scan, first))) => {
                for place in scan.scan().filter(|&place| starts & only(place) != 0) {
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
                    let [row, column] = self.arms(grid, place);
                    gone |= grid.erase(row | column);
                }
            }
            Some(Erasing::CrossesFirst) => {
                for place in Axis::Column.scan() {
                    let [row, column] = self.arms(grid, place);
                    if row != 0 && column != 0 {
                        gone |= grid.erase(row | column);
                    }
                }
                gone |= grid.erase(self.all_runs(grid, starts));
            }
            Some(Erasing::AtMost(room)) => {
                for place in places(starts) {
                    for axis in [Axis::Row, Axis::Column] {
                        let longer = gone | self.find(grid, place, axis);
                        gone = if longer.count_ones() <= room {
                            longer
                        } else {
                            gone
                        };
                    }
                }
                grid.erase(gone);
            }
            Some(Erasing::OneColor) => {
                let runs = self.all_runs(grid, starts);
                let first = places(runs).next().map(|place| grid.at(place));
                let chosen = places(runs).filter(|&place| Some(grid.at(place)) == first);
                gone = grid.erase(chosen.map(only).sum());
            }
            Some(Erasing::Flood) => {
                for place in places(self.all_runs(grid, starts)) {
                    gone |= grid.flood(place);
                }
            }
        }
        gone
    }

    /// The row run and the column run through `place`.
    fn arms(&self, grid: &ArrayBoard, place: Place) -> [Places; 2] {
        let arm = |axis| self.if_rechecked(grid.run_through(place, axis, self.scan_bug), axis);
        [Axis::Row, Axis::Column].map(arm)
    }

    fn all_runs(&self, grid: &ArrayBoard, starts: Places) -> Places {
        let both = |start| self.find(grid, start, Axis::Row) | self.find(grid, start, Axis::Column);
        places(starts).fold(0, |runs, start| runs | both(start))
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
