//! A user's command, split into words without a shell.

use std::{
    env,
    ffi::{OsStr, OsString},
    io, iter,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use mayan_datasets::io::Shown;

/// A program and its arguments. Its paths mean the same in any folder that it runs in.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub struct CommandLine {
    text: String,
    /// There is at least one.
    words: Vec<OsString>,
    bare_names: Vec<BareName>,
    /// What it adds to the environment.
    variables: Vec<(&'static str, &'static str)>,
}

/// A word without a dot or a slash that names something where the user stands, perhaps by chance.
/// In `java -cp classes Main` it is a path, and in `mayan solve` it is not.
#[derive(Clone, Debug)]
struct BareName {
    /// Its place among the words.
    index: usize,
    /// The file or folder, as an absolute path.
    path: PathBuf,
    /// The whole argument with that path in it.
    argument: OsString,
}

impl CommandLine {
    /// `program` with `arguments`, as they are.
    pub fn new(program: impl Into<OsString>, arguments: &[&OsStr]) -> Self {
        let program = program.into();
        let text = program.shown();
        let arguments = arguments.iter().map(OsString::from);
        let words = iter::once(program).chain(arguments).collect();
        Self {
            text,
            words,
            bare_names: Vec::new(),
            variables: Vec::new(),
        }
    }

    /// Adds an argument. It, or what follows `--option=` in it, may be a path that exists.
    fn push(&mut self, word: &str) -> io::Result<()> {
        let start = word.find('=').filter(|_| word.starts_with('-'));
        let (option, value) = word.split_at(start.map_or(0, |sign| sign + 1));
        let index = self.words.len();
        self.words.push(word.into());
        // These two names mean the files in the scratch folder, so they stay relative.
        if matches!(value, "mayan.in" | "mayan.out") || !Path::new(value).exists() {
            return Ok(());
        }
        let (path, mut argument) = (path::absolute(value)?, OsString::from(option));
        argument.push(&path);
        let is_bare = !value.contains(|c| c == '.' || path::is_separator(c));
        let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
        if is_bare && (path.is_dir() || is_number || takes_subcommand(&self.words[index - 1])) {
            self.bare_names.push(BareName {
                index,
                path,
                argument,
            });
        } else {
            self.words[index] = argument;
        }
        Ok(())
    }

    /// Whether some word holds `placeholder`.
    pub fn has(&self, placeholder: &str) -> bool {
        self.text.contains(placeholder)
    }

    /// The name of the program, without its folder or `.exe`.
    pub fn program_name(&self) -> String {
        let name = Path::new(&self.words[0]).file_name().unwrap_or_default();
        name.shown().trim_end_matches(".exe").to_owned()
    }

    /// Whether there is a file for the program.
    pub fn is_found(&self) -> bool {
        self.words[0]
            .to_str()
            .is_none_or(|it| folder_of(it).is_some())
    }

    /// This command with an environment variable set.
    pub fn with_variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self
    }

    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.variables.iter().copied()
    }

    /// This command with `more` arguments.
    pub fn followed_by(&self, more: &[&str]) -> Self {
        let mut longer = self.clone();
        longer.words.extend(more.iter().map(Into::into));
        longer
    }

    /// This command with each placeholder replaced by its value.
    pub fn filled(&self, values: &[(&str, &str)]) -> Self {
        let mut filled = self.clone();
        for word in &mut filled.words {
            for (name, value) in values {
                if let Some(text) = word.to_str() {
                    *word = text.replace(name, value).into();
                }
            }
        }
        filled
    }

    /// The program and its arguments, for a run in `folder`.
    ///
    /// A bare name stays as it is, and gets a link in `folder`, so that it works as either a path
    /// or a plain word. Where there are no links, it is taken for a path.
    pub fn words_in(&self, folder: &Path) -> Vec<OsString> {
        let mut words = self.words.clone();
        for name in &self.bare_names {
            let link = folder.join(name.path.file_name().unwrap_or_default());
            if symlink(&name.path, &link).is_err() && !link.is_symlink() {
                words[name.index].clone_from(&name.argument);
            }
        }
        words
    }
}

/// Whether `word` is a program, other than a shell, whose script may look for files beside itself.
fn takes_subcommand(word: &OsStr) -> bool {
    (word.to_str()).is_some_and(|word| folder_of(word).is_some() && !word.ends_with("sh"))
}

fn symlink(original: &Path, link: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(original, link);
    #[cfg(windows)]
    if original.is_dir() {
        std::os::windows::fs::symlink_dir(original, link)
    } else {
        std::os::windows::fs::symlink_file(original, link)
    }
}

impl FromStr for CommandLine {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Self> {
        // A path with spaces needs no second pair of quotes when it is the whole command.
        let words = if Path::new(text).is_file() {
            vec![text.to_owned()]
        } else {
            split(text).map_err(io::Error::other)?
        };
        let Some((program, arguments)) = words.split_first() else {
            return Err(io::Error::other("the command is empty"));
        };
        let mut line = Self::new(absolute_program(program)?, &[]);
        text.clone_into(&mut line.text);
        (arguments.iter()).try_for_each(|argument| line.push(argument))?;
        Ok(line)
    }
}

/// Splits at spaces outside quotes. A backslash is an ordinary character, and so is an apostrophe
/// inside a word.
fn split(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let (mut word, mut quote) = (None::<String>, None);
    for c in text.chars() {
        let starts_value = word.as_ref().is_none_or(|word| word.ends_with('='));
        match quote {
            Some(open) if c == open => quote = None,
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' && starts_value => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    match quote {
        Some(open) => Err(format!("a {open} is never closed")),
        None => Ok(words.into_iter().chain(word).collect()),
    }
}

/// Makes a program path absolute.
fn absolute_program(word: &str) -> io::Result<OsString> {
    if word.contains(path::is_separator) {
        return Ok(path::absolute(word)?.into());
    }
    match folder_of(word) {
        Some(folder) if folder.is_relative() => Ok(path::absolute(folder.join(word))?.into()),
        _ => Ok(word.into()),
    }
}

/// Where the program `name` is: on `PATH`, or else in the current folder.
fn folder_of(name: &str) -> Option<PathBuf> {
    let executable = name.to_owned() + env::consts::EXE_SUFFIX;
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&folders).chain([".".into()]);
    folders.find(|folder| folder.join(name).is_file() || folder.join(&executable).is_file())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn windows_paths_survive() {
        let words =
            split(r#"C:\Python\python.exe  "D:\my work\a.py" \\host\O'Brien\ '' --x='a b'"#);
        let expected = [
            r"C:\Python\python.exe",
            r"D:\my work\a.py",
            r"\\host\O'Brien\",
            "",
            "--x=a b",
        ];
        assert_eq!(words.unwrap(), expected);
    }

    #[test]
    fn an_open_quote_is_an_error() {
        assert_eq!(split("a \"b").unwrap_err(), "a \" is never closed");
    }
}
