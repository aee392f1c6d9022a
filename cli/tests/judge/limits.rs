//! Time, memory and the stack.

use serde_json::Value;

use crate::{
    common::{Sandbox, assert_has},
    reason, trial, unruly,
};

#[track_caller]
fn row(options: &str, arguments: &str, verdict: &str) -> Value {
    trial(&Sandbox::new(), options, &unruly(arguments), verdict)
}

fn figure(row: &Value, name: &str) -> f64 {
    row[name].as_f64().unwrap()
}

#[test]
fn a_hang_is_a_time_limit() {
    assert_has(
        &reason("--time-limit 0.1", "hang", "time-limit"),
        "wall clock",
    );
}

#[test]
fn time_without_a_processor_is_not_counted() {
    let row = row("--time-limit 0.5", "sleep 700", "exact");
    assert!(figure(&row, "seconds") >= 0.7, "{row}");
    assert!(figure(&row, "cpu_seconds") < 0.5, "{row}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_cpu_time_of_threads_and_children_is_counted() {
    for mode in ["spin", "spin-in-thread", "spin-in-child"] {
        let row = row("--time-limit 0.1", mode, "time-limit");
        assert_has(row["reason"].as_str().unwrap(), "0.1 s of CPU time");
        assert!(figure(&row, "cpu_seconds") > 0.1, "{row}");
    }
}

#[test]
fn memory_is_a_verdict_only_with_a_limit() {
    row(
        "--time-limit 60 --memory-limit 32",
        "touch 40",
        "memory-limit",
    );
    let within = row("--time-limit 60 --memory-limit 64", "touch 40", "exact");
    assert!(
        (40.0..64.0).contains(&figure(&within, "memory_mb")),
        "{within}"
    );
    assert_eq!(within["note"], "");
    let over = row("--time-limit 60", "touch 130", "exact");
    assert_has(over["note"].as_str().unwrap(), "more than 128 MB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_is_stopped_once_it_is_over_the_memory_limit() {
    row(
        "--time-limit 10 --memory-limit 32",
        "touch-and-hang 40",
        "memory-limit",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_only_what_the_program_itself_touches() {
    // The judge's own memory is well above this limit.
    row("--time-limit 60 --memory-limit 4", "reserve 1000", "exact");
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_grows_to_the_memory_limit() {
    row("--time-limit 60", "recurse 100", "exact");
    row("--time-limit 60 --memory-limit 200", "recurse 150", "exact");
    row(
        "--time-limit 60 --memory-limit 32",
        "recurse 100",
        "memory-limit",
    );
}
