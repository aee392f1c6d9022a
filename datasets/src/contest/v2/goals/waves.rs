//! Goals for what vanishes in the answer: runs of every length and in every line, every way in
//! which two runs meet, and long cascades.

use mayan_engine::{
    Board, Cell, Trace,
    kernel::{self, Grid, Planes},
};

use super::{Step, Weight, levels, overlooked::Overlooked, wave_planes};

/// The step from a cell to the next along a line, in the bits of a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Axis {
    Column = 1,
    Row = 8,
}

impl Axis {
    /// How many of `cells` lie in an unbroken line before the cell at `bit`, and after it.
    fn arms(self, cells: u64, bit: u32) -> [u32; 2] {
        let has = |at: Option<u32>| at.is_some_and(|at| cells >> at & 1 == 1);
        let distances = || (1..).map(|cells| cells * self as u32);
        let before = distances().take_while(|&by| has(bit.checked_sub(by)));
        let after = distances().take_while(|&by| has(Some(bit + by)));
        [before.count() as u32, after.count() as u32]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in super::super) enum Goal {
    /// A run of three, which no other crosses, starts at this cell.
    TripleAt(Axis, u32, u32),
    TripleInColumn(Axis, u32),
    TripleInRow(Axis, u32),
    /// A run of any length lies in the top row.
    InTopRow,
    /// The answer fails if this part of such a run is overlooked.
    Needs(Overlooked),
    /// A run has exactly this length.
    Run(Axis, u32),
    /// A run of four or more has the first cell of its line, or the last.
    LongAtEdge {
        axis: Axis,
        is_far: bool,
    },
    /// Two runs cross, with so many blocks to the left, the right, below and above. An arm of
    /// more than two is a run by itself, which hides most mistakes, so it doesn't count.
    Cross([u32; 4]),
    /// Two runs cross, each at one of its ends or not.
    Joint {
        row_ends: bool,
        column_ends: bool,
    },
    /// Two runs cross, and the move leaves three blocks of their color. A program that counts the
    /// shared block twice takes that for a dead end.
    CrossLeavesThree,
    /// Left of a run there is an empty cell in its row, or a whole empty column, and then a block.
    BeyondGap {
        is_column: bool,
    },
    /// Two runs of one color lie side by side.
    Parallel(Axis),
    /// A block that stays touches a run of its color, on one side or on the other.
    Bystander {
        run: Axis,
        is_before: bool,
    },
    /// Three equal blocks stay, in a diagonal line.
    Diagonal {
        rising: bool,
    },
    /// The top two blocks of a full column and the lowest of the next have one color, and stay.
    Spill,
    Blocks(u8),
    /// A wave has so many lines of three, which may overlap: a list of their cells must hold them.
    Triples(u8),
    Colors(u8),
    Waves(u8),
    /// The answer fails if a move has fewer waves than this.
    NeededWaves(u8),
    /// The last move has a run with an empty column, and then a block, on its left.
    LastBeyondGap,
    /// The last move has a column run with an empty column on its left, or on its right.
    LastBesideEmpty {
        is_right: bool,
    },
    /// A later wave is so many columns from the one before it.
    Distant(u8),
    /// A later wave has a run along this axis, and reaches lower than the one before it or not.
    Later {
        axis: Axis,
        starts_lower: bool,
    },
}

impl Goal {
    pub(super) fn weight(self) -> Weight {
        use Axis::{Column, Row};
        match self {
            Self::Needs(Overlooked::LastTriple) => Weight::Foremost,
            Self::Needs(_) | Self::NeededWaves(6) | Self::Cross([0, 2, 0, 2] | [2, 0, 2, 0]) => {
                Weight::Vital
            }
            Self::InTopRow
            | Self::TripleAt(Row, 2, 6)
            | Self::CrossLeavesThree
            | Self::Spill
            | Self::NeededWaves(5 | 7 | 8)
            | Self::Blocks(11)
            | Self::Triples(6)
            | Self::BeyondGap { is_column: false }
            | Self::Cross([1, 1, 1, 1]) => Weight::Rare,
            Self::TripleInColumn(Row, 0 | 2)
            | Self::TripleInColumn(Column, 0 | 4)
            | Self::TripleInRow(Row, 0)
            | Self::TripleInRow(Column, 0 | 4)
            | Self::TripleAt(Column, 4, 4)
            | Self::Run(_, ..=5)
            | Self::BeyondGap { .. }
            | Self::Parallel(Row)
            | Self::Colors(2)
            | Self::Blocks(..=13)
            | Self::Triples(_)
            | Self::Waves(..=6)
            | Self::NeededWaves(..=4)
            | Self::LastBeyondGap
            | Self::Distant(..=2) => Weight::High,
            Self::TripleAt(Row, 0 | 2, 0 | 6) | Self::TripleAt(Column, 0 | 4, 0 | 4) => {
                Weight::Middle
            }
            Self::TripleAt(..) | Self::Cross(_) | Self::Waves(9..) | Self::NeededWaves(9..) => {
                Weight::Low
            }
            _ => Weight::Middle,
        }
    }
}

pub(super) fn find(step: Step, meet: &mut impl FnMut(Goal)) {
    let trace = step.trace;
    if step.later.is_empty() {
        of_last(trace, meet);
    }
    of_cascade(trace, meet);
    for waves in levels(2, 1, trace.waves().len()) {
        if step.needs_wave(usize::from(waves) - 1) {
            meet(Goal::NeededWaves(waves));
        }
    }
    let after = kernel::planes(trace.after());
    for planes in wave_planes(trace) {
        of_wave(planes, meet);
        let joints = runs_along(planes, Axis::Column) & runs_along(planes, Axis::Row);
        if kernel::bits(joints).any(|bit| after.cells_of(planes.color_at(bit)).count_ones() == 3) {
            meet(Goal::CrossLeavesThree);
        }
    }
    of_rest(after, meet);
    for overlooked in Overlooked::ALL {
        if overlooked.is_needed(step) {
            meet(Goal::Needs(overlooked));
        }
    }
}

/// Goals for the waves of the last move, where no later move makes up for a mistake.
fn of_last(trace: &Trace, meet: &mut impl FnMut(Goal)) {
    for planes in wave_planes(trace) {
        if has_run_beyond_gap(planes) {
            meet(Goal::LastBeyondGap);
        }
        let empty_columns = (!planes.occupied() & kernel::FLOOR) * 0x7f;
        for (is_right, beside) in [(false, empty_columns << 8), (true, empty_columns >> 8)] {
            if runs_along(planes, Axis::Column) & beside != 0 {
                meet(Goal::LastBesideEmpty { is_right });
            }
        }
    }
}

/// Goals for what is no run, on a board at rest.
fn of_rest(planes: Planes, meet: &mut impl FnMut(Goal)) {
    let (rising, falling) = (planes.matches::<9>(), planes.matches::<7>());
    for (rising, starts) in [
        (true, rising & rising >> 9),
        (false, falling & falling >> 7),
    ] {
        if starts != 0 {
            meet(Goal::Diagonal { rising });
        }
    }
    // The bit after a column's last is spare, so the next column starts two bits on.
    if (planes.matches::<1>() & planes.matches::<3>()) >> 5 & kernel::FLOOR != 0 {
        meet(Goal::Spill);
    }
}

fn of_cascade(trace: &Trace, meet: &mut impl FnMut(Goal)) {
    levels(2, 1, trace.waves().len()).for_each(|waves| meet(Goal::Waves(waves)));
    for waves in trace.waves().windows(2) {
        let [first, next] = [waves[0], waves[1]].map(|wave| wave.vanishing());
        let distance = |x: usize| first.iter().map(|cell| cell.x().abs_diff(x)).min();
        let farthest = next.iter().filter_map(|cell| distance(cell.x())).max();
        levels(1, 1, farthest.unwrap_or(0)).for_each(|columns| meet(Goal::Distant(columns)));

        let [floor, next_floor] = [first, next].map(|set| set.iter().map(Cell::y).min());
        let planes = kernel::planes(waves[1].board());
        for axis in [Axis::Column, Axis::Row] {
            if runs_along(planes, axis) != 0 {
                meet(Goal::Later {
                    axis,
                    starts_lower: next_floor < floor,
                });
            }
        }
    }
}

pub(super) fn of_wave(planes: Planes, meet: &mut impl FnMut(Goal)) {
    let gone = planes.runs();
    of_gaps(planes, meet);
    let colors = (1..=10).map(|color| planes.cells_of(color));
    let colors = colors.filter(|cells| cells & gone != 0);
    levels(7, 2, gone.count_ones() as usize).for_each(|blocks| meet(Goal::Blocks(blocks)));
    let (columns, rows) = (planes.matches::<1>(), planes.matches::<8>());
    let triples = (columns & columns >> 1).count_ones() + (rows & rows >> 8).count_ones();
    levels(6, 1, triples.min(9) as usize).for_each(|triples| meet(Goal::Triples(triples)));
    levels(2, 1, colors.clone().count()).for_each(|colors| meet(Goal::Colors(colors)));
    for cells in colors {
        let [in_columns, in_rows] = [Axis::Column, Axis::Row].map(|axis| in_runs(cells, axis));
        for (axis, own, across) in [
            (Axis::Column, in_columns, Axis::Row),
            (Axis::Row, in_rows, Axis::Column),
        ] {
            of_runs(axis, own, in_columns & in_rows, meet);
            let (step, staying) = (across as u32, cells & !gone);
            if own & own >> step != 0 {
                meet(Goal::Parallel(axis));
            }
            for (is_before, beside) in [(true, own >> step), (false, own << step)] {
                if beside & staying != 0 {
                    meet(Goal::Bystander {
                        run: axis,
                        is_before,
                    });
                }
            }
        }
        for bit in kernel::bits(in_columns & in_rows) {
            let ([left, right], [below, above]) =
                (Axis::Row.arms(cells, bit), Axis::Column.arms(cells, bit));
            if left.max(right).max(below).max(above) <= 2 {
                meet(Goal::Cross([left, right, below, above]));
            }
            meet(Goal::Joint {
                row_ends: left.min(right) == 0,
                column_ends: below.min(above) == 0,
            });
        }
    }
}

fn of_gaps(planes: Planes, meet: &mut impl FnMut(Goal)) {
    let (occupied, rows) = (planes.occupied(), planes.matches::<8>());
    // The empty cells that have a block on their left.
    let gaps = occupied << 8 & !occupied & kernel::CELLS;
    if gaps << 8 & rows & rows >> 8 != 0 {
        meet(Goal::BeyondGap { is_column: false });
    }
    if has_run_beyond_gap(planes) {
        meet(Goal::BeyondGap { is_column: true });
    }
}

/// Whether a run has an empty column, and then a block, somewhere on its left.
fn has_run_beyond_gap(planes: Planes) -> bool {
    let floor = planes.occupied() & kernel::FLOOR;
    kernel::bits(floor << 8 & !floor).any(|bit| planes.runs() >> bit != 0)
}

/// The blocks of `planes` that are in a run along `axis`.
pub(super) fn runs_along(planes: Planes, axis: Axis) -> u64 {
    let pairs = match axis {
        Axis::Column => planes.matches::<1>(),
        Axis::Row => planes.matches::<8>(),
    };
    let step = axis as u32;
    let starts = pairs & pairs >> step;
    starts | starts << step | starts << (2 * step)
}

/// Those of `cells` that are in a line of three or more.
fn in_runs(cells: u64, axis: Axis) -> u64 {
    let step = axis as u32;
    let starts = cells & cells >> step & cells >> (2 * step);
    starts | starts << step | starts << (2 * step)
}

/// Goals for the runs along `axis` that `cells` make up. Other runs cross them at `joints`.
fn of_runs(axis: Axis, cells: u64, joints: u64, meet: &mut impl FnMut(Goal)) {
    let step = axis as u32;
    for start in kernel::bits(cells & !(cells << step)) {
        let (x, y, length) = (start / 8, start % 8, 1 + axis.arms(cells, start)[1]);
        let (first, line) = match axis {
            Axis::Column => (y, Board::HEIGHT as u32),
            Axis::Row => (x, Board::WIDTH as u32),
        };
        meet(Goal::Run(axis, length));
        if y as usize + 1 == Board::HEIGHT {
            meet(Goal::InTopRow);
        }
        if length > 3 {
            for (is_far, is_met) in [(false, first == 0), (true, first + length == line)] {
                if is_met {
                    meet(Goal::LongAtEdge { axis, is_far });
                }
            }
        } else if (0..length).all(|place| joints >> (start + place * step) & 1 == 0) {
            meet(Goal::TripleAt(axis, x, y));
            meet(Goal::TripleInColumn(axis, x));
            meet(Goal::TripleInRow(axis, y));
        }
    }
}
