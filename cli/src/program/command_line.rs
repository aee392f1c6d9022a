//! A user's command, split into words without a shell.

use std::{
    env,
    ffi::OsString,
    io, iter,
    path::{self, Path},
    process::Command,
    str::FromStr,
};

use mayan_datasets::io::Shown;

/// A program and its arguments. Parsing makes its paths absolute, so it can run in any folder.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub struct CommandLine {
    text: String,
    /// There is at least one.
    words: Vec<OsString>,
}

impl CommandLine {
    /// `program` with `arguments`, as they are.
    pub fn new(program: impl Into<OsString>, arguments: &[&Path]) -> Self {
        let program = program.into();
        let text = program.shown();
        let arguments = arguments.iter().map(OsString::from);
        let words = iter::once(program).chain(arguments).collect();
        Self { text, words }
    }

    /// Whether some word holds `placeholder`.
    pub fn has(&self, placeholder: &str) -> bool {
        self.text.contains(placeholder)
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

    /// The command, ready to spawn.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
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
        let mut words = vec![absolute_program(program)?];
        for argument in arguments {
            words.push(absolute_argument(argument)?);
        }
        let text = text.to_owned();
        Ok(Self { text, words })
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

/// Makes a program path absolute. A bare name is sought on `PATH`, then in the current folder.
fn absolute_program(word: &str) -> io::Result<OsString> {
    let executable = word.to_owned() + env::consts::EXE_SUFFIX;
    let is_in = |folder: &Path| folder.join(word).is_file() || folder.join(&executable).is_file();
    if word.contains(path::is_separator) {
        return Ok(path::absolute(word)?.into());
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&folders).chain([".".into()]);
    match folders.find(|folder| is_in(folder)) {
        Some(folder) if folder.is_relative() => Ok(path::absolute(folder.join(word))?.into()),
        _ => Ok(word.into()),
    }
}

/// Makes an argument, or what follows `--option=` in it, absolute if it is a path that exists.
fn absolute_argument(word: &str) -> io::Result<OsString> {
    let start = word.find('=').filter(|_| word.starts_with('-'));
    let (option, value) = word.split_at(start.map_or(0, |sign| sign + 1));
    // These two names mean the files in the scratch folder, so they stay relative.
    if matches!(value, "mayan.in" | "mayan.out") || !Path::new(value).exists() {
        return Ok(word.into());
    }
    let mut absolute = OsString::from(option);
    absolute.push(path::absolute(value)?);
    Ok(absolute)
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
