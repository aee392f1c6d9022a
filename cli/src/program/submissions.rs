//! Finding and compiling a class's source files.

use std::{
    env,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    time::Duration,
};

use alphanumeric_sort::{compare_path, sort_path_slice};
use anyhow::{Context, ensure};
use mayan_datasets::io::{Shown, is_clutter};
use mayan_engine::text;
use walkdir::{DirEntry, WalkDir};

use super::{
    CommandLine,
    process::{self, RunEnd, Scratch},
    trial::excerpt,
};
use crate::output;

const SOURCE_LIMIT: u64 = 16 << 20;
const COMPILE_LIMIT: Duration = Duration::from_mins(1);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A language's extensions, the usual one first, and the command that compiles it, if it needs one.
#[derive(Debug)]
struct Toolchain(&'static [&'static str], Option<&'static str>);

const TOOLCHAINS: [Toolchain; 6] = [
    Toolchain(&["cpp", "cc", "cxx", "c++"], Some("g++ -O2 {src} -o {exe}")),
    Toolchain(&["c"], Some("gcc -O2 {src} -o {exe} -lm")),
    Toolchain(&["pas"], Some("fpc -O2 {src} -o{exe}")),
    Toolchain(&["rs"], Some("rustc -O --edition 2021 {src} -o {exe}")),
    Toolchain(&["go"], Some("go build -o {exe} {src}")),
    Toolchain(&["py"], None),
];

/// One source file.
#[derive(Debug)]
pub struct Submission {
    /// The student, or the file's path in the folder if the student has several.
    pub name: String,
    path: PathBuf,
    toolchain: &'static Toolchain,
}

/// The result of compiling.
pub enum Build {
    /// The program, which lasts as long as its folder.
    Ready(CommandLine, Scratch),
    /// The compiler's error message.
    Failed(String),
}

impl Submission {
    /// Every source file under `folder`, in natural order.
    pub fn all(folder: &Path) -> anyhow::Result<Vec<Self>> {
        ensure!(
            !folder.is_file(),
            "{}: --submissions needs a folder; if this is an archive, unpack it",
            folder.shown()
        );
        let mut students: Vec<_> = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .with_context(|| format!("cannot read {}", folder.shown()))?;
        students.retain(|path| !path.file_name().is_some_and(is_clutter));
        sort_path_slice(&mut students);

        let mut all = Vec::new();
        for student in students {
            let found = Self::under(&student)?;
            if found.is_empty() {
                let student = student.shown();
                output::warning(format_args!("passed over {student}: no source file"));
            }
            all.extend(found);
        }
        let known = TOOLCHAINS.map(|Toolchain(extensions, _)| extensions[0]);
        let (shown, known) = (folder.shown(), known.join(", ."));
        ensure!(!all.is_empty(), "{shown} has no source file (.{known})");
        let names: Vec<_> = all.iter().map(|one| one.name.clone()).collect();
        for one in &mut all {
            if names.iter().filter(|&name| *name == one.name).count() > 1 {
                let inside = one.path.strip_prefix(folder).unwrap_or(&one.path);
                one.name = inside.shown();
            }
        }
        Ok(all)
    }

    /// The sources of one `student`: a file, or a folder.
    fn under(student: &Path) -> anyhow::Result<Vec<Self>> {
        let name = if student.is_dir() {
            student.file_name()
        } else {
            student.file_stem()
        };
        let entries = WalkDir::new(student).sort_by(|a, b| compare_path(a.path(), b.path()));
        let is_wanted = |entry: &DirEntry| !is_clutter(entry.file_name());
        let mut found = Vec::new();
        for entry in entries.into_iter().filter_entry(is_wanted) {
            let path = entry?.into_path();
            let extension = path.extension().unwrap_or_default();
            let fits = |known: &&str| extension.eq_ignore_ascii_case(known);
            let toolchain = TOOLCHAINS.iter().find(|one| one.0.iter().any(fits));
            if let Some(toolchain) = toolchain.filter(|_| path.is_file()) {
                found.push(Self {
                    name: name.unwrap_or_default().shown(),
                    path,
                    toolchain,
                });
            }
        }
        Ok(found)
    }

    /// Compiles a copy of the source, with the `custom` command if there is one. It is an error
    /// only if the compiler can't be started.
    pub fn build(&self, custom: Option<&CommandLine>) -> anyhow::Result<Build> {
        let scratch = Scratch::new()?;
        let Toolchain(extensions, compile) = self.toolchain;
        // The copy has a fixed name, since compilers read meaning into a file's name.
        let source = format!("mayan.{}", extensions[0]);
        let text = match self.read() {
            Ok(text) => text,
            Err(error) => return Ok(Build::Failed(format!("cannot read the source: {error}"))),
        };
        fs::write(scratch.inside(&source), text).context("cannot copy a source file")?;
        let Some(usual) = compile else {
            let program = CommandLine::new(PYTHON, &[&scratch.inside(&source)]);
            return Ok(Build::Ready(program, scratch));
        };
        let compiler = match custom {
            Some(custom) if custom.has("{src}") => custom.clone(),
            Some(custom) => custom.followed_by(&["{src}", "-o", "{exe}"]),
            None => usual.parse()?,
        };
        let binary = format!("mayan{}", env::consts::EXE_SUFFIX);
        let filled = compiler.filled(&[("{src}", &source), ("{exe}", &binary)]);
        let (end, _) = (scratch.run(&filled, COMPILE_LIMIT))
            .with_context(|| format!("cannot run `{compiler}` for {}", self.path.shown()))?;
        let binary = scratch.inside(&binary);
        Ok(Build::Failed(match end {
            RunEnd::Exited(status) if !status.success() => {
                first_error(&scratch).unwrap_or(format!("the compiler ended with {status}"))
            }
            RunEnd::Exited(_) if binary.is_file() => {
                return Ok(Build::Ready(CommandLine::new(binary, &[]), scratch));
            }
            RunEnd::Exited(_) => "the compiler wrote nothing at {exe}".to_owned(),
            RunEnd::TimedOut => "the compiler ran for more than a minute".to_owned(),
            RunEnd::TooMuchOutput => first_error(&scratch).unwrap_or_default(),
        }))
    }

    fn read(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut source = text::decode(File::open(&self.path)?).take(SOURCE_LIMIT + 1);
        let size = source.read_to_end(&mut bytes)?;
        ensure!(size as u64 <= SOURCE_LIMIT, "it is larger than 16 MB");
        Ok(bytes)
    }
}

/// The compiler's first error, or else its first line.
fn first_error(scratch: &Scratch) -> Option<String> {
    let said = [scratch.stderr(), scratch.stdout()].map(|path| process::written(&path));
    let said = String::from_utf8_lossy(&said.concat()).into_owned();
    let is_error = |line: &&str| line.to_lowercase().contains("error");
    let error = said.lines().find(is_error);
    error.or(said.lines().next()).map(excerpt)
}
