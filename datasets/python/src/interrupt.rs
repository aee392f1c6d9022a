//! Long work without the interpreter's lock, which Ctrl-C still stops.
//!
//! Python only notices a signal on its main thread, with the lock held. So that thread waits for
//! another, and looks for signals in between.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use mayan_solver::{Control, Solver, Stopped};
use pyo3::{exceptions::PyRuntimeError, prelude::*};

/// The longest time between two looks for a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The result of `work`, which must stop when its control says so, and may be run twice.
pub fn run<T: Send>(
    py: Python<'_>,
    work: impl Fn(Control) -> Result<T, Stopped> + Sync,
) -> PyResult<T> {
    py.detach(|| {
        // Most calls take less time than starting a thread does.
        if let Ok(result) = work(Control::new().with_timeout(POLL_INTERVAL)) {
            return Ok(result);
        }
        let (control, (sender, receiver)) = (Control::new(), mpsc::channel());
        thread::scope(|scope| {
            let (work, own) = (&work, control.clone());
            thread::Builder::new().spawn_scoped(scope, move || sender.send(work(own)).is_ok())?;
            let result = receive(&receiver, &control)?.and_then(Result::ok);
            result.ok_or_else(|| PyRuntimeError::new_err("the search ended without a result"))
        })
    })
}

/// [`run`] for a question to a solver.
pub fn ask<T: Send>(
    py: Python<'_>,
    question: impl Fn(&mut Solver) -> Result<T, Stopped> + Sync,
) -> PyResult<T> {
    run(py, |control| {
        question(&mut Solver::new().with_control(control))
    })
}

/// The next message, unless the sender has gone. If a signal's handler raises an exception first,
/// `control` is cancelled. Call it without the interpreter's lock.
pub fn receive<T>(receiver: &Receiver<T>, control: &Control) -> PyResult<Option<T>> {
    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {
                // There is no interpreter to attach to once the program is ending.
                #[expect(
                    clippy::redundant_closure_for_method_calls,
                    reason = "for any lifetime"
                )]
                let signals = Python::try_attach(|py| py.check_signals());
                signals.transpose().inspect_err(|_| control.cancel())?;
            }
        }
    }
}
