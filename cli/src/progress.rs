//! The progress bar. It appears on a terminal only, and only once the work has taken a moment.

use std::{
    io::{self, IsTerminal},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use mayan_datasets::{
    io::printable,
    set::{Notice, Run},
};
use mayan_solver::{Control, Pool};

const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// The bar that is on the screen.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `write` with the bar off the screen.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match &*shown() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// A run on `pool` with a bar of `unit`s. Its other notices go to `listener`.
pub fn watched(unit: &str, pool: &Pool, listener: fn(Notice)) -> Run<'static> {
    let progress = Progress::new(unit, None, Some(pool.control()));
    Run::new()
        .with_pool(pool.clone())
        .with_listener(move |notice| match notice {
            Notice::Progress { done, total, .. } => progress.set(done, total),
            other => listener(other),
        })
}

/// Counts work as it is done; dropping it wipes the bar. Off a terminal it does and costs nothing.
pub struct Progress(Option<Live>);

struct Live {
    bar: ProgressBar,
    /// Dropped to stop the ticker.
    alive: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    /// A bar for `total` things called `unit` (a plural), or a counter if the total is unknown. It
    /// also counts the boards searched under any `control`, so that one long search moves.
    pub fn new(unit: &str, total: Option<u64>, control: Option<&Control>) -> Self {
        let control = control.cloned();
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style(total.is_some()))
            .with_prefix(unit.to_owned());
        let (alive, dropped) = mpsc::channel();
        let ticking = bar.clone();
        let ticker = thread::Builder::new().spawn(move || {
            let lasts = |wait| dropped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !lasts(DELAY) {
                return;
            }
            *shown() = Some(ticking.clone());
            ticking.set_draw_target(ProgressDrawTarget::stderr());
            while lasts(TICK) {
                if let Some(nodes) = control.as_ref().map(Control::nodes) {
                    ticking.set_message(format!("{} boards searched", HumanCount(nodes)));
                }
                ticking.tick();
            }
            ticking.finish_and_clear();
            *shown() = None;
        });
        Self(ticker.ok().map(|ticker| Live { bar, alive, ticker }))
    }

    /// Counts one more thing done.
    pub fn inc(&self) {
        self.update(|bar| bar.inc(1));
    }

    /// Sets how many things are done, and out of how many if that is known.
    pub fn set(&self, done: u64, total: Option<u64>) {
        self.update(|bar| {
            total.inspect(|&total| set_total(bar, total));
            bar.set_position(done);
        });
    }

    /// Has `count` find the total while the work goes on, if there is a bar to show it.
    pub fn find_total(&self, count: impl FnOnce() -> Option<u64> + Send + 'static) {
        self.update(|bar| {
            let bar = bar.clone();
            // Without the thread, the bar merely stays a counter.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(DELAY);
                count().inspect(|&total| set_total(&bar, total));
            });
        });
    }

    /// Shows `message` after the counts.
    pub fn set_message(&self, message: &str) {
        self.update(|bar| bar.set_message(printable(message).into_owned()));
    }

    fn update(&self, change: impl FnOnce(&ProgressBar)) {
        if let Some(live) = &self.0 {
            change(&live.bar);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Live { alive, ticker, .. }) = self.0.take() {
            drop(alive);
            // The ticker's panic has been printed already.
            let _ = ticker.join();
        }
    }
}

fn set_total(bar: &ProgressBar, total: u64) {
    if bar.length().is_none() {
        bar.set_style(style(true));
    }
    bar.set_length(total);
}

fn style(bounded: bool) -> ProgressStyle {
    let template = if bounded {
        "{bar:18.cyan/blue} {human_pos}/{human_len} {prefix}, {rate}/s, {eta} left  {wide_msg}"
    } else {
        "{spinner:.cyan} {human_pos} {prefix} in {elapsed}, {rate}/s  {wide_msg}"
    };
    let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let rate = state.per_sec();
        let _ = write!(out, "{rate:.*}", usize::from(rate < 100.0));
    };
    ProgressStyle::with_template(template)
        .expect("the templates are well formed")
        .progress_chars("=> ")
        .with_key("rate", rate)
}
