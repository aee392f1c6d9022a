//! From a source file to a program. Each is built alone, from a copy.

mod compiler;
mod java;
mod source;

use std::{collections::BTreeMap, env, path::Path};

use anyhow::ensure;
use compiler::CompileError;
use mayan_datasets::io::Shown;

use super::{
    CommandLine, Outcome, Program, Student, TestLimits,
    language::{Language, PYTHON},
    run::Scratch,
};
use crate::output::{self, counted};

/// The result of building.
pub enum Build {
    /// The program, which lasts as long as its folder.
    Ready(Program, Scratch),
    /// The verdict for every test, and its reason.
    Failed(Outcome, String),
}

/// Builds the sources of one class.
pub struct Builder {
    /// The user's command, in place of the usual ones that make an executable.
    custom: Option<CommandLine>,
    limits: TestLimits,
    /// Why a language can't be built here.
    missing: BTreeMap<Language, String>,
}

impl Builder {
    /// Looks for the tools that `students` need, and warns of those that are missing.
    pub fn new(
        students: &[Student],
        custom: Option<CommandLine>,
        limits: TestLimits,
    ) -> anyhow::Result<Self> {
        let mut users = BTreeMap::<_, Vec<_>>::new();
        for student in students {
            if let Ok(source) = &student.source {
                users
                    .entry(source.language)
                    .or_default()
                    .push(&*student.name);
            }
        }
        let mut missing = BTreeMap::new();
        for (language, names) in users {
            if let Some(custom) = custom
                .as_ref()
                .filter(|_| language.compile_command().is_some())
            {
                ensure!(
                    custom.is_found(),
                    "cannot run `{custom}` for --compile: no such program"
                );
            } else if let Some(reason) = compiler::missing_tool(language)? {
                let (count, names) = (counted(names.len(), "student"), names.join(", "));
                output::warning(format_args!(
                    "{reason}, so {count} will get no marks: {names}"
                ));
                missing.insert(language, reason);
            }
        }
        Ok(Self {
            custom,
            limits,
            missing,
        })
    }

    /// Builds the student's source. An error is ours, and not the student's.
    pub fn build(&self, student: &Student) -> anyhow::Result<Build> {
        let source = match &student.source {
            Ok(source) => source,
            Err(reason) => return Ok(Build::Failed(Outcome::NoSource, reason.clone())),
        };
        if let Some(reason) = self.missing.get(&source.language) {
            return Ok(Build::Failed(Outcome::NoCompiler, reason.clone()));
        }
        let text = match source::read(&source.path, source.language) {
            Ok(text) => text,
            Err(error) => {
                let reason = format!("cannot read the source: {error}");
                return Ok(Build::Failed(Outcome::CompileError, reason));
            }
        };
        let scratch = Scratch::new()?;
        let built = match source.language {
            Language::Java => java::build(&String::from_utf8_lossy(&text), &scratch, self.limits)?,
            Language::Python => {
                let copy = scratch.inside("mayan.py");
                Scratch::write(&copy, text)?;
                Ok(CommandLine::new(PYTHON, &[copy.as_os_str()]).into())
            }
            language => self.build_executable(&source.path, language, &text, &scratch)?,
        };
        Ok(match built {
            Ok(program) => Build::Ready(program, scratch),
            Err(error) => Build::Failed(Outcome::CompileError, error.message),
        })
    }

    /// Tries each way to compile `text` until one works.
    fn build_executable(
        &self,
        path: &Path,
        language: Language,
        text: &[u8],
        scratch: &Scratch,
    ) -> anyhow::Result<Result<Program, CompileError>> {
        // `.C` means C++ to compilers, but on Windows it may be C with the name in capitals.
        let may_be_c = path.extension().is_some_and(|extension| extension == "C");
        let binary = format!("mayan{}", env::consts::EXE_SUFFIX);
        let mut errors = Vec::new();
        for language in [language]
            .into_iter()
            .chain(may_be_c.then_some(Language::C))
        {
            // The copy has a fixed name, since compilers read meaning into a file's name.
            let copy = format!("mayan.{}", language.extensions()[0]);
            Scratch::write(&scratch.inside(&copy), text)?;
            for command in self.commands(language)? {
                let command = command.filled(&[("{src}", &copy), ("{exe}", &binary)]);
                let result = compiler::run(&command, scratch)
                    .map_err(|error| error.context(format!("cannot build {}", path.shown())))?;
                let binary = scratch.inside(&binary);
                match result {
                    Ok(()) if binary.is_file() => {
                        return Ok(Ok(CommandLine::new(binary, &[]).into()));
                    }
                    Ok(()) => {
                        return Ok(Err(CompileError::new(
                            "the compiler wrote nothing at {exe}",
                        )));
                    }
                    Err(error) if error.is_final => return Ok(Err(error)),
                    Err(error) => errors.push(error),
                }
            }
        }
        Ok(Err(CompileError::closest(errors)))
    }

    /// The commands to try for `language`, in order.
    fn commands(&self, language: Language) -> anyhow::Result<Vec<CommandLine>> {
        let define = language
            .online_judge_flag()
            .filter(|_| self.limits.io.is_online_judge());
        let usual: CommandLine = language.compile_command().unwrap_or_default().parse()?;
        let mut usual = usual.followed_by(define.as_slice());
        if let Some(custom) = &self.custom {
            let mut command = custom.clone();
            if !custom.has("{src}") {
                command = command.followed_by(&["{src}", "-o", "{exe}"]);
            }
            let is_c_family = matches!(language, Language::Cpp | Language::C);
            if is_c_family && takes_gcc_flags(custom) && !custom.has("ONLINE_JUDGE") {
                command = command.followed_by(define.as_slice());
            }
            // A command for C++ says nothing of how to build another language.
            let is_beside = language != Language::Cpp && custom.program_name().contains("++");
            let usual = (is_beside && usual.is_found()).then_some(usual);
            return Ok([command].into_iter().chain(usual).collect());
        }
        if cfg!(windows) && takes_gcc_flags(&usual) {
            usual = usual.followed_by(&[&format!("-Wl,--stack={}", self.limits.memory())]);
        }
        let others = language
            .other_standards()
            .iter()
            .map(|flag| usual.followed_by(&[flag]));
        Ok([usual.clone()].into_iter().chain(others).collect())
    }
}

/// Whether `command` runs GCC or Clang, under a name such as `g++` or `x86_64-linux-gnu-gcc-12`.
fn takes_gcc_flags(command: &CommandLine) -> bool {
    let names = ["gcc", "g++", "clang", "clang++", "cc", "c++"];
    command
        .program_name()
        .split('-')
        .any(|part| names.contains(&part))
}
