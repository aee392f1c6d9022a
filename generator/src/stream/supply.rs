//! How many puzzles exist, where the boards are small enough to count.

use std::collections::HashSet;

use mayan_engine::Puzzle;
use mayan_solver::{Class, Kind};

use crate::{Difficulty, GenerateError, Generator};

/// Boards of up to so many blocks are counted in milliseconds, and of up to so many in seconds.
const QUICK_BLOCKS: usize = 9;
const MAX_BLOCKS: usize = 12;
/// No more boards are analyzed for a count: a few seconds' worth.
const MAX_ANALYZED: u64 = 100_000;

impl Generator {
    /// How many distinct puzzles with n = `steps` meet the recipe, if they can be counted and are
    /// fewer than `wanted`. An unsolvable one has three or more blocks of each color, as all that
    /// are generated do.
    pub(super) fn supply_below(
        &self,
        steps: usize,
        wanted: u64,
    ) -> Result<Option<u64>, GenerateError> {
        let (recipe, blocks) = (&self.recipe, self.recipe.blocks_allowed());
        if self.is_too_easy_to_be_unique(steps) {
            return Ok(Some(0));
        } else if *blocks.end() > MAX_BLOCKS {
            return Ok(None);
        }
        let is_of_kind = |moves: Option<usize>| {
            let within_steps = moves.filter(|&moves| moves <= steps);
            recipe.kinds().contains(Kind::new(within_steps, steps))
        };
        let (mut solver, mut analyzed, mut supply) = (self.pool.solver(), 0, 0);
        let classes = blocks.flat_map(Class::with_blocks);
        for class in classes.filter(|&class| recipe.admits_class(class)) {
            let census = self.censuses.get(class, self.pool.control())?;
            let mut distinct = HashSet::new();
            for board in census
                .boards_where(is_of_kind)
                .filter(|&board| recipe.admits(board))
            {
                self.pool.control().check()?;
                let puzzle = Puzzle::new(steps, board).expect("a census has blocks at rest");
                if !distinct.insert(board.canonical()) {
                    continue;
                }
                analyzed += u64::from(recipe.limits_figures());
                let meets = !recipe.limits_figures()
                    || recipe.check_figures(&solver.figures(&puzzle)?).is_ok();
                supply += u64::from(meets);
                if supply >= wanted || analyzed > MAX_ANALYZED {
                    return Ok(None);
                }
            }
        }
        Ok(Some(supply))
    }

    /// Whether [`supply_below`](Self::supply_below) takes no more than milliseconds.
    pub(super) fn is_quick_to_count(&self, steps: usize) -> bool {
        let most_blocks = *self.recipe.blocks_allowed().end();
        most_blocks <= QUICK_BLOCKS - usize::from(self.recipe.limits_figures())
            || self.is_too_easy_to_be_unique(steps)
    }

    /// The blind bits of a unique solution are the sum of log2 of the changing moves of its boards.
    /// Every solvable board has two such moves or more. One with only two has at most five blocks,
    /// and needs at most two moves.
    fn is_too_easy_to_be_unique(&self, steps: usize) -> bool {
        const LOG_2: usize = 100;
        const LOG_3: usize = 158;
        let least = LOG_2 * steps.min(2) + LOG_3 * steps.saturating_sub(2);
        let below = self.recipe.difficulty().and_then(Difficulty::below);
        self.recipe.unique()
            && self.recipe.kinds().single() == Some(Kind::Tight)
            && below.is_some_and(|below| usize::from(below.hundredths()) <= least)
    }
}

#[cfg(test)]
mod tests {
    use mayan_engine::kernel::{self, Grid};
    use mayan_solver::{Census, Class, Pool};

    #[test]
    fn a_board_that_needs_three_moves_has_three_changing_moves() {
        // Each row of five has two, and a shorter row has one for every two blocks.
        for class in (3..=5).flat_map(Class::with_blocks) {
            let census = Census::new(class, &Pool::new()).unwrap();
            for moves in 1..=census.deepest() {
                let boards = census.boards_where(|needed| needed == Some(moves));
                for planes in boards.map(kernel::planes) {
                    let least = if moves < 3 { 2 } else { 3 };
                    assert!(planes.changing_pairs().count_ones() >= least, "{planes:?}");
                }
            }
        }
    }
}
