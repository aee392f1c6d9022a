//! The search of one class.

use super::{
    CensusError, Class, clearing::Clearing, spread::spread, table::Table, tally::Tally,
    workers::Workers,
};

/// The units of work in the search of `class`: one for filling each slot in, and one for being done
/// with it.
pub(super) fn work(class: Class) -> u64 {
    2 * Table::slot_count(class) as u64
}

/// Searches `class`, given the tables of all the `smaller` classes that it leads to.
pub(super) fn search(
    class: Class,
    smaller: &[Table],
    workers: &Workers,
) -> Result<(Table, Tally), CensusError> {
    let table = Table::new(class, workers.control)?;
    let clearing = Clearing::new(&table, smaller);
    let filled = workers.pass(&table, |chunk| {
        let filled = clearing.fill(chunk);
        workers.advance(chunk.slots.len() + filled.dead_ends);
        (
            filled.at_rest as u64 * chunk.outline.images(),
            filled.deepest,
        )
    })?;
    let (boards, deepest_with_run) = filled.into_iter().fold((0, 0), |all, (boards, deepest)| {
        (all.0 + boards, deepest.max(all.1))
    });

    let mut by_moves = Vec::new();
    for moves in 0.. {
        let counts = workers.pass(&table, |chunk| {
            let found = spread(&table, chunk, moves);
            workers.advance(found.at_rest + found.with_run);
            found.at_rest as u64 * chunk.outline.images()
        })?;
        if moves > deepest_with_run && counts.iter().all(|&count| count == 0) {
            break;
        }
        // Only boards with a run need no move.
        if moves > 0 {
            by_moves.push(counts);
        }
    }
    Ok((table, Tally::new(boards, by_moves)))
}
