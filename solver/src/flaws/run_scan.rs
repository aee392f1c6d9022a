//! Which runs a program sees.

use std::iter;

use mayan_engine::{Board, kernel};

use super::ArrayBoard;

/// A cell as `(x, y)`.
pub(super) type Place = (usize, usize);
/// A set of cells, a byte a column.
pub(super) type Places = u64;

pub(super) fn only((x, y): Place) -> Places {
    1 << (8 * x + y)
}

pub(super) fn places(set: Places) -> impl Iterator<Item = Place> {
    kernel::bits(set).map(|bit| (bit as usize / 8, bit as usize % 8))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// Every cell, line by line along this axis, from the bottom left.
    pub(super) fn scan(self) -> impl Iterator<Item = Place> {
        (0..Board::WIDTH * Board::HEIGHT).map(move |index| match self {
            Self::Row => (index % Board::WIDTH, index / Board::WIDTH),
            Self::Column => (index / Board::HEIGHT, index % Board::HEIGHT),
        })
    }

    pub(super) fn after(self, (x, y): Place) -> Option<Place> {
        match self {
            Self::Row => (x + 1 < Board::WIDTH).then_some((x + 1, y)),
            Self::Column => (y + 1 < Board::HEIGHT).then_some((x, y + 1)),
        }
    }

    pub(super) fn before(self, (x, y): Place) -> Option<Place> {
        match self {
            Self::Row => Some((x.checked_sub(1)?, y)),
            Self::Column => Some((x, y.checked_sub(1)?)),
        }
    }

    /// The first cell of the next line.
    fn wrapped(self, (x, y): Place) -> Option<Place> {
        match self {
            Self::Row => Self::Column.after((0, y)),
            Self::Column => Self::Row.after((x, 0)),
        }
    }
}

/// How the scan for runs goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunScanBug {
    /// Along this axis, it looks only at this many rows from the bottom.
    Rows(Axis, usize),
    /// It follows a column run to its end, but only from a start in this many rows from the bottom.
    Starts(usize),
    /// It notes a run when the color changes, and so misses one that ends at the edge.
    DropsAtEdge(Axis),
    /// It goes on into the next line, if the run has this many blocks before the edge.
    Wraps(Axis, u32),
    /// It takes only this many blocks from the start of a run.
    Longest(Axis, u32),
    /// It has no room for color 10.
    NineColors,
    /// A row run goes on after any empty cells.
    SkipsGaps,
    /// A row run goes on after one empty cell, which counts toward its length.
    CountsGap,
}

