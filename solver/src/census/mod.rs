//! The length of the shortest solution of every board of a class.
//!
//! A board is an [`outline`] and a [`word`] of colors. Both are numbered ([`colorings`]), which
//! gives each board a byte ([`slots`]) in its class's [`table`]. Boards with a run are numbered
//! too. A move then has two parts: a swap or a drop, which stays in the class, and the waves, which
//! lead to smaller classes. Those classes are searched first.
//!
//! The [`mod@search`] of a class looks each board with a run up in a smaller class
//! ([`clearing`]), and then goes backward by swaps and drops, a length at a time ([`spread`]).
//! Its counts are kept in a [`tally`].

mod class;
mod clearing;
mod colorings;
mod error;
mod outline;
mod runs;
mod search;
mod slots;
mod spread;
mod table;
mod tally;
mod word;
mod workers;

use std::fmt;

pub use class::{Class, ClassError};
use colorings::Colorings;
pub use error::{CensusError, NotCounted};
use mayan_engine::Board;
use search::{search, work};
use table::Table;
use tally::Tally;
use workers::Workers;

use crate::Pool;

/// How many moves each board of a [`Class`] needs, found by search backward from the empty board.
///
/// It counts the boards that have no run. Those that differ only in the names of their colors count
/// once, and mirror images count separately. No result depends on the threads or the machine.
///
/// ```
/// use mayan_solver::{Census, Pool};
///
/// let census = Census::new("4,4".parse()?, &Pool::new())?;
/// assert_eq!((census.boards(), census.never(), census.deepest()), (10_842, 4_255, 17));
/// assert_eq!(census.by_moves()[..3], [24, 223, 588]);
///
/// let deepest = census.board(17, 0).unwrap();
/// assert_eq!(census.min_moves(&deepest.mirrored())?, Some(17));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Census {
    table: Table,
    smaller: Vec<Table>,
    tally: Tally,
}

impl Census {
    /// The most bytes that a census takes, whatever the pool allows: 64 GiB. Larger classes are
    /// beyond its numbering. A later release may raise this.
    pub const MAX_MEMORY: u64 = 1 << 36;

    /// Counts `class`, and the smaller classes that it leads to, with the threads, the memory and
    /// the control of `pool`.
    ///
    /// # Errors
    ///
    /// If the class is [too large](Self::check_memory), the system is out of memory, or the control
    /// stops the work.
    pub fn new(class: Class, pool: &Pool) -> Result<Self, CensusError> {
        Self::with_progress(class, pool, |_, _| ())
    }

    /// [`new`](Self::new), which tells `on_progress` how much work is done, and out of how much.
    ///
    /// It is called often, from any of the threads, so it should be quick. Its first number never
    /// falls, and ends at the second. The unit changes whenever the census is tuned.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new).
    pub fn with_progress(
        class: Class,
        pool: &Pool,
        mut on_progress: impl FnMut(u64, u64) + Send,
    ) -> Result<Self, CensusError> {
        Self::check_memory(class, pool)?;
        let classes = class.smaller();
        let total = classes.iter().copied().chain([class]).map(work).sum();
        let mut done = 0;
        let mut advance = |more| {
            done += more;
            on_progress(done, total);
        };
        let workers = Workers::new(pool.clone().threads(), pool.control(), &mut advance);
        let mut smaller = Vec::new();
        for class in classes {
            smaller.push(search(class, &smaller, &workers)?.0);
        }
        let (table, tally) = search(class, &smaller, &workers)?;
        // No pass comes back to the boards that are never cleared.
        on_progress(total, total);
        Ok(Self {
            table,
            smaller,
            tally,
        })
    }

    /// Says at once whether `class` fits in the memory of `pool`.
    ///
    /// # Errors
    ///
    /// [`CensusError::TooLarge`], with the memory that it needs.
    pub fn check_memory(class: Class, pool: &Pool) -> Result<(), CensusError> {
        let needed = memory(class);
        let limit = Self::MAX_MEMORY.min(pool.memory() as u64);
        if needed > u128::from(limit) {
            return Err(CensusError::TooLarge {
                class,
                needed,
                limit,
            });
        }
        Ok(())
    }

