//! From a program's outputs to the flaws that would print the same.

use std::collections::{BTreeMap, BTreeSet};

use mayan_engine::{Answer, Puzzle};

use super::{Model, Output, Variant};

/// What a program printed for one puzzle.
#[derive(Clone, Debug)]
pub struct Observation {
    puzzle: Puzzle,
    output: Output,
    expected: Answer,
    right: bool,
}

impl Observation {
    /// `output` for `puzzle`, whose answer is `expected`.
    pub fn new(puzzle: Puzzle, expected: &Answer, output: Output) -> Self {
        let right = matches!(&output, Output::Answer(answer) if answer == expected);
        Self {
            puzzle,
            output,
            expected: expected.clone(),
            right,
        }
    }
}

/// Flaws that together explain a program, each in the first of its variants that does.
pub type Explanation = Vec<&'static Variant>;

/// Each smallest set of flaws whose model prints what was observed, on right and wrong outputs
/// alike. There is none if nothing was wrong, or no model does.
///
/// It tries any one or two flaws, and any three of the commonest. It looks at the 300 smallest
/// puzzles, the wrong ones first, and none above [`Model::MAX_STEPS`].
pub fn diagnose(observations: &[Observation]) -> Vec<Explanation> {
    let mut evidence: Vec<_> = observations.iter().collect();
    evidence.retain(|seen| seen.puzzle.steps() <= Model::MAX_STEPS);
    evidence.sort_by_key(|seen| (seen.right, seen.puzzle.steps()));
    evidence.truncate(300);
    if evidence.iter().all(|seen| seen.right) {
        return Vec::new();
    }
    for size in 1..=3 {
        let mut suspects: Vec<_> = Variant::ALL.iter().collect();
        suspects.retain(|variant| size < 3 || variant.flaw().is_common());
        let mut found = BTreeMap::new();
        for variants in combinations(&suspects, size) {
            let flaws: BTreeSet<_> = variants.iter().map(|variant| variant.flaw()).collect();
            if !found.contains_key(&flaws)
                && Model::new(&variants).is_some_and(|model| explains(&model, &evidence))
            {
                found.insert(flaws, variants);
            }
        }
        if !found.is_empty() {
            return found.into_values().collect();
        }
    }
    Vec::new()
}

fn explains(model: &Model, evidence: &[&Observation]) -> bool {
    // Replaying printed moves rules out most models, at a small share of the cost of a search.
    let plausible =
        |seen: &&Observation| model.may_print(&seen.puzzle, &seen.expected, &seen.output);
    let predicted = |seen: &&Observation| {
        let prediction = model.run(&seen.puzzle);
        prediction.is_some_and(|prediction| seen.output.fits(&prediction))
    };
    evidence.iter().all(plausible) && evidence.iter().all(predicted)
}

fn combinations<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last| {
        let starts = combinations(&items[..last], size - 1).into_iter();
        starts.map(move |start| [&start[..], &[items[last]]].concat())
    };
    (0..items.len()).flat_map(ending_at).collect()
}
