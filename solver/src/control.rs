use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// A handle for watching and stopping long work. Clones refer to the same work.
///
/// ```
/// use mayan_solver::{Control, Solver, Stopped};
///
/// let control = Control::new();
/// let mut solver = Solver::new().with_control(control.clone());
/// control.cancel();
/// assert_eq!(solver.answer(&"1 1 1 0 0 1 0 0 0".parse()?), Err(Stopped::Cancelled));
/// # Ok::<(), mayan_engine::text::TextError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control {
    shared: Arc<Shared>,
    deadline: Option<Instant>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    parent: Option<Arc<Shared>>,
}

impl Control {
    /// A control that stops nothing until it is cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also stops the work given this handle once `timeout` has passed, counted from now.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        let deadline = Instant::now().checked_add(timeout);
        self.deadline = self.deadline.into_iter().chain(deadline).min();
        self
    }

    /// Asks the work to stop. It does so within milliseconds.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Says whether the work may go on.
    ///
    /// # Errors
    ///
    /// If it was cancelled, or its time is up.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.lineage().any(|shared| shared.cancelled.load(Relaxed)) {
            Err(Stopped::Cancelled)
        } else if self.deadline.is_some_and(|end| Instant::now() >= end) {
            Err(Stopped::TimedOut)
        } else {
            Ok(())
        }
    }

    /// About how many boards have been searched so far. For display only: it changes whenever the
    /// solver is tuned.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// A control for part of the work, which can be cancelled by itself.
    pub(crate) fn child(&self) -> Self {
        let shared = Shared {
            parent: Some(Arc::clone(&self.shared)),
            ..Shared::default()
        };
        Self {
            shared: Arc::new(shared),
            deadline: self.deadline,
        }
    }

    pub(crate) fn add_nodes(&self, nodes: u64) {
        for shared in self.lineage() {
            shared.nodes.fetch_add(nodes, Relaxed);
        }
    }

    fn lineage(&self) -> impl Iterator<Item = &Shared> {
        iter::successors(Some(&*self.shared), |shared| shared.parent.as_deref())
    }
}

/// Why work ended early. Its result is unknown, which is not the same as `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// [`Control::cancel`] was called.
    #[error("cancelled")]
    Cancelled,
    /// The timeout passed.
    #[error("timed out")]
    TimedOut,
}
