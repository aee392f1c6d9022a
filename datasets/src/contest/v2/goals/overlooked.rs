//! Programs that overlook some of the row runs at the top of the board.
//!
//! They often get away with that: blocks vanish below the run, so it falls whole and is found.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};

use super::{
    Step, wave_planes,
    waves::{Axis, runs_along},
};

const TOP_ROW: u64 = kernel::FLOOR << (Board::HEIGHT - 1);
const LAST_CELL: u64 = 1 << TOP_ROW.ilog2();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Overlooked {
    TopRow,
    /// The three cells at its right end, as a run of their own.
    LastTriple,
    /// The last of those.
    LastCell,
}

impl Overlooked {
    pub(super) const ALL: [Self; 3] = [Self::TopRow, Self::LastTriple, Self::LastCell];

    /// Whether the move of `step` makes such a run, and the program is left with blocks in the end.
    pub(super) fn is_needed(self, step: Step) -> bool {
        let before = kernel::planes(step.trace.before());
        wave_planes(step.trace).any(|planes| self.found(planes) != planes.runs())
            && !step.empties(before, |planes| self.resolved(planes))
    }

    /// The blocks of the runs that the program finds.
    fn found(self, planes: Planes) -> u64 {
        let in_rows = match self {
            Self::TopRow => runs_along(planes, Axis::Row) & !TOP_ROW,
            Self::LastTriple => runs_along(planes.keep(planes.occupied() & !LAST_CELL), Axis::Row),
            Self::LastCell => runs_along(planes, Axis::Row) & !LAST_CELL,
        };
        in_rows | runs_along(planes, Axis::Column)
    }

    fn resolved(self, planes: Planes) -> Planes {
        match self.found(planes) {
            0 => planes,
            runs => self.resolved(planes.keep(planes.occupied() & !runs)),
        }
    }
}
