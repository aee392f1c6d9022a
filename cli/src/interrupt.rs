//! Ctrl-C.

use std::{process, thread, time::Duration};

use mayan_solver::Control;

use crate::output;

/// The exit code that shells give a process which Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// How long interrupted work may take to put things in order.
const GRACE: Duration = Duration::from_secs(2);

/// A signal handler that calls `stop`, and ends the process if the work is slow to do so.
pub fn handler(stop: impl Fn() + Send + 'static) -> impl FnMut() + Send + 'static {
    move || {
        stop();
        thread::sleep(GRACE);
        process::exit(INTERRUPTED);
    }
}

/// Has Ctrl-C cancel the work of `control`.
pub fn cancel_on_signal(control: &Control) {
    let control = control.clone();
    // This fails where a signal is ignored, as under `nohup`. A set survives being killed, too.
    let _ = ctrlc::try_set_handler(handler(move || control.cancel()));
}

/// Ends an interrupted process with `message`.
pub fn exit(message: &str) -> ! {
    output::error(message);
    process::exit(INTERRUPTED);
}
