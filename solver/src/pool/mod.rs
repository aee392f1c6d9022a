//! Many puzzles on many threads, with the results in order.

mod results;
mod source;
mod workers;

use std::{collections::VecDeque, num::NonZeroUsize, thread};

pub use results::Results;
use source::Source;

use crate::{Control, Solver};

/// Settings for work on many items: threads, memory and a [`Control`].
///
/// ```
/// use mayan_engine::text::Reader;
/// use mayan_solver::Pool;
///
/// let puzzles = Reader::new(&b"1 1 1 0 0 1 0 1 0 0\n1 1 0 0 0 0 0"[..]).map(Result::unwrap);
/// let answers = Pool::new().map(puzzles, |solver, puzzle| solver.answer(&puzzle).unwrap());
/// assert_eq!(answers.map(String::from).collect::<String>(), "0 0 1\n-1\n");
/// ```
#[derive(Clone, Debug)]
pub struct Pool {
    threads: Option<NonZeroUsize>,
    memory: usize,
    control: Control,
}

impl Default for Pool {
    fn default() -> Self {
        Self::new()
    }
}

impl Pool {
    /// All cores, sharing 1,024 MB.
    pub fn new() -> Self {
        Self {
            threads: None,
            memory: Solver::DEFAULT_MEMORY,
            control: Control::new(),
        }
    }

    /// Works on so many threads.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Limits the tables of all the solvers together to `bytes`.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Gives `control` to the solvers.
    #[must_use]
    pub fn with_control(mut self, control: Control) -> Self {
        self.control = control;
        self
    }

    /// The control that the solvers answer to.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// One solver with all of the pool's memory, for work on the caller's thread.
    pub fn solver(&self) -> Solver {
        Solver::new()
            .with_memory(self.memory)
            .with_control(self.control.clone())
    }

    /// Applies `work` to each item, and yields the results in the items' order.
    ///
    /// Only a bounded number of items are under way at once. Dropping the results cancels them.
    pub fn map<I, T, F>(&self, items: I, work: F) -> Results<T>
    where
        I: Iterator<Item: Send> + Send + 'static,
        T: Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        self.map_when_ready(items, |_| true, work)
    }

    /// [`map_when_ready`](Self::map_when_ready), with the lower bound of the source's
    /// [`size_hint`](Iterator::size_hint) taken as the number of items that are ready.
    pub fn map_promptly<I, T, F>(&self, items: I, work: F) -> Results<T>
    where
        I: Iterator<Item: Send> + Send + 'static,
        T: Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        self.map_when_ready(items, |items| items.size_hint().0 > 0, work)
    }

    /// [`map`](Self::map) for a source that may wait, such as a person typing.
    ///
    /// No result is held back for an item that has yet to come: `is_ready` says whether the source
    /// can give its next item, or its end, without waiting.
    pub fn map_when_ready<I, T, F>(&self, items: I, is_ready: fn(&I) -> bool, work: F) -> Results<T>
    where
        I: Iterator<Item: Send> + Send + 'static,
        T: Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let (items, held) = (Some(items), VecDeque::new());
        let source = Source {
            items,
            is_ready,
            held,
        };
        Results::new(self.clone(), source, work)
    }

    /// The bytes that all tables together may take.
    pub(crate) fn memory(&self) -> usize {
        self.memory
    }

    /// The number of threads. Counting cores reads files, so it is done only when first needed.
    pub(crate) fn threads(&mut self) -> usize {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.get_or_insert_with(cores).get()
    }
}
