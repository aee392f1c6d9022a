use std::{fmt, iter};

use mayan_engine::kernel::Grid;

/// A whole board and a small tag. Nothing is ever matched by hash alone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key([u64; 3]);

impl Key {
    /// The board must not be empty: that key marks a free slot.
    #[inline(always)]
    pub(crate) fn new(grid: &impl Grid, tag: u8) -> Self {
        let [a, b, c] = grid.packed();
        Self([a, b, c | u64::from(tag) << 56])
    }

    #[inline(always)]
    fn is(self, Self([a, b, c]): Self) -> bool {
        (self.0[0] ^ a) | (self.0[1] ^ b) | (self.0[2] ^ c) == 0
    }

    /// A place below `slots`.
    #[inline(always)]
    fn slot(self, slots: usize) -> usize {
        let wide = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let fold = |product: u128| (product >> 64) as u64 ^ product as u64;
        let [a, b, c] = self.0;
        let mixed = fold(wide(a ^ 0x243f_6a88_85a3_08d3, b ^ 0x1319_8a2e_0370_7344));
        let hash = (mixed ^ c).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (wide(hash, slots as u64) >> 64) as usize
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry<V> {
    key: Key,
    value: V,
}

/// A cache of facts about boards. A new fact pushes out whatever had its slot.
///
/// It starts empty and grows only when a single question crowds it, so a stream of small puzzles
/// stays in the CPU's cache.
pub(crate) struct Table<V> {
    entries: Vec<Entry<V>>,
    max_slots: usize,
    /// Facts stored since the last [`age`](Self::age).
    recent: usize,
}

impl<V: Copy + Default> Table<V> {
    const MIN_SLOTS: usize = 64;
    /// How many slots the table wants for each recent fact.
    const SLOTS_PER_FACT: usize = 3;

    pub(super) fn new(bytes: usize) -> Self {
        // While the table grows, the half-sized one before it is still there.
        let slots = bytes / size_of::<Entry<V>>() / 3 * 2;
        Self {
            entries: Vec::new(),
            max_slots: slots.max(Self::MIN_SLOTS),
            recent: 0,
        }
    }

    /// Stops counting the facts so far as a reason to grow.
    pub(super) fn age(&mut self) {
        self.recent = 0;
    }

    /// Whether the table has outgrown the CPU's nearer caches.
    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        size_of_val(&self.entries[..]) > 1 << 20
    }

    /// Starts fetching the slot of `grid`, with no tag.
    #[inline(always)]
    pub(super) fn prefetch(&self, grid: &impl Grid) {
        if let Some(entry) = self.entries.get(Key::new(grid, 0).slot(self.entries.len())) {
            grid.prefetch(entry);
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Option<V> {
        let entry = self.entries.get(key.slot(self.entries.len()))?;
        entry.key.is(key).then_some(entry.value)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: Key, value: V) {
        if self.recent >= self.entries.len() / Self::SLOTS_PER_FACT {
            self.grow();
        }
        self.recent += 1;
        self.place(Entry { key, value });
    }

    #[inline(always)]
    fn place(&mut self, entry: Entry<V>) {
        let slot = entry.key.slot(self.entries.len());
        if let Some(place) = self.entries.get_mut(slot) {
            *place = entry;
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
        let mut entries = Vec::new();
        // When the system has no more to give, go on with what there is.
        if slots == old_slots || entries.try_reserve_exact(slots).is_err() {
            self.age();
            return;
        }
        entries.resize(slots, Entry::default());
        for entry in std::mem::replace(&mut self.entries, entries) {
            if !entry.key.is(Key::default()) {
                self.place(entry);
            }
        }
    }
}

impl<V> fmt::Debug for Table<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("slots", &self.entries.len())
            .finish_non_exhaustive()
    }
}
