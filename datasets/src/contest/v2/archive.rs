//! Ends that meet important goals, kept for any test to build on.
//!
//! A rare goal is mostly met by a board that loses too much else to become a test. The last moves
//! of an answer meet their goals whatever comes before them, so a later walk can start from there.

use std::{collections::BTreeMap, sync::Arc};

use mayan_solver::{Kind, Pool, Stopped};

use super::{gap::Gap, goals::Goal, known_ends, rated::Rated, slot::Slot};
use crate::contest::split_mix::SplitMix;

/// How many ends are kept for each goal.
const MAX_ENDS: usize = 32;

/// An end, with the goals to file it under.
pub(super) struct Find {
    pub(super) end: Rated,
    pub(super) kind: Kind,
    pub(super) goals: Vec<Goal>,
}

pub(super) struct Archive(BTreeMap<Goal, Vec<Arc<Find>>>);

impl Archive {
    /// An archive that starts with the [known ends](known_ends).
    pub(super) fn new(pool: &Pool, rng: &mut SplitMix) -> Result<Self, Stopped> {
        let mut archive = Self(BTreeMap::new());
        for find in known_ends::finds(pool)? {
            archive.add(find, rng);
        }
        Ok(archive)
    }

    /// Files `find`. Where there is no room, it replaces one at random.
    pub(super) fn add(&mut self, find: Find, rng: &mut SplitMix) {
        let find = Arc::new(find);
        for &goal in &find.goals {
            let (finds, find) = (self.0.entry(goal).or_default(), Arc::clone(&find));
            if finds.len() < MAX_ENDS {
                finds.push(find);
            } else {
                finds[rng.below(MAX_ENDS)] = find;
            }
        }
    }

    /// An end for `slot` that meets a goal which `old` lacks. The goal is drawn by its worth, and
    /// the end is the best of about half of those that meet it.
    pub(super) fn draw(
        &self,
        slot: &Slot,
        old: &Rated,
        gap: &Gap,
        rng: &mut SplitMix,
    ) -> Option<Rated> {
        let fits = |find: &&Arc<Find>| {
            find.end.traces.len() < slot.steps
                && (find.kind == Kind::Tight || slot.kind == Kind::Loose)
                && slot.has_room(find.end.board())
        };
        let (mut drawn, mut total) = (None, 0);
        for (&goal, finds) in &self.0 {
            let worth = gap.worth(goal) as usize;
            if worth > 0 && !old.goals.contains(&goal) && finds.iter().any(|it| fits(&it)) {
                total += worth;
                if rng.below(total) < worth {
                    drawn = Some(finds);
                }
            }
        }
        let ends = drawn?.iter().filter(fits).map(|find| &find.end);
        ends.max_by_key(|end| (rng.below(2), gap.score(end)))
            .cloned()
    }
}
