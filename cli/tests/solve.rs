//! `mayan solve`, as a contest solution and as a tool.

mod common;

use std::{
    io::{Read, Write},
    process::{Child, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use common::{EXAMPLE, EXAMPLE_ANSWER, HOPELESS, Sandbox, assert_has, json_rows};

/// One move can clear it, so the answer spends the other on a swap of equal colors.
const LOOSE: &str = "2\n1 0\n1 0\n0\n1 0\n0\n";
const UNSOLVABLE: &str = "1\n1 0\n0\n1 0\n0\n1 0\n";

const HANG: Duration = Duration::from_mins(1);

fn start(sandbox: &Sandbox, line: &str) -> Child {
    let mut mayan = sandbox.process(line);
    #[cfg(unix)]
    common::set_signals(&mut mayan, libc::SIG_DFL);
    mayan.stdin(Stdio::piped()).stdout(Stdio::piped());
    mayan.stderr(Stdio::null()).spawn().unwrap()
}

/// Waits for exactly `text` from a running process. One that hangs is killed, and fails the test.
fn expect(child: &mut Child, text: &str) {
    let mut bytes = vec![0; text.len()];
    let mut stdout = child.stdout.take().unwrap();
    thread::scope(|scope| {
        let (done, waiting) = mpsc::channel();
        let child = &mut *child;
        scope.spawn(move || waiting.recv_timeout(HANG).map_err(|_| child.kill()));
        stdout.read_exact(&mut bytes).unwrap();
        done.send(()).unwrap();
    });
    child.stdout = Some(stdout);
    assert_eq!(String::from_utf8_lossy(&bytes), text);
}

#[test]
fn bare_solve_is_a_contest_solution() {
    for (input, answer) in [(EXAMPLE, EXAMPLE_ANSWER), (UNSOLVABLE, "-1\n")] {
        let run = Sandbox::new().mayan("solve").write_stdin(input).assert();
        run.success().stdout(answer).stderr("");
    }
}

#[test]
fn shortest_spends_no_spare_move() {
    let sandbox = Sandbox::new();
    sandbox.write("loose.in", LOOSE);
    assert_eq!(sandbox.stdout("solve loose.in", 0), "0 0 1\n3 0 -1\n");
    assert_eq!(sandbox.stdout("solve loose.in --shortest", 0), "3 0 -1\n");
}

#[test]
fn answers_keep_the_order_of_the_input_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("题 目/10.in", [EXAMPLE, UNSOLVABLE].concat().repeat(500));
    sandbox.write("题 目/2.IN", UNSOLVABLE);
    let expected = "-1\n".to_owned() + &[EXAMPLE_ANSWER, "-1\n"].concat().repeat(500);
    for threads in [1, 5] {
        let mut mayan = sandbox.mayan(&format!("solve --threads {threads}"));
        mayan.arg("题 目").assert().stdout(expected.clone());
    }
}

#[test]
fn jsonl_rows_name_the_puzzle_and_can_be_read_back() {
    let sandbox = Sandbox::new();
    sandbox.write("two.in", [UNSOLVABLE, EXAMPLE].concat());
    let text = sandbox.stdout("solve two.in --format jsonl", 0);
    let row = &json_rows(&text)[1];
    assert_eq!(row["answer"], EXAMPLE_ANSWER);
    assert_eq!((&row["file"], &row["line"]), (&"two.in".into(), &7.into()));
    sandbox.write("rows.jsonl", text);
    let again = sandbox.stdout("solve rows.jsonl", 0);
    assert_eq!(again, format!("-1\n{EXAMPLE_ANSWER}"));
}

#[test]
fn input_is_read_as_people_save_it() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let text = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
        text.encode_utf16().flat_map(bytes).collect()
    };
    let full_width = |c: char| match c {
        '0'..='9' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        other => other,
    };
    let texts = [
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', " "),
        EXAMPLE.replace('\n', "  \n\n "),
        EXAMPLE.replace(' ', "\t"),
        EXAMPLE.replace(' ', "\u{a0}"),
        EXAMPLE.trim_end().to_owned(),
        EXAMPLE.chars().map(full_width).collect(),
        format!("\u{feff}{EXAMPLE}"),
        format!("{EXAMPLE}\x1a"),
    ];
    let sandbox = Sandbox::new();
    let wide = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
        sandbox.write("saved.in", &bytes);
        let run = sandbox
            .mayan("solve saved.in -")
            .write_stdin(bytes)
            .assert();
        run.success().stdout(EXAMPLE_ANSWER.repeat(2));
    }
}

#[test]
fn bad_input_gets_its_file_line_and_cause() {
    let cases: [(&[u8], _, _); 11] = [
        (b"1\n1 1\n0\n1 0\n0\n0\n", 2, "doesn't end with 0"),
        (b"1\n0\n1 2 1 2 1 2 1 2 0\n0\n0\n0\n", 3, "7"),
        (b"1\n1 0\n0\n0\n0\n", 5, "expected 5 columns, found 4"),
        (b"1\n0\n0\n11 0\n0\n0\n", 4, "found 11"),
        (b"0\n1 0\n0\n0\n0\n0\n", 1, "from 1 to 30, found 0"),
        (b"31\n1 0\n0\n0\n0\n0\n", 1, "found 31"),
        (b"1 1 0 1 0 1 0 0 0\n", 1, "(0, 0), (1, 0), (2, 0)"),
        (b"1 0 0 0 0 0\n", 1, "no blocks"),
        (b"", 1, "empty"),
        (b"\x89PNG\r\n", 1, "binary"),
        (b"1\n99999999999999999999999 0\n", 2, "digits"),
    ];
    let sandbox = Sandbox::new();
    for (bytes, line, cause) in cases {
        sandbox.write("bad.in", bytes);
        let run = sandbox.mayan("solve bad.in").assert().code(2).stdout("");
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert_has(&error, &format!("error: bad.in: line {line}: "));
        assert_has(&error, cause);
    }
    assert_has(&sandbox.stderr("solve absent.in", 2), "absent.in: ");
}

