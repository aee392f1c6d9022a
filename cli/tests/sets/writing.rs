//! What `--out` and `--force` may touch.

use std::fs;

use crate::common::{Sandbox, assert_has};

const OLD: &str = "generate --steps 2 --count 5 --seed old --out set";
const NEW: &str = "generate --steps 2 --count 2 --seed new";

#[test]
fn only_force_replaces_a_set() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("set")).unwrap();
    sandbox.stdout(OLD, 0);
    let old = sandbox.files("set");
    assert_has(&sandbox.stderr(&format!("{NEW} --out set"), 2), "--force");
    sandbox.stderr(&format!("{NEW} --out set --resume"), 2);
    assert_eq!(sandbox.files("set"), old);

    sandbox.stdout(&format!("{NEW} --out set/ --force"), 0);
    sandbox.stdout(&format!("{NEW} --out deep/er/fresh"), 0);
    assert_eq!(sandbox.files("set"), sandbox.files("deep/er/fresh"));
    assert_eq!(sandbox.names("."), ["deep", "set"]);
}

#[test]
fn force_deletes_only_what_the_manifest_lists() {
    let sandbox = Sandbox::new();
    sandbox.stdout(OLD, 0);
    sandbox.write("set/notes.txt", "mine");
    sandbox.write("set/more/mayan1.in", "mine too");
    sandbox.stdout(&format!("{NEW} --format jsonl --out set --force"), 0);
    let names = [
        "README.md",
        "manifest.json",
        "more",
        "notes.txt",
        "puzzles.jsonl",
    ];
    assert_eq!(sandbox.names("set"), names);
    assert_eq!(sandbox.read("set/more/mayan1.in"), "mine too");
    assert_eq!(sandbox.names("."), ["set"]);
}

#[test]
fn a_file_that_no_manifest_lists_is_never_overwritten() {
    for (name, format) in [
        ("mayan2.in", "contest"),
        ("README.md", "jsonl"),
        ("manifest.json", "contest"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(format!("set/{name}"), "{}");
        let line = format!("{NEW} --format {format} --out set --force");
        assert_has(&sandbox.stderr(&line, 2), name);
        assert_eq!(sandbox.files("set"), [(name.into(), "{}".into())].into());
    }
}

#[test]
fn a_manifest_cannot_have_files_outside_deleted() {
    let sandbox = Sandbox::new();
    sandbox.write("precious", "keep");
    sandbox.stdout(OLD, 0);
    sandbox.edit("set/manifest.json", |text| {
        text.replace("mayan5.in", "../precious")
    });
    assert_has(&sandbox.stderr(&format!("{OLD} --force"), 2), "outside");
    assert_has(&sandbox.stderr("verify set", 2), "outside");
    assert_has(&sandbox.stderr("solve set", 2), "outside");

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", sandbox.path("set/up")).unwrap();
        sandbox.edit("set/manifest.json", |text| text.replace("../", "up/"));
        assert_has(
            &sandbox.stdout("verify set", 1),
            "up/precious: this is not a file inside",
        );
        sandbox.stdout(&format!("{NEW} --format jsonl --out set --force"), 0);
    }
    assert_eq!(sandbox.read("precious"), "keep");
}

#[test]
fn the_current_folder_can_take_a_set() {
    let sandbox = Sandbox::new();
    sandbox.write("题 目/.gitignore", "");
    for line in [
        &format!("{NEW} --out ."),
        "generate --count 3 --seed other --out . --force",
        "verify .",
    ] {
        sandbox
            .mayan(line)
            .current_dir(sandbox.path("题 目"))
            .assert()
            .success();
    }
    assert_eq!(sandbox.names("题 目").len(), 8);
}

#[test]
fn a_place_that_cannot_take_the_set_is_found_before_the_work() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "keep");
    let endless = "generate --steps 30 --blocks 35 --format jsonl --force";
    assert_has(
        &sandbox.stderr(&format!("{endless} --out file"), 2),
        "is a file",
    );
    assert_has(
        &sandbox.stderr(&format!("{endless} --out file/set"), 2),
        "cannot write",
    );
    #[cfg(unix)]
    assert_has(
        &sandbox.stderr(&format!("{endless} --count 1000000000000000 --out set"), 2),
        "not enough space",
    );
    assert_eq!(sandbox.names("."), ["file"]);
}

/// The state that a kill leaves while files are moved one by one, made by hand.
#[test]
fn a_move_into_place_that_was_cut_short_is_completed() {
    let sandbox = Sandbox::new();
    sandbox.stdout(OLD, 0);
    sandbox.stdout(&format!("{NEW} --out fresh"), 0);
    for (name, bytes) in sandbox.files("fresh") {
        sandbox.write(format!(".set.mayan-partial/new/{name}"), bytes);
    }
    fs::create_dir(sandbox.path(".set.mayan-partial/leaving")).unwrap();
    for name in ["manifest.json", "mayan1.in"] {
        let to = sandbox.path(".set.mayan-partial/leaving").join(name);
        fs::rename(sandbox.path("set").join(name), to).unwrap();
    }
    sandbox.stdout("generate --resume --out set", 0);
    assert_eq!(sandbox.files("set"), sandbox.files("fresh"));
    assert_eq!(sandbox.names("."), ["fresh", "set"]);
}
