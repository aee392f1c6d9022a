use minijinja::{Environment, UndefinedBehavior, Value};

/// Variables are escaped in the one whose name ends in `.html`. The picture gets escaped text.
const TEMPLATES: [(&str, &str); 6] = [
    ("picture.svg", include_str!("picture.svg.jinja")),
    ("page.html", include_str!("report/page.html")),
    ("screen.css", include_str!("report/screen.css")),
    ("board.css", include_str!("report/board.css")),
    ("print.css", include_str!("report/print.css")),
    ("report.js", include_str!("report/report.js")),
];

pub(super) fn render(name: &str, facts: &Value) -> String {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    let text = (TEMPLATES.iter())
        .try_for_each(|(name, source)| templates.add_template(name, source))
        .and_then(|()| templates.get_template(name)?.render(facts));
    text.expect("the templates use only these facts") + "\n"
}
