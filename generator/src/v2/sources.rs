//! Whose turn it is to try for a board.

use mayan_engine::Board;
use mayan_solver::Kind;

use super::{DEEP, Maker, is_tiny, lookup, shape::Style, work};
use crate::GenerateError;

#[derive(Clone, Copy)]
enum Source {
    /// A walk that keeps to the rules of thumb.
    UsualWalk,
    AnyWalk,
    Lookup,
    Scatter,
}

/// The source that counts as having spent the least goes next.
struct Account {
    source: Source,
    spent: u64,
    /// Whether it has given a board of the right length, though with other figures.
    has_come_near: bool,
}

impl Maker<'_> {
    /// A board that meets the recipe, unless that takes more work than `budget`.
    pub(super) fn find(&mut self, budget: u64) -> Result<Option<Board>, GenerateError> {
        let mut accounts = self.head_starts().map(|(source, spent)| Account {
            source,
            spent,
            has_come_near: false,
        });
        while self.work() < budget {
            self.solver.control().check()?;
            let next = accounts.iter_mut().min_by_key(|account| account.spent);
            let (account, before) = (next.expect("there are sources"), self.work());
            if let Some(board) = self.try_source(account.source)? {
                if let Some(board) = self.climb(board)? {
                    return Ok(Some(board));
                }
                account.has_come_near = true;
            }
            account.spent += (self.work() - before) / self.share(account);
        }
        Ok(None)
    }

    /// How large a part of the work a source gets, against one that has shown no promise. A walk for
    /// a unique puzzle drops all others, so it can't come near.
    fn share(&self, account: &Account) -> u64 {
        match account.source {
            Source::UsualWalk if account.has_come_near || self.style() == Style::Unique => 128,
            Source::UsualWalk => 4,
            _ if account.has_come_near => 16,
            _ => 1,
        }
    }

    /// Each source, with the work that it counts as having spent at the start.
    fn head_starts(&self) -> [(Source, u64); 4] {
        let (wait, most_blocks) = (self.patience(), *self.recipe.blocks_allowed().end());
        let looks_up_first = (self.steps >= DEEP && self.kind != Kind::Loose)
            || is_tiny(self.recipe)
            || (self.is_late && most_blocks <= lookup::ALL_LISTED);
        let (walk, lookup) = if looks_up_first { (wait, 0) } else { (0, wait) };
        let later = walk + wait / 8;
        let scatter = if self.wants_far_miss() { 0 } else { later };
        [
            (Source::Scatter, scatter),
            (Source::AnyWalk, later),
            (Source::UsualWalk, walk),
            (Source::Lookup, lookup),
        ]
    }

    /// A board of the kind and size that are wanted, whatever its figures.
    fn try_source(&mut self, source: Source) -> Result<Option<Board>, GenerateError> {
        self.charge(work::TRY);
        if self.kind == Kind::Loose {
            // Half of the loose puzzles are just one move short, unless that is expensive.
            let longest = (self.steps - 1).min(if self.is_late { self.steps } else { DEEP - 3 });
            self.moves = self.rng.between(1, 2 * longest).min(longest);
        }
        match source {
            Source::UsualWalk => Ok(self.walk(self.style())?),
            Source::AnyWalk => Ok(self.walk(Style::Any)?),
            Source::Lookup => self.look_up(),
            Source::Scatter => self.scatter(),
        }
    }
}
