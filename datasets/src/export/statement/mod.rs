//! The problem statement. Each language has one Markdown template; HTML and TeX are made from it.

mod markup;
mod picture;

use minijinja::{Environment, UndefinedBehavior, Value, context};

pub(super) use markup::{html, tex};

use super::{Language, Task, group::Group};
use crate::contest::Io;

/// How the statement says that programs are ranked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    Points,
    PassFail,
}

/// A statement in Markdown.
pub(super) struct Statement(String);

/// The parts of a statement, for judges that lay them out themselves.
pub(super) struct Parts<'a> {
    pub(super) limits: &'a str,
    pub(super) description: Section<'a>,
    pub(super) input: Section<'a>,
    pub(super) output: Section<'a>,
    pub(super) explanation: Section<'a>,
    pub(super) scoring: Section<'a>,
}

#[derive(Clone, Copy, derive_more::Display)]
#[display("## {heading}\n{body}\n")]
pub(super) struct Section<'a> {
    heading: &'a str,
    pub(super) body: &'a str,
}

impl Statement {
    pub(super) fn new(task: &Task, language: Language, ranking: Ranking) -> Self {
        let template = match language {
            Language::English => include_str!("../assets/statement.en.md"),
            Language::Chinese => include_str!("../assets/statement.zh.md"),
        };
        let samples = task.samples.iter().map(|sample| {
            context! { input => sample.input(), output => sample.output() }
        });
        let first = &task.samples[0];
        let facts = context! {
            seconds => task.seconds().to_string(),
            megabytes => task.megabytes(),
            file_io => task.io() == Io::File,
            max_steps => task.max_steps(),
            samples => samples.collect::<Value>(),
            solvable => !first.answer.moves().is_empty(),
            picture => picture::draw(first),
            pass_fail => ranking == Ranking::PassFail,
            groups => task.groups().map(row).collect::<Value>(),
            author => task.author.as_deref().map(markup::escape_markdown),
            license => task.license.as_deref().map(markup::escape_markdown),
        };

        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_trim_blocks(true);
        environment.set_keep_trailing_newline(true);
        let text = environment.render_str(template, facts);
        Self(text.expect("the templates use only these facts"))
    }

    pub(super) fn title(&self) -> &str {
        first_line(&self.0).0.trim_start_matches("# ")
    }

    /// All that follows the title.
    pub(super) fn body(&self) -> &str {
        first_line(&self.0).1.trim_start()
    }

    pub(super) fn parts(&self) -> Parts<'_> {
        // Every template has these sections in this order, and a user's text can't start a line.
        let mut texts = self.body().split("\n## ");
        let limits = texts.next().unwrap_or_default();
        let [description, input, output, _samples, explanation, scoring] =
            std::array::from_fn(|_| {
                let (heading, body) = first_line(texts.next().unwrap_or_default());
                Section { heading, body }
            });
        Parts {
            limits,
            description,
            input,
            output,
            explanation,
            scoring,
        }
    }

    pub(super) fn markdown(&self) -> &str {
        &self.0
    }
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// A row of the scoring table.
fn row(group: Group<'_>) -> Value {
    let tests = match (group.first(), group.last()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    context! {
        tests,
        max_steps => group.max_steps(),
        bottom_row => group.is_bottom_row(),
        points => group.points,
        bundled => group.bundled,
    }
}
