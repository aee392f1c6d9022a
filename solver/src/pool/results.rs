use super::{Pool, source::Source, workers::Workers};
use crate::Solver;

/// The results of [`Pool::map`], in order.
///
/// The lower bound of [`size_hint`](Iterator::size_hint) is 0 whenever the next result may have
/// to wait for another thread or for the source: a good moment to flush output.
#[derive(derive_more::Debug)]
pub struct Results<T> {
    /// Gives the next result, and whether the one after it is ready.
    #[debug(skip)]
    next: Box<dyn FnMut() -> Option<(T, bool)> + Send>,
    is_ready: bool,
}

impl<T: Send + 'static> Results<T> {
    /// Works on the caller's thread until two items are ready at once, and then starts the workers.
    pub(super) fn new<I, F>(mut pool: Pool, source: Source<I>, work: F) -> Self
    where
        I: Iterator<Item: Send> + Send + 'static,
        F: Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    {
        let (mut alone, mut workers) = (Some((pool.solver(), source, work)), None);
        let next = Box::new(move || {
            if let Some((solver, source, work)) = &mut alone {
                source.fill(2);
                if source.held.len() < 2 || pool.threads() == 1 {
                    let item = source.held.pop_front()?;
                    return Some((work(solver, item), !source.held.is_empty()));
                }
                let (_, source, work) = alone.take()?;
                workers = Some(Workers::start(&mut pool, source, work));
            }
            workers.as_mut()?.next()
        });
        let is_ready = false;
        Self { next, is_ready }
    }
}

impl<T> Results<T> {
    /// Whether the next result is sure to come without waiting for another thread or the source.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }
}

impl<T> Iterator for Results<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let result;
        (result, self.is_ready) = (self.next)()?;
        Some(result)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.is_ready.into(), None)
    }
}
