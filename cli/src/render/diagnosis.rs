//! What a program's answers show of its flaws, in words.

use mayan_solver::flaws::{Diagnosis, Explanation, Observation};

use crate::output::counted;

/// The diagnosis of a program that got some test wrong.
pub fn of_tests(diagnosis: &Diagnosis, has_answered_all: bool) -> String {
    let flaws = alternatives(diagnosis.explanations());
    let subject = if has_answered_all {
        "It"
    } else {
        "Where it gave an answer, it"
    };
    match diagnosis.unexplained() {
        _ if flaws.is_empty() => {
            "These tests show no known flaw for sure; `mayan stress` may.".into()
        }
        0 => format!("{subject} behaves like {flaws}."),
        left => format!("{subject} behaves like {flaws}. {}", something_else(left)),
    }
}

/// The diagnosis of a program whose answer to one puzzle is `shown`, if it gave one.
pub fn of_probes(diagnosis: &Diagnosis, shown: Option<&Observation>) -> Vec<String> {
    let puzzles = counted(diagnosis.examined(), "puzzle");
    let Some(named) = diagnosis.explanations().first() else {
        return vec![format!("No known flaw explains its answers to {puzzles}.")];
    };
    let flaws = alternatives(diagnosis.explanations());
    let mut lines = vec![match diagnosis.examined() - diagnosis.unexplained() {
        all if all == diagnosis.examined() => format!("On {puzzles}, it behaves like {flaws}."),
        some => format!("On {some} of {puzzles}, it behaves like {flaws}."),
    }];
    lines.extend(
        named
            .iter()
            .map(|it| format!("  {it}: {}", it.description())),
    );
    match shown.and_then(|shown| diagnosis.cause_of(shown)) {
        Some(cause) if cause == *named && diagnosis.unexplained() == 0 => {}
        Some(cause) => lines.push(format!(
            "The puzzle shown is explained by {}.",
            names(&cause)
        )),
        None => lines.push("That doesn't explain the puzzle shown.".into()),
    }
    if diagnosis.unexplained() > 0 {
        lines.push(something_else(diagnosis.unexplained()));
    }
    lines
}

fn something_else(unexplained: usize) -> String {
    let answers = counted(unexplained, "answer");
    format!("Something else is wrong too: that leaves {answers} unexplained.")
}

/// The sets of flaws that explain a program equally well.
pub fn alternatives(explanations: &[Explanation]) -> String {
    let sets: Vec<_> = explanations.iter().map(names).collect();
    sets.join(" or ")
}

fn names(variants: &Explanation) -> String {
    let flaws: Vec<_> = variants.iter().map(|it| it.flaw().name()).collect();
    flaws.join(" + ")
}
