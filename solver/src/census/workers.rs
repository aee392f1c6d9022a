//! Passes over a table, on several threads.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use super::table::{Chunk, Table};
use crate::{Control, Stopped};

/// A thread is worth starting for so many slots.
const SLOTS_PER_THREAD: u128 = 1 << 17;
/// A thread takes many chunks in a row, so that threads mostly work on different rows, but few
/// enough for all to end a pass at about the same time.
const BATCHES_PER_THREAD: usize = 32;

pub(super) struct Workers<'a> {
    threads: usize,
    pub(super) control: &'a Control,
    on_progress: Mutex<&'a mut (dyn FnMut(u64) + Send)>,
}

impl<'a> Workers<'a> {
    /// `on_progress` is given the units of work done since it was last called.
    pub(super) fn new(
        threads: usize,
        control: &'a Control,
        on_progress: &'a mut (dyn FnMut(u64) + Send),
    ) -> Self {
        Self {
            threads,
            control,
            on_progress: Mutex::new(on_progress),
        }
    }

    /// Reports that so many more units of work are done.
    pub(super) fn advance(&self, units: usize) {
        if units > 0 {
            self.control.add_nodes(units as u64);
            lock(&self.on_progress)(units as u64);
        }
    }

    /// Applies `work` to each chunk of `table`, and gives the results in the chunks' order.
    pub(super) fn pass<T: Clone + Default + Send>(
        &self,
        table: &Table,
        work: impl Fn(&Chunk) -> T + Sync,
    ) -> Result<Vec<T>, Stopped> {
        let useful = Table::slot_count(table.class).div_ceil(SLOTS_PER_THREAD);
        let threads = self.threads.min(useful as usize);
        let batch_len = table.chunks().div_ceil(threads * BATCHES_PER_THREAD);
        let mut results = vec![T::default(); table.chunks()];
        let batches = Mutex::new(results.chunks_mut(batch_len).enumerate());
        let next_batch = || lock(&batches).next();
        let run = || {
            while let Some((batch, results)) = next_batch() {
                for (index, result) in (batch * batch_len..).zip(results) {
                    if self.control.check().is_err() {
                        return;
                    }
                    *result = work(&table.chunk(index));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, run);
            }
            run();
        });
        // A control that has stopped a thread still says so.
        self.control.check()?;
        Ok(results)
    }
}

/// Ignores poisoning, because the end of a pass hands any thread's panic on.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
