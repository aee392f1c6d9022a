//! The work of the plain contest search, counted without doing it.

use mayan_engine::{
    Answer,
    kernel::{self, Grid},
};

use super::Count;
use crate::{
    Stopped,
    search::{Key, Search, Table},
};

/// The plain search plays the moves of its answer, and all that follows each move before them.
/// Only what is within `depth` moves of the answer is counted.
pub(crate) fn search_cost<G: Grid>(
    search: &mut Search,
    mut grid: G,
    steps: u8,
    answer: &Answer,
    depth: u8,
) -> Result<Count, Stopped> {
    let mut tree = Tree {
        sizes: search.memo(),
        search,
    };
    if *answer == Answer::Impossible {
        return tree.size(&grid, steps.min(depth));
    }
    let mut cost = Count::default();
    for (&chosen, later) in answer.moves().iter().zip((0..steps).rev()) {
        for (step, pair) in kernel::moves(&grid, grid.all_pairs()) {
            let child = grid.played(pair);
            cost = cost.plus(Count::from(1));
            if step == chosen {
                grid = child;
                break;
            }
            cost = cost.plus(tree.size(&child, later.min(depth - 1))?);
        }
    }
    Ok(cost)
}

struct Tree<'a> {
    search: &'a mut Search,
    sizes: Table<Count>,
}

impl Tree<'_> {
    /// The number of move sequences from `grid` of length 1 to `depth`.
    fn size<G: Grid>(&mut self, grid: &G, depth: u8) -> Result<Count, Stopped> {
        grid.enter(
            #[inline(always)]
            || self.count(grid, depth),
        )
    }

    #[inline(always)]
    fn count<G: Grid>(&mut self, grid: &G, depth: u8) -> Result<Count, Stopped> {
        let moves = |grid: &G| u64::from(grid.all_pairs().count_ones());
        if depth <= 1 || grid.is_empty() {
            return Ok((u64::from(depth) * moves(grid)).into());
        }
        self.search.visit()?;
        let key = Key::new(grid, depth);
        if let Some(size) = self.sizes.get(key) {
            return Ok(size);
        }
        let mut size = Count::from(moves(grid));
        for pair in kernel::bits(grid.all_pairs().into()) {
            size = size.plus(self.size(&grid.played(pair), depth - 1)?);
        }
        self.sizes.insert(key, size);
        Ok(size)
    }
}
