//! The one policy on when buffered results are flushed.

use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

/// The longest that a result waits in a buffer, and the most results that do.
const FLUSH_DELAY: Duration = Duration::from_millis(50);
const FLUSH_COUNT: u64 = 128;

/// Writes each of `items` to `out`, up to the first error.
///
/// It flushes at the end, whenever `is_ready` says that the next item may have to be waited for,
/// and otherwise often enough that a reader, or a run that is killed, misses little.
pub fn drain<I: Iterator, W: Send, F, E: From<F>>(
    mut items: I,
    is_ready: fn(&I) -> bool,
    out: &mut W,
    flush: fn(&mut W) -> Result<(), F>,
    mut write: impl FnMut(&mut W, I::Item) -> Result<(), E>,
) -> Result<(), E> {
    let out = Mutex::new(out);
    let lock = || out.lock().unwrap_or_else(PoisonError::into_inner);
    let written = thread::scope(|scope| {
        // One item may take hours, so a timer thread flushes meanwhile, until its sender is dropped.
        let start_timer = || {
            let (alive, dropped) = mpsc::channel::<()>();
            let timer = thread::Builder::new().spawn_scoped(scope, move || {
                while dropped.recv_timeout(FLUSH_DELAY) == Err(mpsc::RecvTimeoutError::Timeout) {
                    // After a failure the bytes stay buffered, so a later flush reports it.
                    let _ = flush(&mut lock());
                }
            });
            timer.ok().map(|_| alive)
        };
        let (mut timer, mut count) = (None, 0);
        while let Some(item) = items.next() {
            write(&mut lock(), item)?;
            count += 1;
            if count % FLUSH_COUNT == 0
                || !is_ready(&items)
                || timer.get_or_insert_with(start_timer).is_none()
            {
                flush(&mut lock())?;
            }
        }
        Ok(())
    });
    written.and(flush(&mut lock()).map_err(E::from))
}
