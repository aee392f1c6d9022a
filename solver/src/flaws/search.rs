//! The depth-first search of a model.

use std::collections::HashSet;

use mayan_engine::{Cell, Move};

use super::{ArrayBoard, Model, model::Ending};

/// The search has used up its budget.
pub(super) struct TooDeep;

pub(super) struct Search<'a> {
    model: &'a Model,
    /// How many more moves may be played, if there is a limit.
    budget: Option<u32>,
    failed: HashSet<(ArrayBoard, Option<Cell>, usize)>,
    line: Vec<Move>,
}

impl<'a> Search<'a> {
    pub(super) fn new(model: &'a Model, budget: Option<u32>) -> Self {
        Self {
            model,
            budget,
            failed: HashSet::new(),
            line: Vec::new(),
        }
    }

    /// The first sequence that the model accepts as a solution of `length` moves.
    pub(super) fn first(
        &mut self,
        grid: ArrayBoard,
        length: usize,
    ) -> Result<Option<Vec<Move>>, TooDeep> {
        let found = self.extend(grid, None, length)?;
        Ok(found.then(|| std::mem::take(&mut self.line)))
    }

    fn extend(
        &mut self,
        grid: ArrayBoard,
        barred: Option<Cell>,
        left: usize,
    ) -> Result<bool, TooDeep> {
        let model = self.model;
        if grid.is_empty() {
            return Ok(left == 0 || matches!(model.ending, Some(Ending::Early | Ending::Padded)));
        }
        if left == 0 || self.is_hopeless(grid, left) || !self.failed.insert((grid, barred, left)) {
            return Ok(false);
        }
        for step in model.choice.moves(grid, barred) {
            if let Some(budget) = &mut self.budget {
                *budget = budget.checked_sub(1).ok_or(TooDeep)?;
            }
            let (next, cleared) = model.physics.play(grid, step);
            self.line.push(model.choice.printed(step));
            if self.extend(next, model.choice.barred(step, cleared), left - 1)? {
                return Ok(true);
            }
            self.line.pop();
        }
        Ok(false)
    }

    fn is_hopeless(&self, grid: ArrayBoard, left: usize) -> bool {
        if self.model.physics.clears_only_runs() {
            grid.fewest_moves() > left
        } else {
            grid.has_stranded_color()
        }
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::{Board, Move, Puzzle};

    use super::Search;
    use crate::{
        Solver,
        flaws::{ArrayBoard, Model, Variant},
    };

    /// The first solution under the model's physics, with no prune and no memo.
    fn unpruned(model: &Model, grid: ArrayBoard, left: usize) -> Option<Vec<Move>> {
        if left == 0 {
            return grid.is_empty().then(Vec::new);
        }
        grid.moves().find_map(|step| {
            let rest = unpruned(model, model.physics.play(grid, step).0, left - 1)?;
            Some([vec![step], rest].concat())
        })
    }

    #[test]
    fn the_prunes_change_no_output() {
        // Dense boards of two colors, on which most mistakes show.
        let mut state = 1_u64;
        let mut draw = |bound: u64| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (state >> 33) % bound
        };
        let boards = std::iter::repeat_with(|| {
            let columns: [Vec<u8>; 5] =
                [(); 5].map(|()| (0..draw(8)).map(|_| 1 + draw(2) as u8).collect());
            Board::from_columns(columns).unwrap()
        });
        let puzzles = boards.filter_map(|board| Puzzle::new(2, board).ok());
        // Few of them can be cleared, so most of the others are passed over.
        let mut solver = Solver::new();
        let puzzles = (puzzles.enumerate())
            .filter(|(index, puzzle)| index % 50 == 0 || solver.is_solvable(puzzle).unwrap());
        let mut cleared = 0;
        for (_, puzzle) in puzzles.take(80) {
            for variant in Variant::ALL {
                let mut model = Model::default();
                model.physics = variant.model().physics;
                let grid = puzzle.board().into();
                let found = Search::new(&model, None).first(grid, 2).ok().unwrap();
                let expected = unpruned(&model, grid, 2);
                assert_eq!(found, expected, "{variant} on\n{puzzle}");
                cleared += usize::from(found.is_some());
            }
        }
        assert!(cleared > 1000, "{cleared}");
    }
}