    /// The class that was counted.
    pub fn class(&self) -> Class {
        self.table.class
    }

    /// How many boards the class has. It has none if a run can't be avoided.
    pub fn boards(&self) -> u64 {
        self.tally.boards
    }

    /// How many of the boards can never be cleared.
    pub fn never(&self) -> u64 {
        self.boards() - self.by_moves().iter().sum::<u64>()
    }

    /// The most moves that a board needs, or 0 if none can be cleared.
    pub fn deepest(&self) -> usize {
        self.by_moves().len()
    }

    /// How many boards need 1, 2, ... moves, up to the [most](Self::deepest).
    pub fn by_moves(&self) -> &[u64] {
        &self.tally.by_moves
    }

    /// The length of the shortest solution of `board`, or `None` if it can never be cleared.
    ///
    /// The board may be of the class or of any that clearing leads to, in any colors. It may also
    /// be empty, or have a color of one or two blocks. So whatever is played from a board of the
    /// class, the result is known.
    ///
    /// # Errors
    ///
    /// If the board has a run, or is of some other class.
    pub fn min_moves(&self, board: &Board) -> Result<Option<usize>, NotCounted> {
        if !board.runs().is_empty() {
            return Err(NotCounted);
        }
        let Ok(class) = Class::of(board) else {
            return Ok(board.is_empty().then_some(0));
        };
        let mut tables = [&self.table].into_iter().chain(&self.smaller);
        let table = tables.find(|table| table.class == class);
        Ok(table.ok_or(NotCounted)?.slot_of(board).moves())
    }

    /// The board at `index`, from 0, among those of the class that need exactly so many moves, or
    /// `None` if there are too few. It takes microseconds.
    ///
    /// The order and the colors are the same in every release:
    ///
    /// 1. Take the boards whose list of column heights, from the left, is not less than its
    ///    reverse.
    /// 2. Number each one's colors from 1, those with more blocks first. Colors of equal count go
    ///    by first appearance, reading column by column from the left, and bottom up.
    /// 3. Sort the boards by their lists of heights, and then by their colors, read in that way.
    /// 4. After each board whose heights are not symmetric, put its [mirror image](Board::mirrored).
    pub fn board(&self, moves: usize, index: u64) -> Option<Board> {
        self.tally.board(&self.table, moves, index)
    }

    /// The boards of the class whose [`min_moves`](Self::min_moves) are `wanted`, in no fixed order.
    /// Of two mirror images, only one may come.
    #[doc(hidden)]
    pub fn boards_where(
        &self,
        wanted: impl Fn(Option<usize>) -> bool + Copy,
    ) -> impl Iterator<Item = Board> {
        let table = &self.table;
        let chunks = (0..table.chunks()).map(|index| table.chunk(index));
        let boards = chunks.flat_map(move |chunk| {
            let slots = chunk.words.iter().zip(chunk.slots);
            let words = slots.filter(move |&(_, slot)| wanted(table.slots.get(slot).moves()));
            words.map(move |(&word, _)| table.board(chunk.outline, word))
        });
        boards.filter(|board| board.runs().is_empty())
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census")
            .field("class", &self.class())
            .field("boards", &self.boards())
            .field("by_moves", &self.by_moves())
            .finish_non_exhaustive()
    }
}

/// The bytes that a census of `class` takes.
fn memory(class: Class) -> u128 {
    let tables = class.smaller().into_iter().chain([class]);
    let tables = tables.map(|class| Table::slot_count(class) + Colorings::memory(class));
    tables.sum::<u128>() + Tally::memory(class)
}

#[cfg(test)]
mod tests {
    use super::{Census, Class, Colorings, memory, word::Packing};

    #[test]
    fn every_class_within_the_memory_limit_fits_the_numbering() {
        for class in (3..=35).flat_map(Class::with_blocks) {
            let fits = Packing::new(class).bits(class.blocks()) <= 64
                && u32::try_from(Colorings::count(class)).is_ok();
            assert!(
                fits || memory(class) > u128::from(Census::MAX_MEMORY),
                "{class}"
            );
        }
    }
}
