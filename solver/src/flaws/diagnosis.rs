//! From a program's outputs to the flaws that would print the same.

use std::collections::{BTreeMap, BTreeSet};

use mayan_engine::{
    Answer, Move, Puzzle,
    text::{Cause, TextError},
};

use super::{Model, Variant};

/// What a program printed, as far as it can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Moves, or `-1`.
    Answer(Answer),
    /// These moves, and then junk.
    Garbled(Vec<Move>),
    /// Nothing at all.
    Nothing,
}

impl Output {
    /// The output that was parsed to `attempt`.
    pub fn new(attempt: &Result<Answer, TextError>) -> Self {
        match attempt.as_ref().map_err(TextError::cause) {
            Ok(answer) => Self::Answer(answer.clone()),
            Err(Cause::Empty) => Self::Nothing,
            Err(Cause::NoSuchMove { earlier, .. }) => Self::Garbled(earlier.clone()),
            Err(_) => Self::Garbled(Vec::new()),
        }
    }

    fn moves(&self) -> &[Move] {
        match self {
            Self::Answer(answer) => answer.moves(),
            Self::Garbled(moves) => moves,
            Self::Nothing => &[],
        }
    }

    /// Whether this could be a model's `prediction`. Junk may happen to read as moves.
    fn fits(&self, prediction: &Self) -> bool {
        match (self, prediction) {
            (Self::Answer(answer), Self::Garbled(start)) if answer.moves() == start => false,
            (_, Self::Garbled(start)) => self.moves().starts_with(start),
            _ => self == prediction,
        }
    }
}

/// What a program printed for one puzzle.
#[derive(Clone, Debug)]
pub struct Observation {
    puzzle: Puzzle,
    output: Output,
    right: bool,
}

impl Observation {
    /// `output` for `puzzle`, whose answer is `expected`.
    pub fn new(puzzle: Puzzle, expected: &Answer, output: Output) -> Self {
        let right = matches!(&output, Output::Answer(answer) if answer == expected);
        Self {
            puzzle,
            output,
            right,
        }
    }
}

/// Flaws that together explain a program, each in the first of its variants that does.
pub type Explanation = Vec<&'static Variant>;

/// Each smallest set of flaws whose model prints what was observed, on right and wrong outputs
/// alike. There is none if nothing was wrong, or no model does.
///
/// It tries any one or two flaws, and any three of the commonest. It weighs the 300 smallest
/// puzzles, the wrong ones first, and none above [`Model::MAX_STEPS`].
pub fn diagnose(observations: &[Observation]) -> Vec<Explanation> {
    let mut evidence: Vec<_> = (observations.iter())
        .filter(|seen| seen.puzzle.steps() <= Model::MAX_STEPS)
        .collect();
    evidence.sort_by_key(|seen| (seen.right, seen.puzzle.steps()));
    evidence.truncate(300);
    if evidence.iter().all(|seen| seen.right) {
        return Vec::new();
    }
    for size in 1..=3 {
        let suspects: Vec<_> = (Variant::ALL.iter())
            .filter(|variant| size < 3 || variant.flaw().is_common())
            .collect();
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
    let plausible = |seen: &&Observation| match seen.output.moves() {
        [] => true,
        moves => model.replay(&seen.puzzle, moves).is_some(),
    };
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
