//! Which puzzles a report draws, chosen as they stream by.

use std::collections::{BTreeMap, HashSet};

use mayan_engine::PuzzleId;
use mayan_solver::Bits;

use crate::{input::Entry, io::grouped, pages::Analysis};

/// The most puzzles drawn.
const LIMIT: usize = 500;
const HARDEST: usize = 100;

/// A puzzle with its number in the input, counted from 1.
#[derive(Clone, Debug)]
pub struct Numbered {
    pub number: u64,
    pub place: String,
    pub analysis: Analysis,
}

/// All puzzles if they are few; otherwise the hardest, and a sample.
#[derive(Debug, Default)]
pub struct Sampler {
    seen: u64,
    first: Vec<Numbered>,
    hardest: BTreeMap<(Bits, PuzzleId), Numbered>,
    /// The summary cites these.
    hardest_by_steps: BTreeMap<usize, Numbered>,
    /// Ids are hashes, so the lowest are a fair sample in whatever order the puzzles come.
    sample: BTreeMap<PuzzleId, Numbered>,
}

impl Sampler {
    pub fn add(&mut self, entry: &Entry, analysis: Analysis) {
        self.seen += 1;
        let (id, bits) = (entry.id(), analysis.figures.player_bits());
        let puzzle = Numbered {
            number: self.seen,
            place: entry.place(),
            analysis,
        };
        if self.first.len() < LIMIT {
            self.first.push(puzzle.clone());
        }
        if puzzle.analysis.figures.min_moves().is_some() {
            let steps = analysis.puzzle.steps();
            let held = self.hardest_by_steps.get(&steps);
            if held.is_none_or(|it| it.analysis.figures.player_bits() < bits) {
                self.hardest_by_steps.insert(steps, puzzle.clone());
            }
            let slot = self.hardest.entry((bits, id));
            slot.or_insert_with(|| puzzle.clone());
            if self.hardest.len() > HARDEST {
                self.hardest.pop_first();
            }
        }
        self.sample.entry(id).or_insert(puzzle);
        if self.sample.len() > LIMIT {
            self.sample.pop_last();
        }
    }

    /// The chosen puzzles in the input's order and, unless they are all, how they were chosen.
    pub fn finish(self) -> (Vec<Numbered>, Option<String>) {
        if self.seen <= LIMIT as u64 {
            return (self.first, None);
        }
        let hardest = self.hardest.len();
        let all = (self.hardest.into_values()).chain(self.hardest_by_steps.into_values());
        let mut ids = HashSet::new();
        let mut is_new = |it: &Numbered| ids.insert(PuzzleId::of(&it.analysis.puzzle));
        let mut chosen: Vec<_> = all.filter(&mut is_new).collect();
        let notable = chosen.len();
        chosen.extend(
            self.sample
                .into_values()
                .filter(is_new)
                .take(LIMIT - notable),
        );
        chosen.sort_by_key(|puzzle| puzzle.number);
        let how = format!(
            "The summary and the charts cover all {} puzzles. The rest of this report draws {} \
             distinct ones: the {hardest} with the most player bits, the hardest for each number of \
             moves, and a sample of {} others (those with the lowest ids).",
            grouped(self.seen),
            chosen.len(),
            chosen.len() - notable,
        );
        (chosen, Some(how))
    }
}
