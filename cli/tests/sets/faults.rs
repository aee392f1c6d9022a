//! Real processes that are interrupted, killed, or run out of disk.

use std::{
    fs,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use crate::common::{EXAMPLE, Sandbox, assert_has, set_signals};

const STAGE: &str = ".set.mayan-partial";
const ROWS: &str = "generate --steps 1-4 --count 2000 --seed s --format jsonl --splits a=3,b=1";

/// Starts `line`, and waits until it has more than `lines` puzzles on its stage.
fn start(sandbox: &Sandbox, line: &str, lines: usize) -> Child {
    let ledger = sandbox.path(STAGE).join("candidates.txt");
    start_until(sandbox, line, || {
        fs::read_to_string(&ledger).is_ok_and(|text| text.lines().count() > lines)
    })
}

fn start_until(sandbox: &Sandbox, line: &str, is_ready: impl Fn() -> bool) -> Child {
    let mut command = sandbox.process(line);
    set_signals(&mut command, libc::SIG_DFL);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    while !is_ready() {
        assert!(
            child.try_wait().unwrap().is_none(),
            "the run ended too soon"
        );
        thread::sleep(Duration::from_millis(2));
    }
    child
}

/// Sends Ctrl-C to `child`, which must stop its work and say so.
#[track_caller]
fn interrupt(child: Child) {
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130), "{output:?}");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_has(&errors, "interrupted; no set was written");
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None, "the run ended too soon");
}

