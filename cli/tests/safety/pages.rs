//! Where pictures and reports go.

use crate::{common::assert_has, with_set};

const WRITERS: [&str; 3] = ["show p.in --svg", "analyze p.in --html", "play p.in --out"];

#[test]
fn markup_of_others_is_replaced_only_by_force() {
    let sandbox = with_set();
    for mine in [
        "<project/>\n",
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<title>Mayan puzzles: my notes</title>\n",
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\">\n<title>1 Mayan puzzle</title>\n",
    ] {
        for writer in WRITERS {
            sandbox.write("mine", mine);
            assert_has(&sandbox.stderr(&format!("{writer} mine"), 2), "--force");
            assert_eq!(sandbox.read("mine"), mine);
            sandbox.stdout(&format!("{writer} mine --force"), 0);
            assert_eq!(
                sandbox.read("mine"),
                sandbox.stdout(&format!("{writer} -"), 0)
            );
        }
    }
}

#[test]
fn our_own_are_replaced_and_so_are_the_first_releases() {
    let sandbox = with_set();
    let first_release = [
        include_str!("first-release.svg.head"),
        include_str!("first-release.html.head"),
    ];
    let current = [
        "show set --solution --svg -",
        "analyze set --html -",
        "play set --out -",
    ];
    let current = current.map(|line| sandbox.stdout(line, 0));
    for earlier in current.iter().map(String::as_str).chain(first_release) {
        for writer in WRITERS {
            sandbox.write("ours", earlier);
            sandbox.stdout(&format!("{writer} ours"), 0);
            assert_eq!(
                sandbox.read("ours"),
                sandbox.stdout(&format!("{writer} -"), 0)
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_earlier_file() {
    let sandbox = with_set();
    for writer in WRITERS {
        sandbox.stdout("analyze set --html page", 0);
        let (earlier, line) = (sandbox.read("page"), format!("{writer} page"));
        for survives in [false, true] {
            sandbox.with_small_disk(&line, 1, survives);
            assert_eq!(sandbox.read("page"), earlier);
        }
        assert_eq!(sandbox.names("."), ["p.in", "page", "set"]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let sandbox = with_set();
    sandbox.stdout("analyze set --html page", 0);
    std::os::unix::fs::symlink("page", sandbox.path("link")).unwrap();
    sandbox.stdout("show p.in --svg link", 0);
    assert!(sandbox.path("link").is_symlink());
    assert!(sandbox.read("page").starts_with("<svg"));
}

#[cfg(unix)]
#[test]
fn the_longest_name_works() {
    let (sandbox, name) = (with_set(), "x".repeat(255));
    sandbox.stdout(&format!("show p.in --svg {name}"), 0);
    assert!(sandbox.read(name).starts_with("<svg"));
}
