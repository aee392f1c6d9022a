//! Difficulty.

mod bits;
mod chance;
mod cost;
mod count;
mod players;
mod table;
mod tier;
mod ways;

pub use bits::{Bits, BitsError};
pub use chance::Chance;
pub(crate) use cost::search_cost;
pub use count::Count;
use mayan_engine::kernel::{self, Grid};
pub use players::Player;
pub(crate) use table::Source;
pub use table::{Figure, Value};
pub use tier::Tier;
use ways::Ways;

use crate::{
    Kind, Stopped,
    search::{Node, Search},
};

/// Exact measures of how hard a puzzle is, all about its shortest solutions.
///
/// They count *changing moves*: one for each pair of side-by-side cells that differ. A puzzle
/// without a solution of at most n moves has zeros, but for its tempting first moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    kind: Kind,
    min_moves: Option<u8>,
    solutions: Count,
    blind_bits: Bits,
    player_bits: Bits,
    greedy_chance: Chance,
    lookahead_chance: Chance,
    winning_first_moves: u8,
    tempting_first_moves: u8,
    fewest_quiet_moves: u8,
    longest_cascade: u8,
}

impl Figures {
    /// The most [stars](Self::stars) that a puzzle has.
    pub const MAX_STARS: usize = players::STAR_BITS.len();

    /// The [player bits](Self::player_bits) from which a puzzle has so many stars, from 1 to 5.
    pub fn least_player_bits(stars: usize) -> Option<Bits> {
        let bits = players::STAR_BITS.get(stars.checked_sub(1)?)?;
        Some(Bits::from_hundredths(100 * bits))
    }

    pub(crate) fn compute<G: Grid>(
        search: &mut Search,
        root: &Node<G>,
        steps: u8,
    ) -> Result<Self, Stopped> {
        let min_moves = search.distance(root, steps)?;
        let ways = match min_moves {
            Some(moves) => Ways::of(search, root, moves)?,
            None => Ways::default(),
        };
        let losing = root.grid.changing_pairs() & !ways.first_pairs;
        let tempting = kernel::bits(losing.into()).filter(|&pair| root.play(pair).1 > 0);
        let bits = |chance| min_moves.map_or(Bits::ZERO, |_| Bits::of_chance(chance));
        Ok(Self {
            kind: Kind::new(min_moves.map(usize::from), steps.into()),
            min_moves,
            solutions: ways.count,
            blind_bits: bits(ways.blind),
            player_bits: bits(ways.mixed),
            greedy_chance: Chance::rounded(ways.greedy),
            lookahead_chance: Chance::rounded(ways.lookahead.unwrap_or_default()),
            winning_first_moves: ways.first_pairs.count_ones() as u8,
            tempting_first_moves: tempting.count() as u8,
            fewest_quiet_moves: ways.fewest_quiet_moves,
            longest_cascade: ways.longest_cascade,
        })
    }

    /// Whether the puzzle is tight, loose or unsolvable.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The length of the shortest solution, if that is at most n.
    pub fn min_moves(&self) -> Option<usize> {
        self.min_moves.map(usize::from)
    }

    /// The number of shortest solutions.
    pub fn solutions(&self) -> Count {
        self.solutions
    }

    /// From 1 below 3 [`player_bits`](Self::player_bits), with one more for every 3 bits, up to 5.
    ///
    /// Like every figure here, stars are not validated on people.
    pub fn stars(&self) -> usize {
        self.min_moves
            .map_or(0, |_| players::stars(self.player_bits))
    }

    /// -log2 of the chance that a model player clears the board in [`min_moves`](Self::min_moves)
    /// moves. At each, with even odds, it is [greedy](Self::greedy_chance) or picks any move.
    pub fn player_bits(&self) -> Bits {
        self.player_bits
    }

    /// The chance that a player who always leaves the fewest blocks clears the board in
    /// [`min_moves`](Self::min_moves) moves.
    ///
    /// It picks evenly among its best moves, and avoids any that leaves one or two blocks of a color.
    pub fn greedy_chance(&self) -> Chance {
        self.greedy_chance
    }

    /// Like [`greedy_chance`](Self::greedy_chance), for a player who counts the blocks after at
    /// most one further move, and breaks ties by those left at once.
    pub fn lookahead_chance(&self) -> Chance {
        self.lookahead_chance
    }

    /// -log2 of the chance that [`min_moves`](Self::min_moves) random moves clear the board.
    pub fn blind_bits(&self) -> Bits {
        self.blind_bits
    }

    /// The band that [`blind_bits`](Self::blind_bits) falls in.
    pub fn tier(&self) -> Tier {
        self.min_moves
            .map_or(Tier::Unsolvable, |_| Tier::of(self.blind_bits))
    }

    /// The number of first moves that begin a shortest solution.
    pub fn winning_first_moves(&self) -> usize {
        self.winning_first_moves.into()
    }

    /// The number of first moves that clear blocks, but begin no shortest solution.
    pub fn tempting_first_moves(&self) -> usize {
        self.tempting_first_moves.into()
    }

    /// The fewest moves that clear nothing in any one shortest solution.
    pub fn fewest_quiet_moves(&self) -> usize {
        self.fewest_quiet_moves.into()
    }

    /// The most waves that one move sets off in any shortest solution.
    pub fn longest_cascade(&self) -> usize {
        self.longest_cascade.into()
    }
}
