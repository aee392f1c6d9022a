//! How strongly a program's outputs point to a flaw.
//!
//! Any mistake can lose a solution, so a model that fails the same few tests as a program may do so
//! by chance. Evidence is counted in bits: how unlikely the agreement would be if it did.

use std::collections::HashSet;

use mayan_engine::{Answer, Puzzle};

use super::{Flaw, Model, Output};
use crate::{Verdict, check};

/// The bits for a predicted output that is another true solution, which many mistakes lead to, and
/// for one that says more than that the solution is lost.
const OTHER_SOLUTION: f64 = 2.0;
const OWN_OUTPUT: f64 = 6.0;
/// The bits against a flaw, for each output that was explained without it and isn't with it.
const CONTRADICTION: f64 = 6.0;
/// The bits that it takes to name a flaw: fewer for the three that most wrong programs have.
const ENOUGH: f64 = 10.0;
const ENOUGH_IF_LIKELY: f64 = 4.0;
/// Only the smallest so many puzzles are looked at, the wrong ones first.
const MAX_OBSERVATIONS: usize = 300;

/// What a program printed for one puzzle.
#[derive(Clone, Debug)]
pub struct Observation {
    puzzle: Puzzle,
    expected: Answer,
    output: Output,
}

impl Observation {
    /// `output` for `puzzle`, whose answer is `expected`.
    pub fn new(puzzle: Puzzle, expected: &Answer, output: Output) -> Self {
        Self {
            puzzle,
            expected: expected.clone(),
            output,
        }
    }

    pub(super) fn is_predicted_by(&self, model: &Model) -> bool {
        if *model == Model::default() {
            return self.is_right();
        }
        self.is_plausible(model)
            && (model.run(&self.puzzle)).is_some_and(|it| self.output.fits(&it))
    }

    /// Whether `model` may predict it. This costs a small share of a search.
    fn is_plausible(&self, model: &Model) -> bool {
        model.may_print(&self.puzzle, &self.expected, &self.output)
    }

    fn is_right(&self) -> bool {
        matches!(&self.output, Output::Answer(answer) if *answer == self.expected)
    }

    /// The bits for predicting its very output.
    fn bits(&self) -> f64 {
        match (&self.output, &self.expected) {
            (Output::Answer(Answer::Impossible), _) | (Output::Nothing, Answer::Moves(_)) => 0.0,
            (Output::Answer(answer), expected) => {
                match check(&self.puzzle, expected, Ok(answer.clone())).verdict() {
                    Verdict::Exact => 0.0,
                    Verdict::Valid => OTHER_SOLUTION,
                    _ => OWN_OUTPUT,
                }
            }
            _ => OWN_OUTPUT,
        }
    }
}

/// For each observation, whether a model predicts it.
pub(super) type Fits = Vec<bool>;

/// The observations that models are held to, the quickest to predict first.
pub(super) struct Evidence<'a>(Vec<&'a Observation>);

impl<'a> Evidence<'a> {
    pub(super) fn new(observations: &'a [Observation]) -> Self {
        let mut all: Vec<_> = observations.iter().collect();
        let mut puzzles = HashSet::new();
        all.retain(|seen| seen.puzzle.steps() <= Model::MAX_STEPS && puzzles.insert(seen.puzzle));
        all.sort_by_key(|seen| (seen.is_right(), seen.puzzle.steps()));
        all.truncate(MAX_OBSERVATIONS);
        all.sort_by_key(|seen| (seen.puzzle.steps(), seen.is_right()));
        Self(all)
    }

    pub(super) fn fits(&self, model: &Model) -> Fits {
        self.0
            .iter()
            .map(|seen| seen.is_predicted_by(model))
            .collect()
    }

    pub(super) fn is_all_predicted_by(&self, model: &Model) -> bool {
        // The wrong outputs rule out the most.
        let (wrong, all) = (self.0.iter().filter(|seen| !seen.is_right()), || {
            self.0.iter()
        });
        wrong.chain(all()).all(|seen| seen.is_plausible(model))
            && all().all(|seen| seen.is_predicted_by(model))
    }

    /// What `model` predicts, if that is enough to name the `flaw` which it adds to a model that
    /// predicts `before`. It gives up as soon as the searches still to come can't make it so.
    pub(super) fn support(&self, flaw: Flaw, before: &Fits, model: &Model) -> Option<Fits> {
        let mut fits: Fits = self.0.iter().map(|seen| seen.is_plausible(model)).collect();
        let mut is_enough = self.is_enough(flaw, before, &fits);
        for (place, seen) in self.0.iter().enumerate() {
            if is_enough && fits[place] && !seen.is_predicted_by(model) {
                fits[place] = false;
                is_enough = self.is_enough(flaw, before, &fits);
            }
        }
        is_enough.then_some(fits)
    }

    /// Whether `flaw` may be named, if it turns what is predicted from `before` to `after`.
    pub(super) fn is_enough(&self, flaw: Flaw, before: &Fits, after: &Fits) -> bool {
        let with = |was: bool, is: bool| {
            let places = (0..self.0.len()).filter(move |&at| (before[at], after[at]) == (was, is));
            places.map(|at| self.0[at])
        };
        // The chance that so many puzzles, drawn at random, are all among the unexplained ones. A
        // right -1 doesn't count, since a program that loses every solution prints it too.
        let open = before.iter().filter(|&&fits| !fits).count();
        let is_solved = |seen: &Observation| seen.is_right() && !seen.output.is_giving_up();
        let solved = (self.0.iter().zip(before)).filter(|&(seen, &fits)| fits && is_solved(seen));
        let pool = open + solved.count();
        let pattern = |drawn| ((pool - drawn) as f64 / (open - drawn) as f64).log2();
        // An output that the program also prints for no known reason tells nothing.
        let is_telling = |seen: &Observation| with(false, false).all(|it| it.output != seen.output);
        let output = |seen: &Observation| if is_telling(seen) { seen.bits() } else { 0.0 };

        let gained = with(false, true).enumerate();
        let bits: f64 = gained
            .map(|(drawn, seen)| pattern(drawn) + output(seen))
            .sum();
        let enough = if flaw <= Flaw::PairOrder {
            ENOUGH_IF_LIKELY
        } else {
            ENOUGH
        };
        bits - CONTRADICTION * with(true, false).count() as f64 >= enough
    }
}
