//! A quick guess at a `search_cost`, which spares solving boards that are far out of range.

use mayan_engine::{
    Trace,
    kernel::{self, Grid, Planes},
};

/// About how many moves the plain search plays on the way through `traces`, the end of an answer.
pub(super) fn of_end(traces: &[Trace]) -> u64 {
    let steps = traces.iter().rev().zip(0..);
    steps.map(|(trace, left)| of_move(trace, left)).sum()
}

/// About how many it plays before the move of `trace`, which has so many `left` after it.
pub(super) fn of_move(trace: &Trace, left: usize) -> u64 {
    let planes = kernel::planes(trace.before());
    let earlier = kernel::moves(&planes, planes.all_pairs()).take_while(|it| it.0 != trace.step());
    earlier
        .map(|(_, pair)| 1 + tree_size(planes.played(pair), left))
        .sum()
}

/// About how many sequences of up to `depth` moves start at `planes`. The first two levels are
/// counted, and the number of moves is taken to go on shrinking as it does between those.
fn tree_size(planes: Planes, depth: usize) -> u64 {
    let moves = |planes: Planes| u64::from(planes.all_pairs().count_ones());
    let first = moves(planes);
    if depth < 2 || first == 0 {
        return first * depth as u64;
    }
    let pairs = kernel::bits(planes.all_pairs().into());
    let second: u64 = pairs.map(|pair| moves(planes.played(pair))).sum();
    let (mut size, mut level, mut branches) = (first + second, second, second);
    for _ in 2..depth {
        branches = branches * second / (first * first);
        level = level * branches / first;
        size += level;
    }
    size
}