#[test]
fn answers_before_a_bad_puzzle_are_printed_and_none_after() {
    let sandbox = Sandbox::new();
    sandbox.write("a.in", format!("{EXAMPLE}{EXAMPLE}oops\n"));
    sandbox.write("b.in", UNSOLVABLE);
    let answers = sandbox.stdout("solve a.in b.in", 2);
    assert_eq!(answers, EXAMPLE_ANSWER.repeat(2));
}

#[test]
fn endless_junk_is_refused() {
    let sandbox = Sandbox::new();
    for junk in [b'\0', b'7', b' ', b'\n', b'{'] {
        let mut mayan = start(&sandbox, "solve");
        let mut stdin = mayan.stdin.take().unwrap();
        while stdin.write_all(&[junk; 4096]).is_ok() {}
        assert_eq!(mayan.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_pasted_puzzle_is_answered_while_the_input_stays_open() {
    let sandbox = Sandbox::new();
    for line in ["solve", "solve --threads 3"] {
        let mut mayan = start(&sandbox, line);
        for copies in [1, 4, 1] {
            let stdin = mayan.stdin.as_mut().unwrap();
            stdin.write_all(EXAMPLE.repeat(copies).as_bytes()).unwrap();
            expect(&mut mayan, &EXAMPLE_ANSWER.repeat(copies));
        }
        assert!(mayan.wait().unwrap().success());
    }
}

#[test]
fn a_long_search_holds_back_no_earlier_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("many.in", EXAMPLE.repeat(200) + HOPELESS);
    for threads in [1, 2] {
        let line = format!("solve many.in --threads {threads}");
        let mut mayan = start(&sandbox, &line);
        expect(&mut mayan, &EXAMPLE_ANSWER.repeat(200));
        mayan.kill().unwrap();
        mayan.wait().unwrap();
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_long_search_without_an_answer() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let sandbox = Sandbox::new();
    sandbox.write("two.in", [EXAMPLE, HOPELESS].concat());
    let mut mayan = start(&sandbox, "solve two.in");
    expect(&mut mayan, EXAMPLE_ANSWER);
    kill_process(Pid::from_child(&mayan), Signal::INT).unwrap();
    let run = mayan.wait_with_output().unwrap();
    assert_eq!(run.status.signal(), Some(Signal::INT.as_raw()));
    assert_eq!(run.stdout, b"");
}

#[test]
fn a_timeout_exits_with_3_and_never_prints_minus_one() {
    let sandbox = Sandbox::new();
    sandbox.write("three.in", [EXAMPLE, HOPELESS, UNSOLVABLE].concat());
    let mut mayan = sandbox.mayan("solve three.in --timeout 0.5 --memory 16");
    let run = mayan.assert().code(3).stdout(EXAMPLE_ANSWER);
    run.stderr("error: three.in: line 7: the result is unknown: timed out\n");
}

#[test]
fn senseless_limits_are_refused() {
    for option in ["timeout=0", "timeout=-1", "timeout=NaN", "memory=1"] {
        let error = Sandbox::new().stderr(&format!("solve --{option}"), 2);
        assert_has(&error, "expected a ");
    }
}

#[test]
fn all_lists_each_shortest_solution_once_and_in_order() {
    let sandbox = Sandbox::new();
    // Two moves clear the first, in either order. The second has no solution.
    sandbox.write("1.in", "3  1 0  0  1 0  0  1 0\n1  1 0  0  0  0  0");
    let answers = |options: &str| -> Vec<_> {
        let rows = json_rows(&sandbox.stdout(&format!("solve 1.in --all {options}"), 0));
        assert!(rows.iter().all(|row| row["id"] == rows[0]["id"]));
        rows.iter().map(|row| row["answer"].clone()).collect()
    };
    assert_eq!(answers(""), ["0 0 1\n4 0 -1\n", "4 0 -1\n0 0 1\n"]);
    assert_eq!(answers("--limit 1 --format jsonl"), answers("")[..1]);

    let notes = sandbox.stderr("solve 1.in --all --limit 1", 0);
    assert_has(&notes, "1 puzzle with no solution");
    assert_has(&notes, "1 puzzle with more solutions");
    assert!(
        !sandbox
            .stderr("solve 1.in --all --limit 2", 0)
            .contains("more")
    );
    for options in ["--all --format contest", "--limit 1", "--all --limit 0"] {
        sandbox.stderr(&format!("solve 1.in {options}"), 2);
    }
}

#[test]
fn every_listed_solution_scores_as_solved() {
    let sandbox = Sandbox::new();
    sandbox.stdout("generate --steps 3-5 --count 12 --seed s --out set", 0);
    sandbox.write("all.jsonl", sandbox.stdout("solve set --all", 0));
    let rows = json_rows(&sandbox.stdout("analyze set --no-search-cost --format jsonl", 0));
    let solutions: u64 = rows
        .iter()
        .map(|row| row["solutions"].as_u64().unwrap())
        .sum();
    let summary = json_rows(&sandbox.stdout("score set all.jsonl --summary --format jsonl", 0));
    let all = &summary[0];
    assert_eq!(
        [&all["attempts"], &all["solved"], &all["exact"]],
        [solutions, solutions, 12]
    );
}
