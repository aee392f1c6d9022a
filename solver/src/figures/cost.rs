//! The work of the plain contest search, counted without doing it.

use mayan_engine::{
    Answer, Puzzle,
    kernel::{self, Planes, Portable},
};

use super::Count;
use crate::{
    Stopped,
    search::{Key, Search, Table},
};

/// The plain search plays the moves of its answer, and all that follows each move before them.
pub(crate) fn search_cost(
    search: &mut Search,
    puzzle: &Puzzle,
    answer: &Answer,
) -> Result<Count, Stopped> {
    let mut tree = Tree {
        sizes: search.memo(),
        search,
    };
    let mut planes = kernel::planes(puzzle.board());
    if *answer == Answer::Impossible {
        return tree.size(planes, puzzle.steps() as u8);
    }
    let mut cost = Count::default();
    for (&chosen, later) in answer.moves().iter().zip((0..puzzle.steps() as u8).rev()) {
        for (step, pair) in kernel::moves(planes, all_pairs(planes)) {
            let child = planes.played(Portable, pair);
            cost = cost.plus(Count::from(1));
            if step == chosen {
                planes = child;
                break;
            }
            cost = cost.plus(tree.size(child, later)?);
        }
    }
    Ok(cost)
}

fn all_pairs(planes: Planes) -> u32 {
    planes.changing_pairs() | planes.idle_pairs()
}

struct Tree<'a> {
    search: &'a mut Search,
    sizes: Table<Count>,
}

impl Tree<'_> {
    /// The number of move sequences from `planes` of length 1 to `depth`.
    fn size(&mut self, planes: Planes, depth: u8) -> Result<Count, Stopped> {
        let pairs = all_pairs(planes);
        let mut size = Count::from(u64::from(pairs.count_ones()));
        match depth {
            0 => return Ok(Count::default()),
            _ if depth == 1 || planes.is_empty() => return Ok(size),
            _ => self.search.visit()?,
        }
        let key = Key::new(planes, depth);
        if let Some(size) = self.sizes.get(key) {
            return Ok(size);
        }
        for pair in kernel::bits(pairs.into()) {
            size = size.plus(self.size(planes.played(Portable, pair), depth - 1)?);
        }
        self.sizes.insert(key, size);
        Ok(size)
    }
}
