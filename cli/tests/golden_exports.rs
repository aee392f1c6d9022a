//! Every byte that each exporter writes and prints, against `snapshots/JUDGE.txt`.
//!
//! A snapshot lists each file of each package with the start of its SHA-256. To stay readable, it
//! shows a path's lines in full only the first time, and after that only those that are new. Of
//! the C++ programs, it shows only the constants and the pragmas.

mod common;

use std::{
    collections::{HashMap, HashSet},
    fmt::Write,
    fs,
    path::Path,
};

use common::Sandbox;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const PLAN: &str = r#"
    [[group]]
    score = 30
    steps = 1
    bottom_row = true

    [[group]]
    count = 2
    score = 45
    scoring = "bundled"
    steps = "2-3"
    kind = "unsolvable"
"#;

/// A set and options. Some judges refuse some of them, and the snapshot has the refusal.
const CASES: &[&str] = &[
    "contest --scoring per-test",
    "contest --scoring bundled",
    "contest",
    "rows --lang zh --time-limit 2 --memory-limit 256 --author Ada&\"小明\"<#1> --license cc0",
    "rows --io file",
    "rows --time-limit 0.5",
    // Our solution needs more memory than this, and is left out.
    "rows --memory-limit 1",
    // A preset's groups become two. The limit ends the check of our solution early.
    "preset --scoring bundled --memory-limit 1",
];

/// The path below `root` and the text of each file there. If `root` is a file, its path is empty.
fn files(root: &Path) -> impl Iterator<Item = (String, String)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let files = entries
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    files.map(move |file| {
        let path = file.path().strip_prefix(root).unwrap().to_str().unwrap();
        (
            path.replace('\\', "/"),
            fs::read_to_string(file.path()).unwrap(),
        )
    })
}

/// The text of one judge's snapshot.
#[derive(Default)]
struct Snapshot {
    text: String,
    /// The lines shown so far for each path.
    shown: HashMap<String, HashSet<String>>,
}

impl Snapshot {
    fn add_file(&mut self, path: &str, contents: &str) {
        self.add_heading(path, contents.as_bytes());
        let is_program = Path::new(path).extension() == Some("cpp".as_ref());
        let shown = self.shown.entry(path.to_owned()).or_default();
        for line in contents.lines() {
            let is_setting = line.starts_with("const") || line.starts_with("#pragma");
            if !shown.contains(line) && (!is_program || is_setting) {
                writeln!(self.text, "    {line}").unwrap();
            }
        }
        shown.extend(contents.lines().map(str::to_owned));
    }

    fn add_heading(&mut self, path: &str, bytes: &[u8]) {
        let hash = hex::encode(Sha256::digest(bytes));
        writeln!(self.text, "--- {path} {}", &hash[..16]).unwrap();
    }

    fn add_export(&mut self, sandbox: &Sandbox, judge: &str, case: &str, out: &str) {
        let line = format!("export {case} --judge {judge} --out {out}");
        let output = sandbox.mayan(&line).output().unwrap();
        let code = output.status.code().unwrap();
        writeln!(self.text, "=== mayan {line} (exit code {code})").unwrap();
        self.text += str::from_utf8(&output.stdout).unwrap();
        self.text += str::from_utf8(&output.stderr).unwrap();
        if code == 0 {
            for (path, contents) in files(&sandbox.path(out)) {
                let path = if path.is_empty() { "(the file)" } else { &path };
                self.add_file(path, &contents);
            }
            let zip = format!("{out}.zip");
            sandbox.stdout(&format!("{line}.zip"), 0);
            self.add_heading(&zip, &fs::read(sandbox.path(&zip)).unwrap());
        }
        self.text.push('\n');
    }
}

#[track_caller]
fn assert_snapshot(judge: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("plan.toml", PLAN);
    sandbox.stdout("contest --plan plan.toml --seed golden --out contest", 0);
    let generate = "generate --steps 1-3 --count 3 --seed golden --format jsonl --out rows";
    sandbox.stdout(generate, 0);
    let preset = Path::new(env!("CARGO_MANIFEST_DIR")).join("../datasets/sets/contest");
    for (path, contents) in files(&preset) {
        sandbox.write(format!("preset/{path}"), contents);
    }

    let mut snapshot = Snapshot::default();
    for (number, case) in (1..).zip(CASES) {
        snapshot.add_export(&sandbox, judge, case, &format!("package{number}"));
    }

    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{judge}.txt"));
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{judge}.txt"));
    fs::write(&actual, &snapshot.text).unwrap();
    assert!(
        fs::read_to_string(&stored).unwrap() == snapshot.text,
        "the {judge} export has changed: diff {} {}",
        stored.display(),
        actual.display()
    );
}

#[test]
fn luogu_exports_match_their_snapshot() {
    assert_snapshot("luogu");
}

#[test]
fn lemon_exports_match_their_snapshot() {
    assert_snapshot("lemon");
}

#[test]
fn hydro_exports_match_their_snapshot() {
    assert_snapshot("hydro");
}

#[test]
fn kattis_exports_match_their_snapshot() {
    assert_snapshot("kattis");
}

#[test]
fn domjudge_exports_match_their_snapshot() {
    assert_snapshot("domjudge");
}

#[test]
fn uoj_exports_match_their_snapshot() {
    assert_snapshot("uoj");
}

#[test]
fn syzoj_exports_match_their_snapshot() {
    assert_snapshot("syzoj");
}

#[test]
fn dmoj_exports_match_their_snapshot() {
    assert_snapshot("dmoj");
}

#[test]
fn fps_exports_match_their_snapshot() {
    assert_snapshot("fps");
}

#[test]
fn kattis_2025_exports_match_their_snapshot() {
    assert_snapshot("kattis-2025");
}

#[test]
fn polygon_exports_match_their_snapshot() {
    assert_snapshot("polygon");
}
