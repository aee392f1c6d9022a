/// The items of a [`Pool`](super::Pool), and how to tell that the next one is at hand.
pub(super) struct Source<I: Iterator> {
    /// Gone once it has ended.
    items: Option<I>,
    is_ready: fn(&I) -> bool,
    /// An item that was taken from `items`, and not yet handed out.
    pub(super) held: Option<I::Item>,
}

impl<I: Iterator> Source<I> {
    pub(super) fn new(items: I, is_ready: fn(&I) -> bool) -> Self {
        Self {
            items: Some(items),
            is_ready,
            held: None,
        }
    }

    /// The next item, however long that takes.
    pub(super) fn next(&mut self) -> Option<I::Item> {
        let item = self.held.take().or_else(|| self.items.as_mut()?.next());
        self.items.take_if(|_| item.is_none());
        item
    }

    /// Whether there is a next item, and it is at hand. It never waits.
    pub(super) fn has_ready(&mut self) -> bool {
        if self.items.as_ref().is_some_and(self.is_ready) {
            self.held = self.next();
        }
        self.held.is_some()
    }

    /// Waits for one item, and adds those that are ready, up to `most` in all.
    pub(super) fn take(&mut self, most: usize) -> Vec<I::Item> {
        let mut batch = Vec::from_iter(self.next());
        while batch.len() < most && self.has_ready() {
            batch.extend(self.next());
        }
        batch
    }
}
