//! Building and running Java, where the names of classes decide those of files.

use super::compiler::{self, CompileError};
use crate::program::{CommandLine, MEGABYTE, Program, TestLimits, run::Scratch};

/// What the virtual machine may use besides the program's objects: its code, and new garbage.
const RUNTIME_MEMORY: u64 = 128 * MEGABYTE;
/// The part of the heap for new objects. It comes on top of the memory limit, so that one array
/// can be as large as the limit.
const YOUNG_MEGABYTES: u32 = 16;
/// The virtual machine refuses a larger stack.
const MAX_STACK_MEGABYTES: u32 = 1024;

/// Compiles `source` into `scratch`. The outer error is ours.
pub fn build(
    source: &str,
    scratch: &Scratch,
    limits: TestLimits,
) -> anyhow::Result<Result<Program, CompileError>> {
    let outline = Outline::of(source);
    let file = format!("{}.java", outline.public_class.unwrap_or("Main"));
    if file.len() > 200 {
        return Ok(Err(CompileError::new("the name of its class is too long")));
    }
    Scratch::write(&scratch.inside(&file), source)?;
    let flags = [
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-d",
        ".",
        &file,
    ];
    let javac = "javac".parse::<CommandLine>()?.followed_by(&flags);
    if let Err(error) = compiler::run(&javac, scratch)? {
        return Ok(Err(error));
    }

    let mut flags = vec![
        // Threads that collect garbage in parallel would use up the program's CPU time.
        "-XX:+UseSerialGC".to_owned(),
        "-XX:-UsePerfData".to_owned(),
        format!("-Xss{}m", limits.megabytes.min(MAX_STACK_MEGABYTES)),
        format!("-Xmn{YOUNG_MEGABYTES}m"),
    ];
    if limits.enforces_memory {
        flags.push(format!("-Xmx{}m", limits.megabytes + YOUNG_MEGABYTES));
    }
    if limits.io.is_online_judge() {
        flags.push("-DONLINE_JUDGE=true".to_owned());
    }
    flags.push(outline.main_class());
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let classes = scratch.inside("");
    let java = CommandLine::new("java", &["-cp".as_ref(), classes.as_os_str()]);
    Ok(Ok(Program {
        command: java.followed_by(&flags).with_variable("LC_ALL", "C.UTF-8"),
        runtime_memory: RUNTIME_MEMORY,
    }))
}

/// The names in a source that matter outside it.
#[derive(Default)]
struct Outline<'a> {
    /// With a dot after it, unless it is empty.
    package: String,
    /// The file must be named after it.
    public_class: Option<&'a str>,
    /// The classes that have a `main` method. A nested one is `Outer$Inner`.
    runnable: Vec<String>,
}

impl<'a> Outline<'a> {
    fn of(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // For each open brace, the class whose body it starts, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for start in 0..tokens.len() {
            match tokens[start..] {
                ["package", ref rest @ ..] => {
                    let name = rest.iter().take_while(|&&token| token != ";");
                    outline.package = name.chain(&["."]).copied().collect();
                }
                ["public", ..] => is_public = scopes.is_empty(),
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if name.starts_with(is_in_word) =>
                {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        outline.public_class = declared;
                    }
                }
                ["{", ..] => scopes.push(declared.take()),
                ["}", ..] => drop(scopes.pop()),
                ["void", "main", "(", "String" | "final" | "java", ..] => {
                    let classes: Option<Vec<_>> = scopes.iter().copied().collect();
                    outline
                        .runnable
                        .extend(classes.map(|names| names.join("$")));
                }
                _ => {}
            }
        }
        outline
    }

    /// The full name of the class to run. Of several, it is the public one or `Main`.
    fn main_class(&self) -> String {
        let usual = self.public_class.unwrap_or("Main");
        let runnable = self
            .runnable
            .iter()
            .map(String::as_str)
            .filter(|name| !name.is_empty());
        let best = runnable.min_by_key(|&name| (name != usual, name != "Main"));
        format!("{}{}", self.package, best.unwrap_or(usual))
    }
}

/// The words and signs of `source`, without its comments, strings and characters.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        source = source.trim_start();
        let Some(first) = source.chars().next() else {
            return tokens;
        };
        let quote = ["\"\"\"", "\"", "'"]
            .into_iter()
            .find(|it| source.starts_with(it));
        source = if source.starts_with("//") {
            source.split_once(['\n', '\r']).map_or("", |(_, rest)| rest)
        } else if let Some(comment) = source.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, rest)| rest)
        } else if let Some(quote) = quote {
            after_literal(&source[quote.len()..], quote)
        } else {
            let word = source.find(|c| !is_in_word(c)).unwrap_or(source.len());
            let (token, rest) = source.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            rest
        };
    }
}

/// What follows the `quote` that closes a literal, given the `text` after the one that opens it.
fn after_literal<'a>(text: &'a str, quote: &str) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(quote) {
            return rest;
        }
        match chars.next() {
            Some('\\') => drop(chars.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn the_public_class_and_the_one_to_run_are_found() {
        let main = "public static void main(String[] a) {}";
        let cases = [
            ("public class Main { MAIN }", Some("Main"), "Main"),
            ("class A { void main() {} } class B { MAIN }", None, "B"),
            (
                "class Board { public int n; } class mayan { MAIN }",
                None,
                "mayan",
            ),
            (
                "package a.b; public final class 玛雅<T> { MAIN }",
                Some("玛雅"),
                "a.b.玛雅",
            ),
            (
                "class Try { MAIN } public class Go { MAIN }",
                Some("Go"),
                "Go",
            ),
            (
                "public class A { static class B { MAIN } }",
                Some("A"),
                "A$B",
            ),
            (
                "public class A { Object o = A.class; } class B { MAIN }",
                Some("A"),
                "B",
            ),
            (
                "// public class X {\n/* public class Y { */ class A { MAIN }",
                None,
                "A",
            ),
            (
                r#"class A { char c = '{', d = '\''; String s = "\"}"; MAIN }"#,
                None,
                "A",
            ),
            (
                "class A { String s = \"\"\"\n\"}\n\"\"\"; MAIN }",
                None,
                "A",
            ),
            ("class A { \"never closed", None, "Main"),
        ];
        for (source, public_class, main_class) in cases {
            let source = source.replace("MAIN", main);
            let outline = Outline::of(&source);
            assert_eq!(outline.public_class, public_class, "{source}");
            assert_eq!(outline.main_class(), main_class, "{source}");
        }
    }
}
