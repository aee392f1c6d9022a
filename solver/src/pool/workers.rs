//! Worker threads.
//!
//! A worker takes a batch of items and, under the same lock, queues a channel for its results.
//! The reader takes the channels in turn, which restores the order, and the queue's bound limits
//! how far the workers run ahead of a slow item.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Pool, source::Source};
use crate::{Control, Solver};

/// Batches are sized to take about this long, which hides the cost of handing them over.
const BATCH_TIME: Duration = Duration::from_millis(4);
const MAX_BATCH: usize = 128;
/// How many batches may wait for the reader, for each thread.
const QUEUED_BATCHES: usize = 32;
/// How long the reader waits for a whole batch before it takes the results so far.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The results of a batch. Waking the reader for each would cost more than a small puzzle does,
/// so they pile up, and `done` wakes the reader once, when the worker drops its end.
struct Batch<T> {
    results: Receiver<T>,
    done: Receiver<()>,
    unread: usize,
    finished: bool,
}

impl<T> Batch<T> {
    fn next(&mut self) -> T {
        self.unread -= 1;
        loop {
            if let Ok(result) = self.results.try_recv() {
                return result;
            }
            assert!(!self.finished, "a worker thread panicked");
            self.finished = self.done.recv_timeout(POLL_INTERVAL) != Err(RecvTimeoutError::Timeout);
        }
    }
}

/// The source, and the queue that tells the reader of each batch taken from it.
type Shared<I, T> = Mutex<(Source<I>, SyncSender<Batch<T>>)>;

pub(super) struct Workers<T> {
    /// Gone once the source has ended.
    batches: Option<Receiver<Batch<T>>>,
    current: Option<Batch<T>>,
    control: Control,
}

impl<T: Send + 'static> Workers<T> {
    pub(super) fn start<I, F>(pool: &mut Pool, source: Source<I>, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let threads = pool.threads();
        let control = pool.control.child();
        let (queue, batches) = mpsc::sync_channel(QUEUED_BATCHES * threads);
        let shared = Arc::new((Mutex::new((source, queue)), work));
        for started in 0..threads {
            let shared = Arc::clone(&shared);
            let solver = Solver::new()
                .with_memory(pool.memory / threads)
                .with_control(control.clone());
            // Never joined: a worker may be waiting for input that will not come.
            let worker = thread::Builder::new().spawn(move || run(solver, &shared.0, &shared.1));
            if let Err(error) = worker {
                assert!(started > 0, "can't start a thread: {error}");
                break;
            }
        }
        Self {
            batches: Some(batches),
            current: None,
            control,
        }
    }
}

/// Works until the items or the reader are gone.
fn run<I: Iterator, T>(
    mut solver: Solver,
    shared: &Shared<I, T>,
    work: impl Fn(&mut Solver, I::Item) -> T,
) -> Option<()> {
    let mut size: usize = 1;
    loop {
        let mut locked = shared.lock().ok()?;
        let items = locked.0.take(size);
        let unread = items.len();
        let (sender, results) = mpsc::sync_channel(unread);
        let (_unfinished, done) = mpsc::sync_channel(0);
        // An empty batch tells the reader that the source has ended, and not panicked.
        let batch = Batch {
            results,
            done,
            unread,
            finished: false,
        };
        locked.1.send(batch).ok().filter(|()| unread > 0)?;
        drop(locked);

        let start = Instant::now();
        for item in items {
            sender.send(work(&mut solver, item)).ok()?;
        }
        let is_quick = start.elapsed() < BATCH_TIME;
        size = if is_quick { 2 * size } else { size / 2 }.clamp(1, MAX_BATCH);
    }
}

impl<T> Workers<T> {
    /// The next result, and whether the one after it is sure to come without waiting.
    pub(super) fn next(&mut self) -> Option<(T, bool)> {
        if self.current.as_ref().is_none_or(|batch| batch.unread == 0) {
            let batch = self.batches.as_ref()?.recv();
            self.current =
                Some(batch.expect("a worker thread panicked")).filter(|batch| batch.unread > 0);
            self.batches.take_if(|_| self.current.is_none());
        }
        let batch = self.current.as_mut()?;
        Some((batch.next(), batch.finished && batch.unread > 0))
    }
}

impl<T> Drop for Workers<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