/// Finishes the set with `line`, and gives the number of puzzles that were not made again.
fn finish(sandbox: &Sandbox, line: &str) -> usize {
    let notes = sandbox.stderr(line, 0);
    assert_eq!(sandbox.files("set"), sandbox.files("whole"));
    assert_eq!(sandbox.names("."), ["set", "whole"]);
    let kept = notes.split_once("resuming after ").expect(&notes).1;
    kept.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn ctrl_c_and_kill_leave_the_earlier_set_and_resume_to_the_same_bytes() {
    let sandbox = Sandbox::new();
    let generate = "generate --steps 4-5 --count 4000 --seed s --format jsonl";
    sandbox.stdout(&format!("{generate} --out whole"), 0);
    sandbox.stdout("generate --count 3 --seed earlier --out set", 0);
    let earlier = sandbox.files("set");

    let line = format!("{generate} --threads 1 --out set --force --resume");
    for (stop, lines) in [(interrupt as fn(Child), 0), (kill, 1200)] {
        stop(start(&sandbox, &line, lines));
        assert_eq!(sandbox.files("set"), earlier);
        sandbox.stderr(&format!("verify {STAGE}/new"), 2);
    }
    assert!(finish(&sandbox, "generate --resume --out set") > 1000);
    assert_has(&sandbox.stderr(&line, 0), "finished already");
}

#[test]
fn ctrl_c_stops_a_contest_and_leaves_no_files() {
    let sandbox = Sandbox::new();
    let plan = "[[group]]\ncount = 100\nscore = 100\nsteps = 20\n";
    sandbox.write("slow.toml", plan);
    let line = "contest --plan slow.toml --seed s --timeout 60 --out set";
    interrupt(start_until(&sandbox, line, || sandbox.path(STAGE).exists()));
    assert_eq!(sandbox.names("."), ["slow.toml"]);
}

#[test]
fn a_second_run_on_the_same_folder_is_refused() {
    let sandbox = Sandbox::new();
    let first = start(
        &sandbox,
        "generate --count 900000 --seed s --format jsonl --out set",
        0,
    );
    let second = sandbox.mayan("generate --out ./set/ --force").output();
    kill(first);
    assert_has(
        &String::from_utf8_lossy(&second.unwrap().stderr),
        "another run",
    );

    assert_has(
        &sandbox.stderr("generate --out set --count 2 --resume", 2),
        "--count 900000",
    );
    assert_has(
        &sandbox.stderr("generate --seed s --out set --force", 0),
        "dropping an interrupted run",
    );
    sandbox.stdout("verify set --regenerate", 0);
}

#[test]
fn a_full_disk_or_a_kill_within_a_row_loses_little() {
    for (options, survives) in [("", true), ("--algorithm 2", false), ("--shard 1/2", false)] {
        let sandbox = Sandbox::new();
        sandbox.stdout(&format!("{ROWS} {options} --out whole"), 0);
        let line = format!("{ROWS} {options} --out set --resume");
        for blocks in [3, 150] {
            let output = sandbox.with_small_disk(&line, blocks, survives);
            assert_eq!(
                survives,
                String::from_utf8_lossy(&output.stderr).contains("cannot write")
            );
            assert!(!sandbox.path("set").exists());
        }
        assert!(finish(&sandbox, &line) >= 128);
    }
}

#[test]
fn contest_files_are_resumed_up_to_the_first_that_is_cut_short() {
    let sandbox = Sandbox::new();
    let generate = "generate --steps 3 --count 100 --seed s";
    sandbox.stdout(&format!("{generate} --out whole"), 0);
    // Only the manifest is too large.
    sandbox.with_small_disk(&format!("{generate} --out set"), 8, true);
    sandbox.edit(&format!("{STAGE}/new/mayan61.out"), |text| {
        text.split_inclusive('\n').take(2).collect()
    });
    assert_eq!(finish(&sandbox, &format!("{generate} --out set")), 60);
}

#[test]
fn the_same_line_goes_on_with_its_seed_and_no_other_drops_the_work() {
    let sandbox = Sandbox::new();
    sandbox.write("p.in", EXAMPLE);
    let line = "generate --steps 2 --count 1000 --format jsonl --out set";
    let first = sandbox.with_small_disk(line, 150, true);
    let work = sandbox.tree(STAGE);
    for other in [
        "generate --steps 2 --count 999 --format jsonl --out set",
        "generate --steps 2 --count 1000 --format jsonl --seed s --out set",
        "generate --out set",
        "contest --seed s --out set",
        "select p.in --out set",
        "show p.in --svg set",
    ] {
        assert_has(&sandbox.stderr(other, 2), "interrupted run");
        assert_eq!(sandbox.tree(STAGE), work, "{other}");
    }
    fs::remove_file(sandbox.path("p.in")).unwrap();

    let first = String::from_utf8(first.stderr).unwrap();
    let seed = first.lines().find_map(|line| line.strip_prefix("seed: "));
    let whole = line.replace("--out set", "--out whole --seed ");
    sandbox.stdout(&(whole + seed.unwrap()), 0);
    assert!(finish(&sandbox, line) >= 128);
}

#[test]
fn damaged_work_is_made_again() {
    let rows = "generate --steps 3 --count 1000 --seed s --format jsonl";
    let files = "generate --steps 3 --count 100 --seed s";
    // Each file gets another digit after the text, on the line of this number.
    for (generate, blocks, file, line, text) in [
        (rows, 150, "new/puzzles.jsonl", 20, r#""answer":""#),
        (rows, 150, "new/puzzles.jsonl", 20, r#""solutions":"#),
        (rows, 150, "new/puzzles.jsonl", 20, r#""columns":[["#),
        (rows, 150, "candidates.txt", 20, ""),
        (rows, 150, "checksums.txt", 20, ""),
        (files, 8, "new/mayan20.out", 1, ""),
        (files, 8, "new/mayan20.in", 2, ""),
    ] {
        let sandbox = Sandbox::new();
        sandbox.stdout(&format!("{generate} --out whole"), 0);
        sandbox.with_small_disk(&format!("{generate} --out set"), blocks, true);
        sandbox.edit(&format!("{STAGE}/{file}"), |whole| {
            let start: usize = whole
                .split_inclusive('\n')
                .take(line - 1)
                .map(str::len)
                .sum();
            let at = start + whole[start..].find(text).unwrap() + text.len();
            let digit = if whole[at..].starts_with('2') { 3 } else { 2 };
            format!("{}{digit}{}", &whole[..at], &whole[at + 1..])
        });
        assert_eq!(
            finish(&sandbox, "generate --resume --out set"),
            19,
            "{file}"
        );
    }
}

#[test]
fn a_damaged_record_of_the_options_is_named() {
    let sandbox = Sandbox::new();
    sandbox.with_small_disk(&format!("{ROWS} --out set"), 150, true);
    sandbox.edit(&format!("{STAGE}/intent.json"), |text| text[1..].into());
    let error = sandbox.stderr("generate --resume --out set", 2);
    assert_has(&error, "options can't be read");
    sandbox.stdout("generate --out set --force", 0);
}
