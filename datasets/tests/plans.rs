//! Reading plans.

use mayan_datasets::contest::{Io, Plan, PlanError, Preset};
use mayan_solver::Kind;

#[test]
fn the_presets_are_like_the_original_contest() {
    for preset in [Preset::Strict, Preset::Classic] {
        let plan = preset.plan();
        assert_eq!(plan.tests(), 10);
        let score = |bottom_row| -> u32 {
            let groups = plan.groups().iter();
            let groups = groups.filter(|group| group.recipe().bottom_row() == bottom_row);
            groups.map(mayan_datasets::contest::Group::score).sum()
        };
        assert_eq!((score(true), score(false)), (30, 70));
        let mut kinds = plan.groups().iter().map(|group| group.recipe().kind());
        assert_eq!(
            kinds.any(|kind| kind == Kind::Loose),
            preset == Preset::Strict
        );
        let json = serde_json::to_string(&plan).unwrap();
        assert_eq!(serde_json::from_str::<Plan>(&json).unwrap(), plan);
    }
}

#[test]
fn a_plan_reads_however_it_was_saved() {
    let text =
        "# 计划\n[limits]\ntime = 0.5\nio = 'file'\n[[group]]\nscore = 9\nsearch-cost = '5-'\n";
    let plan: Plan = text.parse().unwrap();
    assert_eq!(
        (plan.limits().time().as_millis(), plan.limits().io()),
        (500, Io::File)
    );
    let utf16 = format!("\u{feff}{text}");
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}\u{1a}").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"# \xbc\xc6\xbb\xae\n", text.as_bytes()].concat(),
    ] {
        assert_eq!(Plan::read(&bytes[..]).unwrap(), plan);
    }
    assert!(matches!(
        Plan::read(std::io::repeat(b'#')),
        Err(PlanError::TooLarge)
    ));
}

#[test]
fn mistakes_are_named_by_line() {
    let start = "[[group]]\nscore = 1\n\n[[group]]\nscore = 5\n";
    for (rest, line, part) in [
        ("step = 3", 6, "unknown field `step`"),
        ("steps = 1-5", 6, "needs quotes: \"1-5\""),
        ("steps = 31", 6, "from 1 to 30"),
        ("steps = '5-3'", 6, "rising range"),
        ("count = -1", 6, "expected a whole number"),
        ("count = 0", 6, "count from 1"),
        ("count = 6", 5, "each of 6 tests"),
        ("count = 1000\nscoring = 'bundled'", 6, "at most 1000 tests"),
        ("scoring = 'sum'", 6, "bundled"),
        ("blocks = 9\nbottom-row = true", 7, "bottom-row puzzle"),
        ("steps = 2\nsearch_cost = '900-'", 7, "above 812"),
        ("colors = 10\nskips-color = true", 7, "skips none"),
        ("steps = 2\nminus_one = true", 7, "needs kind = \"loose\""),
        ("difficulty = 'brutal'", 6, "brutal"),
        ("[[group]]\nsteps = 2", 6, "missing field `score`"),
        ("[limits]\ntime = 0", 7, "seconds"),
        ("[limits]\nmemory = '128M'", 7, "megabytes"),
        ("[limits]\nio = 'pipe'", 7, "`std` or `file`"),
    ] {
        let error = format!("{start}{rest}")
            .parse::<Plan>()
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("line {line}: ")),
            "{rest}: {error}"
        );
        assert!(error.contains(part), "{rest}: {error}");
    }
    let error = "".parse::<Plan>().unwrap_err().to_string();
    assert!(error.contains("needs a [[group]]"), "{error}");
}
