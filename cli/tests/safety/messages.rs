//! Ordinary files work, or the message says what to do.

use crate::{
    common::{EXAMPLE, EXAMPLE_ANSWER, assert_has},
    with_set,
};

#[test]
fn each_mistake_gets_its_own_advice() {
    let sandbox = with_set();
    sandbox.stdout("export set --judge luogu --out tests.zip", 0);
    sandbox.write("data/input/1.in", EXAMPLE);
    sandbox.write("data/output/1.out", EXAMPLE_ANSWER);
    let plan = "[[group]]\ncount = 1\nscore = 100\nsteps = 1\nsearch_cost = ";
    sandbox.write("plan.toml", format!("{plan}\"{}-\"", u128::MAX));
    for (line, advice) in [
        ("solve tests.zip", "zip archive; unpack it"),
        ("judge set --submissions tests.zip", "unpack it"),
        ("solve data", "input"),
        (
            "export data/input --judge luogu --out a.zip",
            "mayan select",
        ),
        ("contest --plan plan.toml --out c", "expected numbers up to"),
        ("solve p.in --timeout 0", "positive"),
        ("solve p.in --timeout nan", "positive"),
    ] {
        assert_has(&sandbox.stderr(line, 2), advice);
    }
}

#[test]
fn limits_beyond_reach_are_no_limits() {
    let sandbox = with_set();
    for limit in ["--timeout 1e30", "--memory 99999999999999999999999"] {
        let line = format!("solve p.in {limit}");
        assert_eq!(sandbox.stdout(&line, 0), EXAMPLE_ANSWER);
    }
}

#[test]
fn a_search_cost_may_pass_32_bits() {
    let sandbox = with_set();
    let plan = "[[group]]\ncount = 1\nscore = 100\nsteps = 1\nsearch_cost = \"0-5000000000\"";
    sandbox.write("plan.toml", plan);
    sandbox.stdout("contest --plan plan.toml --seed s --out contest", 0);
    assert_has(&sandbox.read("contest/manifest.json"), "0-5000000000");
    sandbox.stdout("verify contest --regenerate", 0);
}

#[test]
fn what_file_managers_leave_is_no_part_of_a_set() {
    let sandbox = with_set();
    for name in [
        "Thumbs.db",
        "desktop.ini",
        ".DS_Store",
        "__MACOSX/._mayan1.in",
    ] {
        sandbox.write(format!("set/{name}"), "clutter");
    }
    for line in [
        "verify set",
        "solve set",
        "export set --judge luogu --out a.zip",
    ] {
        assert_eq!(sandbox.stderr(line, 0), "", "{line}");
    }
}

/// Other systems refuse such names.
#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_stay_distinct() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let sandbox = with_set();
    for name in [b"gbk/\xb2\xe2.in", b"gbk/\xb2\xe3.in"] {
        sandbox.write(OsStr::from_bytes(name), EXAMPLE);
    }
    for options in ["", "--format csv", "--html -"] {
        let output = sandbox.stdout(&format!("analyze gbk {options}"), 0);
        // The page has them in JSON.
        let output = output.replace(r"\\", r"\").to_lowercase();
        assert_has(&output, r"\xb2\xe2.in");
        assert_has(&output, r"\xb2\xe3.in");
    }
}
