//! Which runs a program sees.

use std::iter;

use mayan_engine::Board;

use super::ArrayBoard;

/// A cell as `(x, y)`.
pub(super) type Place = (usize, usize);
/// A set of cells, a byte a column.
pub(super) type Places = u64;

pub(super) fn only((x, y): Place) -> Places {
    1 << (8 * x + y)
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
pub(super) enum Sight {
    /// Along this axis, it looks only at so many rows.
    Rows(Axis, usize),
    /// It follows a column run to its end, but only from a start in so many rows.
    Starts(usize),
    /// It notes a run when the color changes, so never one that ends at the edge.
    Unflushed(Axis),
    /// It goes on into the next line, once it has so many blocks before the edge.
    Wraps(Axis, u32),
    /// It takes only so many blocks from the start of a run.
    Longest(Axis, u32),
    /// It has no room for color 10.
    NineColors,
}

impl ArrayBoard {
    pub(super) fn color(&self, (x, y): Place) -> u8 {
        self.0[x][y]
    }

    /// The run that a scan sees from `start` onward, or no cells.
    #[inline(always)]
    pub(super) fn run_from(&self, start: Place, axis: Axis, sight: Option<Sight>) -> Places {
        let color = self.color(start);
        let differs = |place| self.color(place) != color;
        if color == 0 || axis.after(start).is_some_and(differs) {
            return 0;
        }
        self.follow(start, axis, sight)
    }

    fn follow(&self, start: Place, axis: Axis, sight: Option<Sight>) -> Places {
        let color = self.color(start);
        let same = |place: &Place| self.color(*place) == color;
        let blind = match sight {
            Some(Sight::Starts(rows)) => axis == Axis::Column && start.1 >= rows,
            Some(Sight::Longest(along, _)) => {
                along == axis && axis.before(start).as_ref().is_some_and(same)
            }
            Some(Sight::NineColors) => color == 10,
            _ => false,
        };
        if blind {
            return 0;
        }
        let (mut run, mut last) = (only(start), start);
        loop {
            let next = match (sight, axis.after(last)) {
                (Some(Sight::Unflushed(along)), None) if along == axis => return 0,
                (Some(Sight::Wraps(along, inside)), None) if along == axis => {
                    axis.wrapped(last).filter(|_| run.count_ones() >= inside)
                }
                (Some(Sight::Rows(along, rows)), next) if along == axis => {
                    next.filter(|&(_, y)| y < rows)
                }
                (Some(Sight::Longest(along, most)), next) if along == axis => {
                    next.filter(|_| run.count_ones() < most)
                }
                (_, next) => next,
            };
            match next.filter(same) {
                Some(next) => (run, last) = (run | only(next), next),
                None => return if run.count_ones() >= 3 { run } else { 0 },
            }
        }
    }

    /// The whole run that `place` is in, or no cells.
    pub(super) fn run_through(&self, place: Place, axis: Axis, sight: Option<Sight>) -> Places {
        let start = iter::successors(Some(place), |&place| axis.before(place))
            .take_while(|&earlier| self.color(earlier) == self.color(place))
            .last();
        self.run_from(start.unwrap_or(place), axis, sight)
    }
}
