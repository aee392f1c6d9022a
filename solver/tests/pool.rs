//! Order, promptness and stopping.

use std::{num::NonZeroUsize, sync::mpsc, time::Duration};

use mayan_engine::Puzzle;
use mayan_solver::{Control, Pool, Solver, Stopped};

/// Far too deep to finish.
const ENDLESS: &str =
    "30 1 2 3 4 5 6 7 0 8 9 10 1 2 3 4 0 5 6 7 8 9 10 1 0 2 3 4 5 6 7 8 0 9 10 1 2 3 4 5 0";

fn pool(threads: usize) -> Pool {
    Pool::new().with_threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    for (threads, items) in [(1, 5000), (2, 0), (2, 1), (2, 2), (7, 5000)] {
        let mut results = pool(threads).map(0..items, |_, item| 2 * item);
        assert!(results.by_ref().eq((0..items).map(|item| 2 * item)));
        assert_eq!(results.next(), None);
    }
}

#[test]
fn an_endless_source_streams() {
    assert_eq!(pool(3).map(0_u64.., |_, item| item).nth(9999), Some(9999));
}

#[test]
fn no_result_waits_for_the_next_item() {
    let (sender, receiver) = mpsc::channel();
    // The first three are ready at once, which starts the threads.
    let mut results = pool(2).map_promptly((0..3).chain(receiver), |_, item| item);
    assert!(results.by_ref().take(3).eq(0..3));
    for item in 3..100 {
        sender.send(item).unwrap();
        assert_eq!(results.next(), Some(item));
    }
}

#[test]
#[should_panic(expected = "worker thread panicked")]
fn a_panic_is_not_taken_for_the_end() {
    let items = (0..1000).inspect(|&item| assert_ne!(item, 500));
    pool(2).map(items, |_, item| item).for_each(drop);
}

#[test]
fn a_timeout_is_not_an_answer() {
    let control = Control::new().with_timeout(Duration::from_millis(20));
    let mut solver = Solver::new().with_control(control);
    assert_eq!(
        solver.answer(&ENDLESS.parse().unwrap()),
        Err(Stopped::TimedOut)
    );
}

#[test]
fn dropping_the_results_cancels_the_work() {
    let (sender, receiver) = mpsc::channel();
    let puzzle: Puzzle = ENDLESS.parse().unwrap();
    let mut results = pool(2).map(0..2, move |solver, item| {
        if item == 0 {
            return;
        }
        sender.send(None).unwrap();
        sender.send(Some(solver.answer(&puzzle))).unwrap();
    });
    results.next();
    assert_eq!(receiver.recv(), Ok(None));
    drop(results);
    assert_eq!(receiver.recv(), Ok(Some(Err(Stopped::Cancelled))));
}
