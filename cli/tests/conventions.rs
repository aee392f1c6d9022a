//! What holds for every command.

mod common;

use common::{Sandbox, assert_has};

#[test]
fn help_groups_the_commands_by_job() {
    let help = Sandbox::new().stdout("--help", 0);
    let place = |part| help.find(part).unwrap_or_else(|| panic!("no {part}"));
    let order = ["Puzzles:", "Data sets:", "Contests:", "  completions "];
    assert!(order.map(place).is_sorted(), "{help}");
}

#[test]
fn bad_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.stderr("", 2), "Usage: mayan");
    assert_has(&sandbox.stderr("frobnicate", 2), "frobnicate");
    assert_has(
        &sandbox.stderr("completions bash --threads 0", 2),
        "from 1 to",
    );
}

#[test]
fn completions_cover_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().stdout(&format!("completions {shell}"), 0);
        assert_has(&script, "threads");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let mut mayan = sandbox.process("completions bash");
    let run = mayan.stdout(writer).output().unwrap();
    assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &[][..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let sandbox = Sandbox::new();
    let mut mayan = sandbox.process("completions bash");
    let run = mayan.stdout(full).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert_has(
        &String::from_utf8_lossy(&run.stderr),
        "cannot write to standard output",
    );
}
