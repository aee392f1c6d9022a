use std::hint::select_unpredictable;

use super::batch::BATCH;

/// Moves on the boards of a batch, each as the place of a board and a pair. They come out board by
/// board, lowest pair first, with no branch on how many a board has.
#[derive(Clone, Copy)]
pub(super) struct MoveList<'a> {
    /// The boards that have moves, from the current one on: the place in the high half, and the
    /// pairs in the low half.
    entries: &'a [u64],
    /// The first entry without the pairs that have come out. It has no pairs if none has yet.
    rest: u64,
}

impl<'a> MoveList<'a> {
    /// The moves `pairs(board)` on each of `boards`, kept in `buffer`.
    #[inline(always)]
    pub(super) fn new(
        buffer: &'a mut [u64; BATCH],
        boards: impl Iterator<Item = usize>,
        mut pairs: impl FnMut(usize) -> u32,
    ) -> Self {
        let mut len = 0;
        for board in boards {
            let pairs = pairs(board);
            buffer[len % BATCH] = (board as u64) << 32 | u64::from(pairs);
            len += usize::from(pairs != 0);
        }
        Self {
            entries: &buffer[..len],
            rest: 0,
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(usize, u32)> {
        let entry = select_unpredictable(self.rest as u32 == 0, *self.entries.first()?, self.rest);
        self.rest = entry & (entry - 1);
        self.entries = &self.entries[usize::from(self.rest as u32 == 0)..];
        Some(((entry >> 32) as usize % BATCH, entry.trailing_zeros() % 32))
    }
}
