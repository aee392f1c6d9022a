//! The problem statement. Each language has one Markdown template; HTML and TeX are made from it.

mod facts;
mod markup;
mod picture;

use minijinja::{Environment, UndefinedBehavior};

pub(super) use markup::{html, tex};

use super::{Language, Task};
use crate::io::{Entities, escape_xml};

/// How a judge needs the statement to differ from the usual one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edition {
    Usual,
    /// It names no points.
    PassFail,
    /// Its samples are code blocks tagged `input1` and `output1`, to which the judge adds titles.
    TaggedSamples,
    /// Its tests are numbered after the samples.
    SamplesAreTests,
}

/// A statement in Markdown, with formulas between `$` signs.
pub(super) struct Statement {
    language: Language,
    markdown: String,
}

/// The parts of a statement, for judges that lay them out themselves.
pub(super) struct Parts<'a> {
    pub(super) limits: &'a str,
    pub(super) description: Section<'a>,
    pub(super) input: Section<'a>,
    pub(super) output: Section<'a>,
    pub(super) samples: Section<'a>,
    pub(super) notes: Section<'a>,
}

#[derive(Clone, Copy, derive_more::Display)]
#[display("## {heading}\n{body}\n")]
pub(super) struct Section<'a> {
    pub(super) heading: &'a str,
    pub(super) body: &'a str,
}

impl Statement {
    pub(super) fn new(task: &Task, language: Language, edition: Edition) -> Self {
        let template = match language {
            Language::English => include_str!("../assets/statement.en.md"),
            Language::Chinese => include_str!("../assets/statement.zh.md"),
        };
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_trim_blocks(true);
        environment.set_keep_trailing_newline(true);
        let markdown = environment.render_str(template, facts::of(task, edition));
        Self {
            language,
            markdown: markdown.expect("the templates use only these facts"),
        }
    }

    pub(super) fn title(&self) -> &str {
        first_line(&self.markdown).0.trim_start_matches("# ")
    }

    /// All that follows the title.
    pub(super) fn body(&self) -> &str {
        first_line(&self.markdown).1.trim_start()
    }

    pub(super) fn parts(&self) -> Parts<'_> {
        // Every template has these sections in this order, and a user's text can't start a line.
        let mut texts = self.body().split("\n## ");
        let limits = texts.next().unwrap_or_default();
        let [description, input, output, samples, notes] = std::array::from_fn(|_| {
            let (heading, body) = first_line(texts.next().unwrap_or_default());
            Section { heading, body }
        });
        Parts {
            limits,
            description,
            input,
            output,
            samples,
            notes,
        }
    }

    pub(super) fn markdown(&self) -> &str {
        &self.markdown
    }

    /// The whole statement as an HTML document.
    pub(super) fn web_page(&self) -> String {
        format!(
            include_str!("../assets/page.html"),
            language = self.language,
            title = escape_xml(self.title(), Entities::Numbered),
            body = html(&self.markdown),
        )
    }
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}
