use std::{fmt, hint::select_unpredictable, iter, mem};

use mayan_engine::kernel::Grid;

use super::key::{Key, TableKey};

/// It has no alignment of its own, so that the allocator can grow a table without copying it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Entry<K, V> {
    key: K,
    value: V,
}

/// A cache of facts about boards. A new fact pushes out whatever had its slot.
///
/// It starts empty and grows only when a single question crowds it, so a stream of small puzzles
/// stays in the CPU's cache.
pub(crate) struct Table<V, K = Key> {
    entries: Vec<Entry<K, V>>,
    max_slots: usize,
    /// Keys added since the last [`age`](Self::age).
    recent: usize,
}

impl<V: Copy + Default, K: TableKey> Table<V, K> {
    const MIN_SLOTS: usize = 64;
    /// How many slots the table wants for each recent key.
    const SLOTS_PER_KEY: usize = 2;

    pub(super) fn new(bytes: usize) -> Self {
        // While the table grows, the half-sized one before it may still be there.
        let slots = bytes / size_of::<Entry<K, V>>() / 3 * 2;
        Self {
            entries: Vec::new(),
            max_slots: slots.max(Self::MIN_SLOTS),
            recent: 0,
        }
    }

    /// Stops counting the keys so far as a reason to grow.
    pub(super) fn age(&mut self) {
        self.recent = 0;
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.entries.len() as u128) >> 64) as usize
    }

    /// Starts fetching the slot for `hash`, by the means of `grid`'s CPU.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64, grid: &impl Grid) {
        if let Some(entry) = self.entries.get(self.slot(hash)) {
            // An entry may span two cache lines.
            grid.prefetch(&entry.key);
            grid.prefetch(&entry.value);
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: K) -> Option<V> {
        let entry = self.entries.get(self.slot(key.hash()))?;
        entry.key.is(key).then_some(entry.value)
    }

    /// [`get`](Self::get) for a key whose hash is at hand, with no branch on the outcome.
    #[inline(always)]
    pub(super) fn get_or_default(&self, key: K, hash: u64) -> V {
        match self.entries.get(self.slot(hash)) {
            Some(entry) => select_unpredictable(entry.key.is(key), entry.value, V::default()),
            None => V::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) {
        self.insert_hashed(key, key.hash(), value);
    }

    /// [`insert`](Self::insert) for a key whose hash is at hand.
    #[inline(always)]
    pub(super) fn insert_hashed(&mut self, key: K, hash: u64, value: V) {
        if self.recent * Self::SLOTS_PER_KEY >= self.entries.len() {
            self.grow();
        }
        let slot = self.slot(hash);
        if let Some(entry) = self.entries.get_mut(slot) {
            self.recent += usize::from(!entry.key.is(key));
            (entry.key, entry.value) = (key, value);
        }
    }

    /// Moves to the next of the sizes `max_slots`, `max_slots / 2`, `max_slots / 4`, ...
    #[cold]
    fn grow(&mut self) {
        let old_slots = self.entries.len();
        let slots = iter::successors(Some(self.max_slots), |slots| Some(slots / 2))
            .take_while(|&slots| slots > old_slots && slots >= Self::MIN_SLOTS)
            .last()
            .unwrap_or(old_slots);
        // When the system has no more to give, go on with what there is.
        if slots == old_slots || self.entries.try_reserve_exact(slots - old_slots).is_err() {
            self.age();
            return;
        }
        self.entries.resize(slots, Entry::default());
        // Slots are in the order of the hashes, so entries only move up, past those yet to move.
        for old_slot in (0..old_slots).rev() {
            let entry = mem::take(&mut self.entries[old_slot]);
            let is_free = entry.key.is(K::default());
            let slot = select_unpredictable(is_free, old_slot, self.slot(entry.key.hash()));
            self.entries[slot] = entry;
        }
    }
}

impl<V, K> fmt::Debug for Table<V, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("slots", &self.entries.len())
            .finish_non_exhaustive()
    }
}
