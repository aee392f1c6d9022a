//! A byte for each numbered board, shared between threads.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use mayan_engine::kernel::bits;

/// What is known of a board: the moves that it needs in seven bits, and whether it has a run.
///
/// A board with a run is one in the middle of a move. It needs the moves that are left once
/// everything has vanished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u8);

impl Slot {
    const RUN_FLAG: u8 = 0x80;
    /// A board at rest for which no solution has been found. In the end, it has none.
    pub(super) const UNSOLVED: Self = Self(0x7f);
    /// A board with a run that leads to no solution. Also fills the slots that number no board.
    pub(super) const DEAD_END: Self = Self::UNSOLVED.with_run();

    pub(super) fn solved(moves: usize) -> Self {
        assert!(moves < Self::UNSOLVED.0.into(), "{moves} moves fit no slot");
        Self(moves as u8)
    }

    pub(super) const fn with_run(self) -> Self {
        Self(self.0 | Self::RUN_FLAG)
    }

    pub(super) fn moves(self) -> Option<usize> {
        let moves = self.0 & !Self::RUN_FLAG;
        (moves != Self::UNSOLVED.0).then_some(moves.into())
    }
}

/// Slots in groups of eight, so that a search for some of them looks at eight at once.
///
/// Relaxed access is enough. Within a pass, threads that write the same slot write the same value,
/// and the threads are joined between passes.
pub(super) struct Slots(Vec<AtomicU64>);

impl Slots {
    pub(super) const GROUP: usize = 8;
    /// The lowest bit of each slot of a group.
    const ONES: u64 = u64::MAX / 0xff;
    const RUN_FLAGS: u64 = Self::ONES * Slot::RUN_FLAG as u64;

    /// Room for `len` slots, if the system grants it. There is no slot yet.
    pub(super) fn reserve(len: usize) -> Option<Self> {
        let mut groups = Vec::new();
        groups.try_reserve_exact(len / Self::GROUP).ok()?;
        Some(Self(groups))
    }

    /// Adds slots up to `len`.
    pub(super) fn grow(&mut self, len: usize) {
        self.0.resize_with(len / Self::GROUP, AtomicU64::default);
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Slot {
        Slot((self.0[index / Self::GROUP].load(Relaxed) >> (index % Self::GROUP * 8)) as u8)
    }

    /// Sets the group that begins at `start`.
    #[inline(always)]
    pub(super) fn set_group(&self, start: usize, slots: [Slot; Self::GROUP]) {
        let group = u64::from_le_bytes(slots.map(|slot| slot.0));
        self.0[start / Self::GROUP].store(group, Relaxed);
    }

    /// Sets a slot to `solved` if it is unsolved.
    #[inline(always)]
    pub(super) fn solve(&self, index: usize, solved: Slot) {
        if self.get(index) == Slot::UNSOLVED {
            // An unsolved slot has all seven bits set, so clearing some gives any number.
            let cleared = u64::from(!solved.0) << (index % Self::GROUP * 8);
            self.0[index / Self::GROUP].fetch_and(!cleared, Relaxed);
        }
    }

    /// The boards in `range`, which is whole groups, that need so many moves: for each its offset
    /// in the range, and whether it is at rest.
    #[inline(always)]
    pub(super) fn needing(
        &self,
        moves: usize,
        range: Range<usize>,
    ) -> impl Iterator<Item = (usize, bool)> {
        let wanted = Self::ONES * u64::from(Slot::solved(moves).0);
        let groups = &self.0[range.start / Self::GROUP..range.end / Self::GROUP];
        groups.iter().enumerate().flat_map(move |(index, group)| {
            let group = group.load(Relaxed);
            // Subtracting 1 borrows a slot's top bit only if the seven below it are zero.
            let equal = !((group ^ wanted | Self::RUN_FLAGS) - Self::ONES) & Self::RUN_FLAGS;
            bits(equal).map(move |bit| {
                let offset = index * Self::GROUP + bit as usize / 8;
                (offset, group >> bit & 1 == 0)
            })
        })
    }
}
