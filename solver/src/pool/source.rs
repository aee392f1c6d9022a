use std::collections::VecDeque;

/// The items of a [`Pool`](super::Pool), and how to tell that the next one is at hand.
pub(super) struct Source<I: Iterator> {
    /// Gone once it has ended.
    pub(super) items: Option<I>,
    pub(super) is_ready: fn(&I) -> bool,
    /// Items that were taken from `items`, and not yet handed out.
    pub(super) held: VecDeque<I::Item>,
}

impl<I: Iterator> Source<I> {
    /// Waits until it holds one item, and adds those that are ready, up to `most` in all.
    pub(super) fn fill(&mut self, most: usize) {
        while let Some(items) = &mut self.items
            && (self.held.is_empty() || self.held.len() < most && (self.is_ready)(items))
        {
            match items.next() {
                Some(item) => self.held.push_back(item),
                None => self.items = None,
            }
        }
    }

    /// The next item, and those that are ready, up to `most` in all.
    pub(super) fn take(&mut self, most: usize) -> Vec<I::Item> {
        self.fill(most);
        self.held.drain(..most.min(self.held.len())).collect()
    }
}
