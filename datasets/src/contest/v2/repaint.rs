//! Hill climbing on the colors of a test.
//!
//! Blocks that vanish together can take any color, and the answer plays out as before unless that
//! makes a new run. So the goals that turn on colors can be gained at no cost to the others.

use mayan_engine::{
    Board, Color, Trace,
    kernel::{self, Grid, Planes},
};
use mayan_solver::{Solver, Stopped};

use super::{
    attempt::Attempt,
    changes::renumbered,
    goals::{pair, wave_planes},
    guess::Guess,
    rated::{Rated, Scope, solution},
};
use crate::contest::split_mix::SplitMix;

/// How many changes are drawn. One in so many only gives a color another number.
const DRAWS: usize = 150;
const RENUMBERING_ODDS: usize = 4;
/// A change gets a full guess only if its quick one keeps so many percent of the worth.
const PROMISING_PERCENT: u64 = 80;

impl Attempt {
    /// The old test in better colors, if any are found.
    pub(super) fn repaint(&mut self, solver: &mut Solver) -> Result<Vec<Rated>, Stopped> {
        let (mut traces, answer) = (self.old.traces.clone(), &self.old.test.1);
        let (mut current, mut best) = (Guess::new(&self.gap, &traces, true), None);
        let mut groups = groups_of(&traces);
        for _ in 0..DRAWS {
            let board = match self.rng.below(RENUMBERING_ODDS) {
                0 => renumbered(&mut self.rng, traces[0].before()),
                _ => repainted(&mut self.rng, traces[0].before(), &groups),
            };
            if let Some(puzzle) = self.slot.puzzle(board)
                && puzzle.board() != traces[0].before()
                && let Some(new) = solution(puzzle.board(), answer.moves())
                && let Some(guess) = current.rival(&self.gap, &new, true, PROMISING_PERCENT)
                && guess.all >= current.all
            {
                // Other colors may let an earlier solution in, which only the solver can tell.
                if guess.all > current.all {
                    match self.slot.test(solver, puzzle)? {
                        Some(test) if test.1 == *answer => best = Some(test),
                        _ => continue,
                    }
                }
                (groups, traces, current) = (groups_of(&new), new, guess);
            }
        }
        let scope = Scope::whole(&self.gap.variants);
        let rated = best.map(|test| Rated::within(solver, test, scope));
        rated.into_iter().collect()
    }
}

/// `board` with another color for one or two of its `groups`: mostly one that it has already.
fn repainted(rng: &mut SplitMix, board: Board, groups: &[u64]) -> Board {
    let mut planes = kernel::planes(board);
    for _ in 0..rng.between(1, 2) {
        let [cells, other] = [(); 2].map(|()| groups[rng.below(groups.len())]);
        let new = match rng.below(3) {
            0 => rng.between(1, Color::COUNT) as u8,
            _ => planes.color_at(other.trailing_zeros()),
        };
        planes = painted_by(planes, |bit| match cells >> bit & 1 {
            1 => new,
            _ => planes.color_at(bit),
        });
    }
    kernel::board(planes)
}

/// For each color of each wave of `traces`, the cells in which its blocks start.
fn groups_of(traces: &[Trace]) -> Vec<u64> {
    // Two more boards are played alike. A block's color is its first column there, or row, plus 1.
    let start = kernel::planes(traces[0].before());
    let columns = painted_by(start, |bit| 1 + bit as u8 / 8);
    let rows = painted_by(start, |bit| 1 + bit as u8 % 8);
    let (mut labels, mut groups) = ([columns, rows], Vec::new());
    for trace in traces {
        let left = pair(trace.step());
        labels = labels.map(|it| it.moved((8 * left.x() + left.y()) as u32));
        for wave in wave_planes(trace) {
            let origin = |bit| {
                let [x, y] = labels.map(|it| it.color_at(bit) - 1);
                1_u64 << (8 * x + y)
            };
            let gone = Color::all().map(|color| wave.cells_of(color.get()) & wave.runs());
            let gone = gone.filter(|&cells| cells != 0);
            groups.extend(gone.map(|cells| kernel::bits(cells).map(origin).sum::<u64>()));
            labels = labels.map(|it| it.keep(wave.occupied() & !wave.runs()));
        }
    }
    groups
}

/// The blocks of `planes`, each in the `color` of its cell.
fn painted_by(planes: Planes, color: impl Fn(u32) -> u8) -> Planes {
    let paint = |painted: Planes, bit: u32| painted.painted(1 << bit, color(bit));
    kernel::bits(planes.occupied()).fold(Planes::EMPTY, paint)
}

#[cfg(test)]
mod tests {
    use mayan_engine::Puzzle;

    use super::*;
    use crate::contest::v2::rated::traces;

    fn sorted_groups(puzzle: &str) -> Vec<u64> {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let answer = Solver::new().answer(&puzzle).unwrap();
        let mut groups = groups_of(&traces(puzzle.board(), answer.moves()));
        groups.sort_unstable();
        groups
    }

    #[test]
    fn blocks_are_traced_back_through_swaps_drops_and_falls() {
        // A byte is a column, and the first is the lowest. Each color of this puzzle is one group.
        assert_eq!(
            sorted_groups("3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0"),
            [
                0x00_0200_0201,
                0x01_0001_0100,
                0x04_0102_0000,
                0x0a_0004_0000
            ]
        );
    }

    #[test]
    fn a_color_that_vanishes_in_two_waves_is_two_groups() {
        // The first move drops the lower block of column 1 to the left, and the upper one falls.
        assert_eq!(
            sorted_groups("2  0  1 1 0  1 1 0  0  1 1 0"),
            [0x00_0001_0300, 0x03_0002_0000]
        );
    }
}
