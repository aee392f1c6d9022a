//! Starting programs, and seeing to it that they end.

use std::{
    env,
    fs::{self, File},
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use crate::{
    UNRULY,
    common::{Sandbox, assert_has},
    reason, trial, unruly, with_program,
};

#[test]
fn a_program_that_never_reads_is_judged() {
    reason("--time-limit 60", "", "exact");
}

#[test]
fn a_flood_is_cut_off() {
    for mode in ["flood", "flood-errors", "flood-file"] {
        reason("--time-limit 60", mode, "output-limit");
    }
}

#[test]
fn a_crash_fails_even_after_the_right_answer() {
    let reason = reason("--time-limit 60", "crash", "crash");
    assert_has(&reason, "7, after saying: out of");
}

#[track_caller]
fn assert_child_has_ended(sandbox: &Sandbox) {
    assert!(sandbox.path("lock.held").exists());
    let lock = File::open(sandbox.path("lock")).unwrap();
    // A killed process may take a moment to let go. One that was left holds on for minutes.
    let freed = (0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        lock.try_lock().is_ok()
    });
    assert!(freed, "the child still runs");
}

#[test]
fn children_are_not_left_running() {
    let daemon = cfg!(any(target_os = "linux", windows)).then_some("daemon");
    for mode in daemon.into_iter().chain(["fork"]) {
        let sandbox = Sandbox::new();
        // The relative path must hold in the scratch folder.
        sandbox.write("lock", "");
        trial(
            &sandbox,
            "--time-limit 60",
            &unruly(&format!("{mode} lock")),
            "exact",
        );
        assert_child_has_ended(&sandbox);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_judge_leaves_nothing_behind() {
    assert_signal_ends_judge(Signal::INT, libc::SIG_DFL);
}

#[cfg(unix)]
#[test]
fn a_hangup_ends_the_judge_even_under_nohup() {
    assert_signal_ends_judge(Signal::HUP, libc::SIG_IGN);
}

#[cfg(unix)]
#[track_caller]
fn assert_signal_ends_judge(signal: Signal, inherited: libc::sighandler_t) {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", crate::UNSOLVABLE);
    sandbox.write("lock", "");
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut judge = sandbox.process("judge test.in --time-limit 100 --program");
    judge
        .arg(unruly("fork-and-hang lock"))
        .env("TMPDIR", sandbox.path("tmp"));
    crate::common::set_signals(&mut judge, inherited);
    let mut judge = judge.stderr(std::process::Stdio::null()).spawn().unwrap();
    while !sandbox.path("lock.held").exists() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&judge), signal).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_child_has_ended(&sandbox);
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_relative_program_is_found_and_a_missing_one_is_an_error() {
    let sandbox = Sandbox::new();
    let name = format!("我的 program{}", env::consts::EXE_SUFFIX);
    // A link, since a file that has just been written can't always be run.
    fs::hard_link(&*UNRULY, sandbox.path(&name))
        .or_else(|_| fs::copy(&*UNRULY, sandbox.path(&name)).map(drop))
        .unwrap();
    trial(&sandbox, "--time-limit 60", &name, "exact");
    trial(
        &sandbox,
        "--time-limit 60",
        &format!("\"./{name}\" x"),
        "exact",
    );
    let [_, error] = with_program(&sandbox, "judge test.in", "./nothing", 2);
    assert_has(&error, "cannot run ./nothing");
}

#[cfg(unix)]
#[test]
fn a_program_that_kills_its_process_group_only_crashes() {
    trial(
        &Sandbox::new(),
        "--time-limit 60",
        "sh -c 'kill -9 0'",
        "crash",
    );
}

#[cfg(unix)]
#[test]
fn a_full_scratch_disk_is_our_error() {
    let sandbox = Sandbox::new();
    sandbox.write("test.in", crate::UNSOLVABLE);
    // The puzzle fits in a file, and what the program writes does not.
    let line = format!(
        "judge test.in --time-limit 60 --program '{}'",
        unruly("flood-file")
    );
    let output = sandbox.with_small_disk(&line, 1, true);
    assert_eq!(output.stdout, b"");
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        "cannot write scratch files",
    );
}
