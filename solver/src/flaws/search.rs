//! The depth-first search of a model.

use mayan_engine::{Cell, Move};
use rustc_hash::FxHashSet;

use super::{ArrayBoard, Model};

pub(super) struct ModelSearch {
    model: Model,
    /// How many more moves may be played, if there is a limit.
    budget: Option<u32>,
    seen: FxHashSet<((ArrayBoard, usize), Option<Cell>)>,
    /// The moves so far, as they are printed.
    pub(super) moves: Vec<Move>,
}

impl ModelSearch {
    pub(super) fn new(model: Model, budget: Option<u32>) -> Self {
        Self {
            model,
            budget,
            seen: FxHashSet::default(),
            moves: Vec::new(),
        }
    }

    /// Whether `left` more moves clear `grid`. If so, `moves` holds the first solution.
    /// `None` means that the budget ran out.
    pub(super) fn run(
        &mut self,
        grid: ArrayBoard,
        barred: Option<Cell>,
        left: usize,
    ) -> Option<bool> {
        let model = self.model;
        if grid.is_empty() {
            return Some(left == 0 || model.stops_early());
        }
        let key = model
            .memory
            .map_or((grid, left), |memory| memory.key(grid, left));
        if left == 0 || self.is_hopeless(grid, left) || !self.seen.insert((key, barred)) {
            return Some(false);
        }
        for mv in model.choice.moves(grid, barred) {
            if let Some(budget) = &mut self.budget {
                *budget = budget.checked_sub(1)?;
            }
            let (next, cleared) = model.physics.play(grid, mv);
            if next.is_empty() && model.gets_stuck(left) {
                break;
            }
            if model.prune.is_some_and(|prune| prune.rejects(cleared)) {
                continue;
            }
            self.moves.push(model.choice.printed(mv));
            if self.run(next, model.choice.barred(mv, cleared), left - 1)? {
                return Some(true);
            }
            self.moves.pop();
        }
        Some(false)
    }

    fn is_hopeless(&self, grid: ArrayBoard, left: usize) -> bool {
        let Model {
            physics,
            prune,
            memory,
            ..
        } = self.model;
        if prune.is_some_and(|prune| prune.gives_up(grid, left)) {
            true
        } else if physics.keeps_travel() && memory.is_none() {
            grid.fewest_moves() > left
        } else {
            // The positions that a wrong table holds decide what it loses, so all are visited.
            grid.has_stranded_color(physics.fewest_vanishing())
        }
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, Puzzle};

    use super::*;
    use crate::{
        Solver,
        flaws::{Variant, settling::Physics},
    };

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
                let mut model = Model::default();
                model.physics = physics;
                let mut search = ModelSearch::new(model, None);
                let found = search.run(grid, None, 2).unwrap().then_some(search.moves);
                assert_eq!(found, unpruned(physics, grid, 2), "{variant} on\n{puzzle}");
                cleared += usize::from(found.is_some());
            }
        }
        assert!(cleared > 1000, "{cleared}");
    }
}
