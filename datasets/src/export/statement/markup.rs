//! Markdown as HTML and as TeX, and text that stays text in each.

use std::borrow::Cow;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::io::escape;

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH)
}

/// HTML that needs no script to show its formulas.
pub(in crate::export) fn html(markdown: &str) -> String {
    let events = parse(markdown).map(|event| match event {
        Event::InlineMath(formula) => Event::InlineHtml(formula_as_html(&formula).into()),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The templates' formulas have variables of one letter, and no command but `\le`.
fn formula_as_html(formula: &str) -> String {
    let variable = |c: char| c.is_ascii_alphabetic().then(|| format!("<var>{c}</var>"));
    escape(&formula.replace("\\le", "≤"), variable).into_owned()
}

/// The body of a LaTeX document, for the Markdown that the templates use.
pub(in crate::export) fn tex(markdown: &str) -> String {
    let mut tex = String::new();
    let mut verbatim = false;
    let mut separator = "";
    for event in parse(markdown) {
        let text = match event {
            Event::Text(text) if verbatim => &text.into_string(),
            Event::Text(text) => &String::from(escape_tex(&text)),
            Event::Code(code) => &format!("\\texttt{{{}}}", escape_tex(&code)),
            Event::InlineMath(formula) => &format!("${formula}$"),
            Event::Start(Tag::Heading { level, .. }) => match level {
                HeadingLevel::H2 => "\\section*{",
                _ => "\\subsection*{",
            },
            Event::End(TagEnd::Heading(_)) => "}\n\n",
            Event::End(TagEnd::Paragraph) => "\n\n",
            Event::Start(Tag::Strong) => "\\textbf{",
            Event::End(TagEnd::Strong) => "}",
            Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
            Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
            Event::Start(Tag::Item) => "\\item ",
            Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
            Event::Start(Tag::CodeBlock(_)) => {
                verbatim = true;
                // A picture must fit the line, and stay on one page.
                "\\medskip\\noindent\\begin{minipage}{\\linewidth}\\footnotesize\n\\begin{verbatim}\n"
            }
            Event::End(TagEnd::CodeBlock) => {
                verbatim = false;
                "\\end{verbatim}\n\\end{minipage}\\medskip\n\n"
            }
            Event::Start(Tag::Table(columns)) => &format!(
                "\\begin{{center}}\n\\begin{{tabular}}{{|{}}}\n\\hline\n",
                "l|".repeat(columns.len())
            ),
            Event::End(TagEnd::Table) => "\\end{tabular}\n\\end{center}\n\n",
            Event::Start(Tag::TableCell) => std::mem::replace(&mut separator, " & "),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                separator = "";
                " \\\\ \\hline\n"
            }
            _ => "",
        };
        tex.push_str(text);
    }
    tex
}

fn escape_tex(text: &str) -> Cow<'_, str> {
    escape(text, |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!("\\{c}")),
        '\\' => Some("\\textbackslash{}".into()),
        '^' => Some("\\textasciicircum{}".into()),
        '~' => Some("\\textasciitilde{}".into()),
        '≤' => Some("$\\le$".into()),
        '–' => Some("--".into()),
        _ => None,
    })
}

/// For the middle of a line. Judges add syntax of their own, such as `$` and `~` for formulas, and
/// differ in what a backslash escapes; a character reference is text to all of them.
pub(super) fn escape_markdown(text: &str) -> String {
    let is_syntax = |c: char| c.is_ascii_punctuation() && !"'(),-./:".contains(c);
    let reference = |c| is_syntax(c).then(|| format!("&#{};", u32::from(c)));
    escape(text, reference).into_owned()
}
