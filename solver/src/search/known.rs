//! What the search has proved about boards.

use std::mem;

use mayan_engine::kernel::Grid;

use super::{
    Key, Table,
    batch::{BATCH, Batch, members},
    key::{ColorCodes, SmallKey, TableKey},
};

/// What is known of the length of a board's shortest solution.
#[derive(Clone, Copy, Debug)]
#[repr(align(2))]
pub(super) struct Bounds {
    above: u8,
    at_most: u8,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            above: 0,
            at_most: u8::MAX,
        }
    }
}

/// The bounds of boards, in a table for each kind of key.
#[derive(Debug)]
pub(super) struct Known {
    pub(super) any: Table<Bounds>,
    pub(super) small: Table<Bounds, SmallKey>,
}

impl Known {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            any: Table::new(bytes / 3 * 2),
            small: Table::new(bytes / 3),
        }
    }
}

/// A way to key all the boards of one search, and the table for those keys.
pub(super) trait Keys {
    type Key: TableKey;

    fn key(&self, grid: &impl Grid) -> Self::Key;

    fn table(known: &mut Known) -> &mut Table<Bounds, Self::Key>;
}

/// The keys that fit any board.
pub(super) struct AnyBoard;

impl Keys for AnyBoard {
    type Key = Key;

    #[inline(always)]
    fn key(&self, grid: &impl Grid) -> Key {
        Key::new(grid, 0)
    }

    fn table(known: &mut Known) -> &mut Table<Bounds> {
        &mut known.any
    }
}

impl Keys for ColorCodes {
    type Key = SmallKey;

    #[inline(always)]
    fn key(&self, grid: &impl Grid) -> SmallKey {
        SmallKey::new(grid, self)
    }

    fn table(known: &mut Known) -> &mut Table<Bounds, SmallKey> {
        &mut known.small
    }
}

/// The keys and the bounds of the boards of a batch.
pub(super) struct Lookups<K: Keys> {
    keys: [K::Key; BATCH],
    hashes: [u64; BATCH],
    bounds: [Bounds; BATCH],
}

impl<K: Keys> Lookups<K> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            keys: [K::Key::default(); BATCH],
            hashes: [0; BATCH],
            bounds: [Bounds::default(); BATCH],
        }
    }

    /// Looks up the open boards, and returns one that `moves` moves are known to clear, if any.
    /// Otherwise it closes those known to need more, and most that have the key of one before them.
    #[inline(always)]
    pub(super) fn sift<G: Grid>(
        &mut self,
        known: &mut Known,
        keys: &K,
        batch: &mut Batch<G>,
        moves: u8,
    ) -> Option<usize> {
        let table = K::table(known);
        for board in members(batch.open) {
            let grid = &batch.nodes[board].grid;
            let key = keys.key(grid);
            (self.keys[board], self.hashes[board]) = (key, key.hash());
            table.prefetch(key.hash(), grid);
        }

        let mut open = 0;
        // By the top byte of a hash, the last board that had it.
        let mut last = [u8::MAX; 256];
        for board in members(batch.open) {
            let (key, hash) = (self.keys[board], self.hashes[board]);
            let bounds = table.get_or_default(key, hash);
            if moves >= bounds.at_most {
                return Some(board);
            }
            self.bounds[board] = bounds;
            let twin = usize::from(mem::replace(&mut last[(hash >> 56) as usize], board as u8));
            let repeated = (twin < board) & key.is(self.keys[twin % BATCH]);
            open |= (u64::from(moves > bounds.above) & u64::from(!repeated)) << board;
        }
        batch.open = open;
        None
    }

    /// Notes that `moves` moves can't clear any of `boards`.
    #[inline(always)]
    pub(super) fn store_failures(&self, known: &mut Known, boards: u64, moves: u8) {
        for board in members(boards) {
            let bounds = Bounds {
                above: moves,
                ..self.bounds[board]
            };
            K::table(known).insert_hashed(self.keys[board], self.hashes[board], bounds);
        }
    }

    /// Notes that `moves` moves can clear `board`.
    pub(super) fn store_success(&self, known: &mut Known, board: usize, moves: u8) {
        let bounds = Bounds {
            at_most: moves,
            ..self.bounds[board]
        };
        K::table(known).insert(self.keys[board], bounds);
    }
}