/// A bit for each byte of `colors` that isn't 0. No byte may be above 127.
fn nonzero_bytes(colors: u64) -> u64 {
    let flags = (colors + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
    flags.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

impl ArrayBoard {
    /// The cells at which a scan may see a run start, and perhaps some more. Unless it erases
    /// `in_place`, no new gap opens while it goes on.
    pub(super) fn possible_starts(&self, bug: Option<RunScanBug>, in_place: bool) -> Places {
        let columns = self
            .0
            .map(|[a, b, c, d, e, f, g]| u64::from_le_bytes([a, b, c, d, e, f, g, 0]));
        let (mut occupied, mut differ_up, mut differ_right) = (0, 0, 0);
        for (x, &column) in columns.iter().enumerate() {
            let next = columns.get(x + 1).copied().unwrap_or(0);
            occupied |= nonzero_bytes(column) << (8 * x);
            differ_up |= nonzero_bytes(column ^ column >> 8) << (8 * x);
            differ_right |= nonzero_bytes(column ^ next) << (8 * x);
        }
        let (like_up, like_right) = (occupied & !differ_up, occupied & !differ_right);
        let last_column = 0x7f << (8 * (Board::WIDTH - 1));
        let false_starts = match bug {
            Some(RunScanBug::Wraps(Axis::Row, _)) => last_column | like_right & last_column >> 8,
            Some(RunScanBug::Wraps(Axis::Column, _)) => !kernel::rows(Board::HEIGHT - 2),
            Some(RunScanBug::SkipsGaps | RunScanBug::CountsGap) if in_place => kernel::CELLS,
            Some(RunScanBug::SkipsGaps | RunScanBug::CountsGap) => {
                let before_gap = (!occupied & (occupied >> 8 | occupied >> 16)) >> 8;
                before_gap | like_right & before_gap >> 8
            }
            _ => 0,
        };
        like_up & like_up >> 1 | like_right & like_right >> 8 | occupied & false_starts
    }

    /// The run that a scan sees from `start` onward, or no cells.
    #[inline(always)]
    pub(super) fn run_from(&self, start: Place, axis: Axis, bug: Option<RunScanBug>) -> Places {
        let color = self.at(start);
        if let (Axis::Row, Some(bug @ (RunScanBug::SkipsGaps | RunScanBug::CountsGap))) =
            (axis, bug)
        {
            return self.row_with_gaps(start, bug);
        }
        let differs = |place| self.at(place) != color;
        if color == 0 || axis.after(start).is_some_and(differs) {
            return 0;
        }
        self.follow(start, axis, bug)
    }

    fn follow(&self, start: Place, axis: Axis, bug: Option<RunScanBug>) -> Places {
        let color = self.at(start);
        let same = |place: &Place| self.at(*place) == color;
        let skipped = match bug {
            Some(RunScanBug::Starts(rows)) => axis == Axis::Column && start.1 >= rows,
            Some(RunScanBug::Longest(along, _)) => {
                along == axis && axis.before(start).as_ref().is_some_and(same)
            }
            Some(RunScanBug::NineColors) => color == 10,
            _ => false,
        };
        if skipped {
            return 0;
        }
        let (mut run, mut last) = (only(start), start);
        loop {
            let (next, length) = (axis.after(last), run.count_ones());
            let next = match (bug, next) {
                (Some(RunScanBug::DropsAtEdge(a)), None) if a == axis => return 0,
                (Some(RunScanBug::Wraps(a, min)), None) if a == axis && length >= min => {
                    axis.wrapped(last)
                }
                (Some(RunScanBug::Rows(a, rows)), Some((_, y))) if a == axis && y >= rows => None,
                (Some(RunScanBug::Longest(a, most)), _) if a == axis && length >= most => None,
                _ => next,
            };
            match next.filter(same) {
                Some(next) => (run, last) = (run | only(next), next),
                None => return if length >= 3 { run } else { 0 },
            }
        }
    }

    fn row_with_gaps(&self, (first, y): Place, bug: RunScanBug) -> Places {
        let color = self.at((first, y));
        let (mut run, mut last) = (0, first);
        for x in (first..Board::WIDTH).filter(|&x| color != 0 && self.at((x, y)) != 0) {
            if self.at((x, y)) != color || bug == RunScanBug::CountsGap && x > last + 2 {
                break;
            }
            (run, last) = (run | only((x, y)), x);
        }
        let length = match bug {
            RunScanBug::CountsGap => last + 1 - first,
            _ => run.count_ones() as usize,
        };
        if length >= 3 { run } else { 0 }
    }

    /// The whole run that `place` is in, or no cells.
    pub(super) fn run_through(&self, place: Place, axis: Axis, bug: Option<RunScanBug>) -> Places {
        let start = iter::successors(Some(place), |&place| axis.before(place))
            .take_while(|&earlier| self.at(earlier) == self.at(place))
            .last();
        self.run_from(start.unwrap_or(place), axis, bug)
    }
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::*;
    use crate::flaws::Variant;

    #[test]
    fn no_run_starts_outside_the_possible_starts() {
        let (mut state, mut runs) = (1_u64, 0);
        let mut color = |_| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            [0, 1, 10][(state >> 33) as usize % 3]
        };
        for _ in 0..300 {
            let grid = ArrayBoard(array::from_fn(|_| array::from_fn(&mut color)));
            for bug in Variant::ALL.iter().map(|it| it.model().physics.scan_bug) {
                for start in places(kernel::CELLS) {
                    let run = |axis| grid.run_from(start, axis, bug);
                    if run(Axis::Row) | run(Axis::Column) != 0 {
                        let starts = grid.possible_starts(bug, false);
                        assert_ne!(starts & only(start), 0, "{bug:?} {start:?} {grid:?}");
                        runs += 1;
                    }
                }
            }
        }
        assert!(runs > 10_000, "{runs}");
    }
}
