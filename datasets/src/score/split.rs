//! The puzzles of one split.

use std::{collections::BTreeSet, iter, mem};

use crate::{
    input::{Entry, Input},
    set::SetError,
};

/// How many other splits an error names.
const MAX_NAMED: usize = 64;

/// The puzzles in `split`, or all of them. If no puzzle is in that split, the last item is an error
/// that names the splits that there are.
pub fn in_split(
    mut puzzles: Input,
    split: Option<&str>,
) -> impl Iterator<Item = Result<Entry, SetError>> + Send + use<> {
    let mut filter = SplitFilter::new(split);
    iter::from_fn(move || {
        let found = puzzles.find(|entry| entry.as_ref().map_or(true, |it| filter.admits(it)));
        match found {
            Some(entry) => Some(entry.map_err(SetError::from)),
            None => filter.finish().map(Err),
        }
    })
}

/// Tells the puzzles of one split from the others, and notices if it has none.
#[derive(Clone, Debug)]
pub(super) struct SplitFilter {
    wanted: Option<String>,
    is_found: bool,
    others: BTreeSet<String>,
}

impl SplitFilter {
    pub(super) fn new(wanted: Option<&str>) -> Self {
        Self {
            wanted: wanted.map(str::to_owned),
            is_found: false,
            others: BTreeSet::new(),
        }
    }

    pub(super) fn includes(&self, entry: &Entry) -> bool {
        self.wanted.is_none() || entry.split() == self.wanted.as_deref()
    }

    /// Like [`includes`](Self::includes), and it remembers the entry's split.
    pub(super) fn admits(&mut self, entry: &Entry) -> bool {
        let is_included = self.includes(entry);
        self.is_found |= is_included;
        if !is_included && self.others.len() < MAX_NAMED {
            self.others.extend(entry.split().map(str::to_owned));
        }
        is_included
    }

    /// The error, once, if nothing was in the split.
    pub(super) fn finish(&mut self) -> Option<SetError> {
        let split = self.wanted.take().filter(|_| !self.is_found)?;
        let others = Vec::from_iter(mem::take(&mut self.others));
        Some(SetError::Request(if others.is_empty() {
            format!("there is no split {split:?}: these puzzles have no splits")
        } else {
            format!("there is no split {split:?}, only {}", others.join(", "))
        }))
    }
}
