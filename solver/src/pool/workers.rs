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

/// A worker's end of a [`Batch`].
struct Job<Item, T> {
    items: Vec<Item>,
    results: SyncSender<T>,
    _done: SyncSender<()>,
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

struct Dispatcher<I: Iterator, T> {
    first: Option<I::Item>,
    source: Source<I>,
    batches: SyncSender<Batch<T>>,
}

impl<I: Iterator, T> Dispatcher<I, T> {
    /// The next job, unless the items or the reader are gone.
    fn take(&mut self, size: usize) -> Option<Job<I::Item, T>> {
        let items = (self.first.take()).map_or_else(|| self.source.take(size), |item| vec![item]);
        let (results, done) = (mpsc::sync_channel(items.len()), mpsc::sync_channel(0));
        let batch = Batch {
            results: results.1,
            done: done.1,
            unread: items.len(),
            finished: false,
        };
        // An empty batch tells the reader that the source has ended, and not panicked.
        self.batches.send(batch).ok()?;
        (!items.is_empty()).then_some(Job {
            items,
            results: results.0,
            _done: done.0,
        })
    }
}

pub(super) struct Workers<T> {
    /// Gone once the source has ended.
    batches: Option<Receiver<Batch<T>>>,
    current: Option<Batch<T>>,
    control: Control,
}

impl<T: Send + 'static> Workers<T> {
    pub(super) fn start<I, F>(pool: &mut Pool, first: I::Item, source: Source<I>, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let threads = pool.threads();
        let control = pool.control.child();
        let (sender, batches) = mpsc::sync_channel(QUEUED_BATCHES * threads);
        let dispatcher = Mutex::new(Dispatcher {
            first: Some(first),
            source,
            batches: sender,
        });
        let shared = Arc::new((dispatcher, work));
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

fn run<I: Iterator, T>(
    mut solver: Solver,
    dispatcher: &Mutex<Dispatcher<I, T>>,
    work: impl Fn(&mut Solver, I::Item) -> T,
) {
    let mut size = 1;
    while let Some(job) = dispatcher
        .lock()
        .ok()
        .and_then(|mut dispatcher| dispatcher.take(size))
    {
        let start = Instant::now();
        for item in job.items {
            if job.results.send(work(&mut solver, item)).is_err() {
                return;
            }
        }
        size = if start.elapsed() < BATCH_TIME {
            (2 * size).min(MAX_BATCH)
        } else {
            size.div_ceil(2)
        };
    }
}

impl<T> Workers<T> {
    /// Whether the next result is sure to come without waiting.
    pub(super) fn is_ready(&self) -> bool {
        (self.current.as_ref()).is_some_and(|batch| batch.finished && batch.unread > 0)
    }

    pub(super) fn next(&mut self) -> Option<T> {
        if self.current.as_ref().is_none_or(|batch| batch.unread == 0) {
            let batch = self.batches.as_ref()?.recv();
            self.current =
                Some(batch.expect("a worker thread panicked")).filter(|batch| batch.unread > 0);
            self.batches.take_if(|_| self.current.is_none());
        }
        self.current.as_mut().map(Batch::next)
    }
}

impl<T> Drop for Workers<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
