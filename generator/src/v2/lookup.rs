//! Small boards, from the census.
//!
//! The census has taken every walk back from the empty board, so it knows those that reach a depth
//! that chance never would. A lookup draws the end of one.

use std::sync::LazyLock;

use mayan_engine::Board;
use mayan_solver::{Class, Kind};

use super::{DEEP, Maker};
use crate::{GenerateError, rng};

/// Every class of up to so many blocks that has a solvable board is listed.
pub(super) const ALL_LISTED: usize = 12;

/// The classes, each with the most moves that one of its boards needs. They are counted in this
/// order until they hold enough boards, so those that are quick, or rich in deep boards, come first.
const CLASSES: [(&str, usize); 33] = [
    ("3", 3),
    ("4", 4),
    ("5", 6),
    ("6", 4),
    ("3,3", 7),
    ("7", 5),
    ("4,3", 11),
    ("8", 3),
    ("5,3", 13),
    ("4,4", 17),
    ("6,3", 7),
    ("5,4", 17),
    ("3,3,3", 12),
    ("7,3", 9),
    ("6,4", 10),
    ("5,5", 15),
    ("4,4,4", 25),
    ("4,4,3", 20),
    ("4,3,3", 15),
    ("8,3", 9),
    ("7,4", 16),
    ("6,5", 13),
    ("9,3", 7),
    ("8,4", 15),
    ("7,5", 15),
    ("6,6", 8),
    ("5,3,3", 17),
    ("6,3,3", 12),
    ("5,4,4", 28),
    ("5,4,3", 21),
    ("3,3,3,3", 16),
    ("5,5,3", 19),
    ("5,5,4", 25),
];

fn classes() -> impl Iterator<Item = (Class, usize)> {
    static PARSED: LazyLock<[(Class, usize); CLASSES.len()]> = LazyLock::new(|| {
        CLASSES.map(|(counts, deepest)| (counts.parse().expect("a class"), deepest))
    });
    PARSED.iter().copied()
}

impl Maker<'_> {
    /// A board that needs as many moves as this try aims at, or one more if it is to be unsolvable.
    pub(super) fn look_up(&mut self) -> Result<Option<Board>, GenerateError> {
        self.lookups += 1;
        // Solvers soon know the boards of a class, so a deep one costs less than a search would.
        self.charge(1 << (self.steps + 3).min(15));
        let Some(class) = self.draw_class()? else {
            return Ok(None);
        };
        let census = self.censuses.get(class, self.solver.control())?;
        let moves = self.moves + usize::from(self.kind == Kind::Unsolvable);
        let boards = census.by_moves().get(moves - 1).map_or(0, |&boards| boards);
        // Where near misses are few, the later candidates leave them to the first.
        if self.kind == Kind::Unsolvable && self.steps >= DEEP && self.index > 16 * boards {
            return Ok(None);
        }
        let board = census.board(moves, self.rng.below(boards as usize) as u64);
        let Some(board) = board.filter(|&board| self.recipe.admits(board)) else {
            return Ok(None);
        };
        let is_wanted = self.kind == Kind::Unsolvable || !self.is_too_shallow(board)?;
        Ok(is_wanted.then_some(board))
    }

    /// One of the first classes that fit the recipe. A late candidate, or one that has failed
    /// often, draws from more of them.
    fn draw_class(&mut self) -> Result<Option<Class>, GenerateError> {
        let least = if self.moves <= 16 { 20_000 } else { 1_000 };
        let enough = least.max(self.index.max(self.lookups).saturating_mul(8));
        let (mut weights, mut boards) = (Vec::new(), 0);
        for (class, deepest) in classes() {
            if boards < enough && deepest >= self.moves && self.recipe.admits_class(class) {
                let more =
                    self.censuses.get(class, self.solver.control())?.by_moves()[self.moves - 1];
                // By the root, so that the small classes are neither lost nor soon used up.
                weights.push((class, more.isqrt()));
                boards += more;
            }
        }
        let total: u64 = weights.iter().map(|&(_, weight)| weight).sum();
        Ok(rng::weighted_at(
            weights,
            self.rng.below(total as usize) as u64,
        ))
    }
}

#[cfg(test)]
mod tests {
    use mayan_solver::{Census, Class, Pool};

    use super::{ALL_LISTED, classes};

    #[test]
    fn the_list_has_every_small_class_with_its_depth() {
        for class in (3..=ALL_LISTED).flat_map(Class::with_blocks) {
            let listed = classes().find(|&(listed, _)| listed == class);
            if class.blocks() <= 10 || listed.is_none() {
                let deepest = Census::new(class, &Pool::new()).unwrap().deepest();
                assert_eq!(listed.map_or(0, |(_, deepest)| deepest), deepest, "{class}");
            }
        }
    }
}
