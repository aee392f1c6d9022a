//! What the tests of the real binary share.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use tempfile::TempDir;
use walkdir::WalkDir;

/// The example from the contest's statement.
pub const EXAMPLE: &str = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
/// The answer to [`EXAMPLE`].
pub const EXAMPLE_ANSWER: &str = "2 1 1\n3 1 1\n3 0 1\n";
/// A full board with so many moves that no search of it ends while a test waits.
pub const HOPELESS: &str = "22\n1 2 3 4 5 6 7 0\n8 9 10 1 2 3 4 0\n5 6 7 8 9 10 1 0\n\
                            2 3 4 5 6 7 8 0\n9 10 1 2 3 4 5 0\n";

/// An empty folder to run `mayan` in, removed when dropped.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The path of `name` inside the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in `folder`, hidden ones too, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        let names = entries.map(|entry| entry.file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    /// The text of every file in and under `folder`, by its path there.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, String> {
        let root = self.path(folder);
        let entries = WalkDir::new(&root).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        let named = files.map(|file| {
            let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
            (name.replace('\\', "/"), self.read(file.path()))
        });
        named.collect()
    }

    /// Runs `line` with files limited to so many blocks. Writing more kills the process, unless it
    /// `survives` to be told that the write failed.
    #[cfg(unix)]
    pub fn with_small_disk(&self, line: &str, blocks: u32, survives: bool) -> std::process::Output {
        let trap = if survives { "trap '' XFSZ;" } else { "" };
        let script = format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {line}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mayan")]);
        let output = shell.current_dir(self.path(".")).output().unwrap();
        assert_eq!(output.status.code(), survives.then_some(2), "{output:?}");
        output
    }

    /// `mayan` with the words of `line` as arguments, for a test that holds its pipes.
    pub fn process(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mayan"));
        command
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .args(line.split_whitespace());
        command
    }

    /// `mayan` with the words of `line` as arguments. Add one that holds a space with `arg`.
    pub fn mayan(&self, line: &str) -> Command {
        self.process(line).into()
    }

    /// The standard output of a run that must exit with `code`.
    #[track_caller]
    pub fn stdout(&self, line: &str, code: i32) -> String {
        let run = self.mayan(line).assert().code(code);
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// The standard error of a run that must exit with `code`.
    #[track_caller]
    pub fn stderr(&self, line: &str, code: i32) -> String {
        let run = self.mayan(line).assert().code(code);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }
}

/// Has `command` start with `action`, `SIG_DFL` or `SIG_IGN`, for the signals that ask it to end.
///
/// Otherwise it inherits them: a background job ignores SIGINT, and `nohup` ignores SIGHUP.
#[cfg(unix)]
#[expect(unsafe_code, reason = "std has no safe way to set a child's signals")]
pub fn set_signals(command: &mut std::process::Command, action: libc::sighandler_t) {
    use std::os::unix::process::CommandExt;

    assert!([libc::SIG_DFL, libc::SIG_IGN].contains(&action));
    // SAFETY: `signal` may be called between fork and exec, and `action` names no function.
    unsafe {
        command.pre_exec(move || {
            for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
                libc::signal(signal, action);
            }
            Ok(())
        });
    }
}

/// The rows of JSON Lines text.
pub fn json_rows(text: &str) -> Vec<serde_json::Value> {
    let rows = text.lines().map(serde_json::from_str);
    rows.collect::<Result<_, _>>().unwrap()
}

/// Asserts that `text` holds `part`, and shows both if not.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
