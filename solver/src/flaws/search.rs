//! The depth-first search of a model.

use std::collections::HashSet;

use mayan_engine::{Cell, Move};

use super::{ArrayBoard, choice::MoveChoice, settling::Physics};

#[derive(Default)]
pub(super) struct ModelSearch {
    pub(super) choice: MoveChoice,
    pub(super) physics: Physics,
    /// Whether it accepts a board that is empty before the last move.
    pub(super) stops_early: bool,
    /// How many more moves may be played, if there is a limit.
    pub(super) budget: Option<u32>,
    pub(super) failed: HashSet<(ArrayBoard, Option<Cell>, usize)>,
    /// The moves so far, as they are printed.
    pub(super) moves: Vec<Move>,
}

impl ModelSearch {
    /// Whether `left` more moves clear `grid`. If so, `moves` holds the first solution.
    /// `None` means that the budget ran out.
    pub(super) fn run(
        &mut self,
        grid: ArrayBoard,
        barred: Option<Cell>,
        left: usize,
    ) -> Option<bool> {
        if grid.is_empty() {
            return Some(left == 0 || self.stops_early);
        }
        if left == 0 || self.is_hopeless(grid, left) || !self.failed.insert((grid, barred, left)) {
            return Some(false);
        }
        for mv in self.choice.moves(grid, barred) {
            if let Some(budget) = &mut self.budget {
                *budget = budget.checked_sub(1)?;
            }
            let (next, cleared) = self.physics.play(grid, mv);
            self.moves.push(self.choice.printed(mv));
            if self.run(next, self.choice.barred(mv, cleared), left - 1)? {
                return Some(true);
            }
            self.moves.pop();
        }
        Some(false)
    }

    fn is_hopeless(&self, grid: ArrayBoard, left: usize) -> bool {
        if self.physics.clears_only_runs() {
            grid.fewest_moves() > left
        } else {
            grid.has_stranded_color()
        }
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, Puzzle};

    use super::*;
    use crate::{Solver, flaws::Variant};

    /// The first solution under `physics`, with no prune and no memo.
    fn unpruned(physics: Physics, grid: ArrayBoard, left: usize) -> Option<Vec<Move>> {
        if left == 0 {
            return grid.is_empty().then(Vec::new);
        }
        grid.moves().find_map(|mv| {
            let rest = unpruned(physics, physics.play(grid, mv).0, left - 1)?;
            Some([vec![mv], rest].concat())
        })
    }

    #[test]
    fn the_prunes_change_no_output() {
        // Dense boards of two colors, on which most mistakes show.
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        let mut state = 1_u64;
        let mut draw = |bound: u64| {
            state = state.wrapping_mul(MULTIPLIER).wrapping_add(1);
            (state >> 33) % bound
        };
        let boards = std::iter::repeat_with(|| {
            let column = |()| (0..draw(8)).map(|_| 1 + draw(2) as u8).collect::<Vec<_>>();
            Board::from_columns([(); 5].map(column)).unwrap()
        });
        let puzzles = boards.filter_map(|board| Puzzle::new(2, board).ok());
        // Few of them can be cleared, so most of the others are passed over.
        let mut solver = Solver::new();
        let puzzles = (puzzles.enumerate())
            .filter(|(index, puzzle)| index % 50 == 0 || solver.is_solvable(puzzle).unwrap());
        let mut cleared = 0;
        for (_, puzzle) in puzzles.take(80) {
            for variant in Variant::ALL {
                let (physics, grid) = (variant.model().physics, puzzle.board().into());
                let mut search = ModelSearch {
                    physics,
                    ..ModelSearch::default()
                };
                let found = search.run(grid, None, 2).unwrap().then_some(search.moves);
                assert_eq!(found, unpruned(physics, grid, 2), "{variant} on\n{puzzle}");
                cleared += usize::from(found.is_some());
            }
        }
        assert!(cleared > 1000, "{cleared}");
    }
}
