//! From a program's outputs to the flaws that would print the same.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Model, Observation, Variant,
    evidence::{Evidence, Fits},
};

/// Flaws that together explain a program, each in the first of its variants that does.
pub type Explanation = Vec<&'static Variant>;

/// What a program's outputs show of its flaws.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    explanations: Vec<Explanation>,
    examined: usize,
    unexplained: usize,
}

impl Diagnosis {
    /// Looks for the smallest sets of flaws whose model prints all that was observed: any one or
    /// two, and any three of the commonest. Failing that, it takes the flaws that explain the most,
    /// one after another. It names no flaw that could well fit by chance.
    ///
    /// It passes over puzzles above [`Model::MAX_STEPS`].
    pub fn new(observations: &[Observation]) -> Self {
        let evidence = Evidence::new(observations);
        let right = evidence.fits(&Model::default());
        let examined = right.len();
        if !right.contains(&false) {
            return Self {
                examined,
                ..Self::default()
            };
        }
        let (explanations, unexplained) = match whole(&evidence, &vec![true; examined]) {
            whole if whole.is_empty() => partial(&evidence, right),
            whole => (whole, 0),
        };
        Self {
            explanations,
            examined,
            unexplained,
        }
    }

    /// The sets of flaws that explain it equally well. There is none if no flaw can be named.
    pub fn explanations(&self) -> &[Explanation] {
        &self.explanations
    }

    /// How many outputs were looked at.
    pub fn examined(&self) -> usize {
        self.examined
    }

    /// How many of those the named flaws don't explain. If any, something else is wrong.
    pub fn unexplained(&self) -> usize {
        self.unexplained
    }

    /// The fewest of the named flaws that print what was `seen`, if any do.
    pub fn cause_of(&self, seen: &Observation) -> Option<Explanation> {
        let named = self.explanations.first()?;
        let mut subsets = (1..=named.len()).flat_map(|size| combinations(named, size));
        subsets.find(|subset| Model::new(subset).is_some_and(|model| seen.is_predicted_by(&model)))
    }
}

/// The smallest sets of flaws that predict everything, if all the flaws of any can be named.
fn whole(evidence: &Evidence, everything: &Fits) -> Vec<Explanation> {
    let is_named = |set: &Explanation, variant: &Variant| {
        let rest: Vec<_> = set
            .iter()
            .copied()
            .filter(|&other| other != variant)
            .collect();
        let without = evidence.fits(&Model::new(&rest).unwrap_or_default());
        evidence.is_enough(variant.flaw(), &without, everything)
    };
    for size in 1..=3 {
        let mut suspects: Vec<_> = Variant::ALL.iter().collect();
        suspects.retain(|variant| size < 3 || variant.flaw().is_common());
        let mut found = BTreeMap::new();
        for set in combinations(&suspects, size) {
            let flaws: BTreeSet<_> = set.iter().map(|variant| variant.flaw()).collect();
            if !found.contains_key(&flaws)
                && Model::new(&set).is_some_and(|model| evidence.is_all_predicted_by(&model))
            {
                found.insert(flaws, set);
            }
        }
        if !found.is_empty() {
            let sets: Vec<_> = found.into_values().collect();
            let is_sure = (sets.iter()).any(|set| set.iter().all(|it| is_named(set, it)));
            return if is_sure { sets } else { Vec::new() };
        }
    }
    Vec::new()
}

/// Flaws that each explain the most of what the earlier ones leave, and how much they all leave.
/// Where another flaw would do just as well, it makes another explanation.
fn partial(evidence: &Evidence, mut fits: Fits) -> (Vec<Explanation>, usize) {
    let misses = |fits: &Fits| fits.iter().filter(|&&fits| !fits).count();
    let (mut named, mut equals) = (Explanation::new(), Vec::new());
    loop {
        let supported = |variant: &'static Variant| {
            let model = Model::new(&[&named[..], &[variant]].concat())?;
            let after = evidence.support(variant.flaw(), &fits, &model)?;
            (misses(&after) < misses(&fits)).then_some((variant, after))
        };
        let mut found: Vec<_> = Variant::ALL.iter().filter_map(supported).collect();
        let Some((best, after)) = found.iter().min_by_key(|it| misses(&it.1)).cloned() else {
            break;
        };
        found.retain(|(other, its_fits)| *its_fits == after && other.flaw() != best.flaw());
        found.dedup_by_key(|(other, _)| other.flaw());
        equals.extend(found.into_iter().map(|(other, _)| (named.len(), other)));
        named.push(best);
        fits = after;
    }
    let replaced = |(place, other)| [&named[..place], &[other], &named[place + 1..]].concat();
    let mut all: Vec<_> = equals.into_iter().map(replaced).collect();
    all.splice(..0, (!named.is_empty()).then_some(named));
    (all, misses(&fits))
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
