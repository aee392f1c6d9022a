use minijinja::{Environment, UndefinedBehavior, Value};

/// Variables are escaped in those whose names end in `.html`. The picture gets escaped text.
const TEMPLATES: [(&str, &str); 4] = [
    ("picture.svg", include_str!("picture.svg.jinja")),
    ("head.html", include_str!("web/head.html")),
    ("game.html", include_str!("game/page.html")),
    ("report.html", include_str!("report/page.html")),
];

pub(super) fn render(name: &str, facts: &Value) -> String {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_loader(|name| {
        let found = TEMPLATES.iter().find(|(own, _)| *own == name);
        Ok(found.map(|(_, source)| (*source).to_owned()))
    });
    let text = (templates.get_template(name)).and_then(|it| it.render(facts));
    text.expect("the templates use only these facts") + "\n"
}
