//! A program that overlooks the runs that lie in the top row.
//!
//! It often gets away with that: blocks vanish below the run, so it falls whole and is found.

use mayan_engine::{
    Board,
    kernel::{self, Grid, Planes},
};

use super::{
    Step, wave_planes,
    waves::{Axis, runs_along},
};

/// Whether the move of `step` makes such a run, and the program is left with blocks in the end.
pub(super) fn is_needed(step: Step) -> bool {
    wave_planes(step.trace).any(|planes| found(planes) != planes.runs())
        && !step.empties(kernel::planes(step.trace.before()), resolved)
}

/// The blocks of the runs that it finds.
fn found(planes: Planes) -> u64 {
    let in_rows = runs_along(planes, Axis::Row) & kernel::rows(Board::HEIGHT - 1);
    in_rows | runs_along(planes, Axis::Column)
}

fn resolved(planes: Planes) -> Planes {
    match found(planes) {
        0 => planes,
        runs => resolved(planes.keep(planes.occupied() & !runs)),
    }
}
