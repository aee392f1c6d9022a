//! The ends that every search has in its archive from the start.
//!
//! An end that meets many rare goals at once takes minutes to find, and is as good for one seed as
//! for another. `known_ends.txt` has such ends as puzzles, one to a line. They are the last three
//! moves of the best contests from longer runs of this search, each of which started from the ends
//! of earlier ones. Nothing about them is trusted: each is solved and rated like any other board,
//! and is only a place for a walk to start from.

use mayan_engine::Puzzle;
use mayan_solver::{Pool, Solver, Stopped};

use super::{
    archive::Find,
    rated::{Rated, Scope, traces},
    variants,
};

/// Each known end, and each shorter one that its answer leads to.
pub(super) fn finds(pool: &Pool) -> Result<Vec<Find>, Stopped> {
    let mut finds = Vec::new();
    for ends in pool.map(puzzles(), ends_of) {
        finds.extend(ends?);
    }
    Ok(finds)
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("known_ends.txt").lines();
    lines.map(|line| line.parse().expect("each line is a puzzle"))
}

/// The ends of the answer to `puzzle`, the shortest first.
fn ends_of(solver: &mut Solver, puzzle: Puzzle) -> Result<Vec<Find>, Stopped> {
    let all_variants: Vec<_> = (0..variants().len()).collect();
    let play = traces(puzzle.board(), solver.answer(&puzzle)?.moves());
    let mut finds: Vec<Find> = Vec::new();
    for (steps, trace) in (1..).zip(play.iter().rev()) {
        let puzzle = Puzzle::new(steps, trace.before()).expect("a move starts at rest");
        let (answer, kind) = (solver.answer(&puzzle)?, solver.kind(&puzzle)?);
        let scope = Scope {
            is_whole: false,
            variants: &all_variants,
            end: finds.last().map(|shorter| &shorter.end),
        };
        let end = Rated::within(solver, (puzzle, answer), scope)?;
        let goals = end.important_goals();
        finds.push(Find { end, kind, goals });
    }
    Ok(finds)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_known_end_is_listed_once_and_leads_to_two_shorter_ones() {
        let (solver, mut seen) = (&mut Solver::new(), HashSet::new());
        for puzzle in puzzles() {
            assert!(seen.insert(puzzle), "{puzzle}");
            let finds = ends_of(solver, puzzle).unwrap();
            let lengths: Vec<_> = finds.iter().map(|find| find.end.traces.len()).collect();
            assert_eq!(lengths, [1, 2, 3], "{puzzle}");
            assert_eq!(finds[2].end.test.0, puzzle);
            assert!(!finds[2].goals.is_empty(), "{puzzle}");
        }
        assert!(!seen.is_empty());
    }
}
