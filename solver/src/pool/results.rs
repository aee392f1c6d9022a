use std::{
    fmt,
    iter::{Fuse, Peekable},
};

use super::{Pool, crew::Crew};
use crate::Solver;

/// The results of [`Pool::map`], in order.
///
/// The lower bound of [`size_hint`](Iterator::size_hint) is 0 whenever the next result may have
/// to wait for another thread or for the source: a good moment to flush output.
pub struct Results<T>(Box<dyn Iterator<Item = T> + Send>);

impl<T: Send + 'static> Results<T> {
    pub(super) fn new<I, F>(pool: &Pool, items: I, supply: Supply, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let source = Source {
            items: items.fuse().peekable(),
            supply,
        };
        Self(Box::new(Mapping {
            pool: pool.clone(),
            alone: Some((pool.solver(), source, work)),
            crew: None,
        }))
    }
}

impl<T> Iterator for Results<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> fmt::Debug for Results<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Results").finish_non_exhaustive()
    }
}

/// Whether asking for an item may wait indefinitely.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Supply {
    Steady,
    Halting,
}

pub(super) struct Source<I: Iterator> {
    items: Peekable<Fuse<I>>,
    supply: Supply,
}

impl<I: Iterator> Source<I> {
    /// Waits for one item, and adds those that are ready, up to `most` in all.
    pub(super) fn take(&mut self, most: usize) -> Vec<I::Item> {
        let mut batch = Vec::from_iter(self.items.next());
        while batch.len() < most && self.has_ready() {
            batch.extend(self.items.next());
        }
        batch
    }

    fn has_ready(&mut self) -> bool {
        (self.supply == Supply::Steady || self.items.size_hint().0 > 0)
            && self.items.peek().is_some()
    }
}

/// Works on the caller's thread until two items are ready at once, and then hands over to a crew.
struct Mapping<I: Iterator, F, T> {
    pool: Pool,
    alone: Option<(Solver, Source<I>, F)>,
    crew: Option<Crew<T>>,
}

impl<I, F, T> Iterator for Mapping<I, F, T>
where
    I: Iterator<Item: Send> + Send + 'static,
    T: Send + 'static,
    F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
{
    type Item = T;

    fn next(&mut self) -> Option<T> {
        if let Some((solver, source, work)) = &mut self.alone {
            let item = source.items.next()?;
            if !source.has_ready() || self.pool.threads() == 1 {
                return Some(work(solver, item));
            }
            let (_, source, work) = self.alone.take()?;
            self.crew = Some(Crew::start(&mut self.pool, item, source, work));
        }
        self.crew.as_mut()?.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let ready = match (&self.alone, &self.crew) {
            (Some((_, source, _)), _) => source.items.size_hint().0,
            (_, crew) => crew.as_ref().map_or(0, Crew::ready),
        };
        (ready, None)
    }
}
