//! Worker threads.
//!
//! A worker takes a batch of items and, under the same lock, queues a channel for its results.
//! The reader takes the channels in turn, which restores the order, and the queue's bound limits
//! how far the workers run ahead of a slow item.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
    vec,
};

use super::{Pool, results::Source};
use crate::{Control, Solver};

/// Batches are sized to take about this long, which hides the cost of handing them over.
const BATCH_TIME: Duration = Duration::from_millis(2);
const MAX_BATCH: usize = 128;
/// How many batches may wait for the reader, for each thread.
const WINDOW: usize = 32;

pub(super) struct Crew<T> {
    batches: Receiver<Receiver<Vec<T>>>,
    current: vec::IntoIter<T>,
    ended: bool,
    control: Control,
}

/// A batch of items, and where its results go.
type Job<Item, T> = (Vec<Item>, SyncSender<Vec<T>>);

struct Intake<I: Iterator, T> {
    first: Option<I::Item>,
    source: Source<I>,
    batches: SyncSender<Receiver<Vec<T>>>,
}

impl<I: Iterator, T> Intake<I, T> {
    /// The next job, unless the reader is gone.
    fn take(&mut self, size: usize) -> Option<Job<I::Item, T>> {
        let batch = (self.first.take()).map_or_else(|| self.source.take(size), |item| vec![item]);
        let (sender, receiver) = mpsc::sync_channel(1);
        // An empty batch tells the reader that the source has ended, and not panicked.
        self.batches.send(receiver).ok()?;
        Some((batch, sender))
    }
}

impl<T: Send + 'static> Crew<T> {
    pub(super) fn start<I, F>(pool: &mut Pool, first: I::Item, source: Source<I>, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let threads = pool.threads();
        let control = pool.control.child();
        let (sender, batches) = mpsc::sync_channel(WINDOW * threads);
        let intake = Mutex::new(Intake {
            first: Some(first),
            source,
            batches: sender,
        });
        let shared = Arc::new((intake, work));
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
            batches,
            current: Vec::new().into_iter(),
            ended: false,
            control,
        }
    }
}

fn run<I: Iterator, T>(
    mut solver: Solver,
    intake: &Mutex<Intake<I, T>>,
    work: impl Fn(&mut Solver, I::Item) -> T,
) {
    let mut size = 1;
    while let Some((batch, results)) = intake.lock().ok().and_then(|mut intake| intake.take(size)) {
        let (start, ended) = (Instant::now(), batch.is_empty());
        let done = batch.into_iter().map(|item| work(&mut solver, item));
        if results.send(done.collect()).is_err() || ended {
            return;
        }
        size = if start.elapsed() < BATCH_TIME {
            (2 * size).min(MAX_BATCH)
        } else {
            size.div_ceil(2)
        };
    }
}

impl<T> Crew<T> {
    pub(super) fn ready(&self) -> usize {
        self.current.len()
    }
}

impl<T> Iterator for Crew<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if self.ready() == 0 && !self.ended {
            let batch = self.batches.recv().and_then(|results| results.recv());
            self.current = batch.expect("a worker thread panicked").into_iter();
            self.ended = self.ready() == 0;
        }
        self.current.next()
    }
}

impl<T> Drop for Crew<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
