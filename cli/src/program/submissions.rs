//! Finding and compiling a class's source files.

use std::{
    env,
    ffi::OsStr,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use mayan_engine::text;
use walkdir::{DirEntry, WalkDir};

use super::{
    CommandLine,
    process::{self, Ending, Scratch},
    trial::excerpt,
};
use crate::output;

const SOURCE_LIMIT: u64 = 16 << 20;
const COMPILE_LIMIT: Duration = Duration::from_mins(1);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Debug)]
struct Language {
    /// The usual one first.
    extensions: &'static [&'static str],
    /// Nothing for Python, which is run as it is.
    compile: Option<&'static str>,
}

const LANGUAGES: [Language; 6] = {
    const fn language(
        extensions: &'static [&'static str],
        compile: Option<&'static str>,
    ) -> Language {
        Language {
            extensions,
            compile,
        }
    }
    [
        language(&["cpp", "cc", "cxx", "c++"], Some("g++ -O2 {src} -o {exe}")),
        language(&["c"], Some("gcc -O2 {src} -o {exe} -lm")),
        language(&["pas"], Some("fpc -O2 {src} -o{exe}")),
        language(&["rs"], Some("rustc -O --edition 2021 {src} -o {exe}")),
        language(&["go"], Some("go build -o {exe} {src}")),
        language(&["py"], None),
    ]
};

/// One source file.
#[derive(Debug)]
pub struct Submission {
    /// The student, or the file's path in the folder if the student has several.
    pub name: String,
    path: PathBuf,
    language: &'static Language,
}

/// What came of compiling.
pub enum Build {
    /// The program, which lasts as long as its folder.
    Ready(CommandLine, Scratch),
    /// The compiler's complaint.
    Failed(String),
}

impl Submission {
    /// Every source file under `folder`, in natural order.
    pub fn all(folder: &Path) -> anyhow::Result<Vec<Self>> {
        let context = || format!("cannot read {}", folder.display());
        let mut students = Vec::new();
        for entry in fs::read_dir(folder).with_context(context)? {
            students.push(entry.with_context(context)?.path());
        }
        students.retain(|path| !path.file_name().is_some_and(is_clutter));
        alphanumeric_sort::sort_path_slice(&mut students);

        let mut all = Vec::new();
        for student in students {
            let found = Self::under(&student)?;
            if found.is_empty() {
                output::warning(format_args!(
                    "passed over {}: no source file",
                    student.display()
                ));
            }
            all.extend(found);
        }
        ensure!(
            !all.is_empty(),
            "{} has no source file (.{})",
            folder.display(),
            LANGUAGES.map(|language| language.extensions[0]).join(", .")
        );
        let names: Vec<_> = all.iter().map(|one| one.name.clone()).collect();
        for one in &mut all {
            if names.iter().filter(|&name| *name == one.name).count() > 1 {
                let inside = one.path.strip_prefix(folder).unwrap_or(&one.path);
                one.name = inside.display().to_string();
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
        let order =
            |a: &DirEntry, b: &DirEntry| alphanumeric_sort::compare_path(a.path(), b.path());
        let entries = WalkDir::new(student).sort_by(order).into_iter();
        let mut found = Vec::new();
        for entry in entries.filter_entry(|entry| !is_clutter(entry.file_name())) {
            let path = entry?.into_path();
            let extension = path.extension().unwrap_or_default();
            let fits = |known: &&str| extension.eq_ignore_ascii_case(known);
            let language = LANGUAGES
                .iter()
                .find(|language| language.extensions.iter().any(fits));
            if let Some(language) = language.filter(|_| path.is_file()) {
                found.push(Self {
                    name: name.unwrap_or_default().display().to_string(),
                    path,
                    language,
                });
            }
        }
        Ok(found)
    }

    /// Compiles a copy of the source, with the `custom` command if there is one. It is an error
    /// only if the compiler can't be started.
    pub fn build(&self, custom: Option<&CommandLine>) -> anyhow::Result<Build> {
        let scratch = Scratch::new()?;
        // Under a fixed name, since compilers read meaning into a file's name.
        let source = format!("mayan.{}", self.language.extensions[0]);
        match self.read() {
            Ok(text) => {
                fs::write(scratch.inside(&source), text).context("cannot copy a source file")?;
            }
            Err(error) => return Ok(Build::Failed(format!("cannot read the source: {error}"))),
        }
        let Some(usual) = self.language.compile else {
            let program = CommandLine::new(PYTHON, [scratch.inside(&source)]);
            return Ok(Build::Ready(program, scratch));
        };
        let compiler = match custom {
            Some(custom) if custom.has("{src}") => custom.clone(),
            Some(custom) => custom.followed_by(&["{src}", "-o", "{exe}"]),
            None => usual.parse()?,
        };
        let binary = format!("mayan{}", env::consts::EXE_SUFFIX);
        let command = compiler
            .filled(&[("{src}", &source), ("{exe}", &binary)])
            .command();
        let (ending, _) = (scratch.run(command, COMPILE_LIMIT))
            .with_context(|| format!("cannot run `{compiler}` for {}", self.path.display()))?;
        let binary = scratch.inside(&binary);
        Ok(match ending {
            Ending::Exited(status) if !status.success() => Build::Failed(
                complaint(&scratch).unwrap_or(format!("the compiler ended with {status}")),
            ),
            Ending::Exited(_) if binary.is_file() => {
                Build::Ready(CommandLine::new(binary, [""; 0]), scratch)
            }
            Ending::Exited(_) => Build::Failed("the compiler wrote nothing at {exe}".to_owned()),
            Ending::TimedOut => Build::Failed("the compiler ran for more than a minute".to_owned()),
            Ending::Flooded => Build::Failed(complaint(&scratch).unwrap_or_default()),
        })
    }

    fn read(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut source = text::decode(File::open(&self.path)?).take(SOURCE_LIMIT + 1);
        let size = source.read_to_end(&mut bytes)?;
        ensure!(size as u64 <= SOURCE_LIMIT, "it is larger than 16 MiB");
        Ok(bytes)
    }
}

/// What archivers and editors leave among people's files.
fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The compiler's first error, or else its first line.
fn complaint(scratch: &Scratch) -> Option<String> {
    let said = [scratch.stderr(), scratch.stdout()]
        .map(|path| process::written(&path))
        .concat();
    let said = String::from_utf8_lossy(&said);
    let error = said
        .lines()
        .find(|line| line.to_lowercase().contains("error"));
    error.or(said.lines().next()).map(excerpt)
}
