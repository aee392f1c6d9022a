use mayan_solver::Pool;

/// How work on a set is done and watched. None of it changes a byte of the result.
#[derive(derive_more::Debug)]
pub struct Run<'a> {
    pub(crate) pool: Pool,
    pub(super) effort: u32,
    #[debug(skip)]
    listener: Box<dyn FnMut(Notice) + 'a>,
}

/// What a [`Run`] tells its listener.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// One more puzzle is done. The count starts again with each pass over the puzzles.
    #[non_exhaustive]
    Progress {
        /// How many are done.
        done: u64,
        /// How many there are, if that is known.
        total: Option<u64>,
    },
    /// So many puzzles were taken over from an interrupted run.
    Resumed(u64),
    /// The work of an interrupted run with other settings was dropped.
    Restarted,
    /// The set that was to be resumed is finished already.
    FinishedAlready,
    /// The run has failed, and its work so far is kept for resuming.
    Kept,
    /// So many puzzles were passed over as repeats, mirrored and recolored ones included.
    Repeats(u64),
    /// The work of an interrupted run fails its checks from the puzzle of this number on, and that
    /// part is made again.
    Damaged(u64),
}

impl Default for Run<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Run<'a> {
    /// On all cores, unwatched.
    pub fn new() -> Self {
        Self {
            pool: Pool::new(),
            effort: 1,
            listener: Box::new(drop),
        }
    }

    /// Takes threads, memory, timeout and cancellation from `pool`.
    #[must_use]
    pub fn with_pool(mut self, pool: Pool) -> Self {
        self.pool = pool;
        self
    }

    /// Multiplies how long the generator tries before it gives up.
    #[must_use]
    pub fn with_effort(mut self, effort: u32) -> Self {
        self.effort = effort;
        self
    }

    /// Calls `listener` as the work goes on, on the caller's thread.
    #[must_use]
    pub fn with_listener(mut self, listener: impl FnMut(Notice) + 'a) -> Self {
        self.listener = Box::new(listener);
        self
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        (self.listener)(notice);
    }

    pub(crate) fn progress(&mut self, done: u64, total: impl Into<Option<u64>>) {
        let total = total.into();
        self.tell(Notice::Progress { done, total });
    }
}
