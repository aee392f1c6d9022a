use super::{Pool, source::Source, workers::Workers};
use crate::Solver;

/// The results of [`Pool::map`], in order.
///
/// The lower bound of [`size_hint`](Iterator::size_hint) is 0 whenever the next result may have
/// to wait for another thread or for the source: a good moment to flush output.
#[derive(derive_more::Debug)]
pub struct Results<T>(#[debug(skip)] Box<dyn Supply<T> + Send>);

trait Supply<T> {
    fn next(&mut self) -> Option<T>;
    fn is_ready(&self) -> bool;
}

impl<T: Send + 'static> Results<T> {
    pub(super) fn new<I, F>(pool: &Pool, source: Source<I>, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        Self(Box::new(Mapping {
            pool: pool.clone(),
            alone: Some((pool.solver(), source, work)),
            workers: None,
        }))
    }
}

impl<T> Results<T> {
    /// Whether the next result is sure to come without waiting for another thread or the source.
    pub fn is_ready(&self) -> bool {
        self.0.is_ready()
    }
}

impl<T> Iterator for Results<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.is_ready().into(), None)
    }
}

/// Works on the caller's thread until two items are ready at once, and then starts the workers.
struct Mapping<I: Iterator, F, T> {
    pool: Pool,
    alone: Option<(Solver, Source<I>, F)>,
    workers: Option<Workers<T>>,
}

impl<I, F, T> Supply<T> for Mapping<I, F, T>
where
    I: Iterator<Item: Send> + Send + 'static,
    T: Send + 'static,
    F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
{
    fn next(&mut self) -> Option<T> {
        if let Some((solver, source, work)) = &mut self.alone {
            let item = source.next()?;
            if !source.has_ready() || self.pool.threads() == 1 {
                return Some(work(solver, item));
            }
            let (_, source, work) = self.alone.take()?;
            self.workers = Some(Workers::start(&mut self.pool, item, source, work));
        }
        self.workers.as_mut()?.next()
    }

    fn is_ready(&self) -> bool {
        match &self.alone {
            Some((_, source, _)) => source.held.is_some(),
            None => self.workers.as_ref().is_some_and(Workers::is_ready),
        }
    }
}
