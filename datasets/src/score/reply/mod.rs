//! The final answer in a model's reply.
//!
//! A reply is [cleaned](clean), cut into [`tokens`], and searched for [`candidates`], whose
//! [parts are joined](lists). The choice among them never looks at the board, so a reply that lists
//! several answers does no better than one that gives only the chosen one.

mod candidates;
mod clean;
mod lists;
#[cfg(test)]
mod tests;
mod tokens;

use candidates::{Candidate, Content};
pub(super) use clean::without_reasoning;

/// The final answer in `reply` to a puzzle of `steps` moves, as contest text, if it has one.
///
/// The last answer counts, but for a passing mention of a move. Moves are taken as they are
/// written, legal or not. The manual has the whole rule.
///
/// ```
/// use mayan_datasets::score::final_answer;
///
/// let reply = "Not -1, after all. I play (2, 1, 1), then (3, 0, -1).";
/// assert_eq!(final_answer(reply, 2).as_deref(), Some("2 1 1\n3 0 -1\n"));
/// assert_eq!(final_answer("<think>2 1 1; 3 0 -1", 2), None);
/// ```
pub fn final_answer(reply: &str, steps: usize) -> Option<String> {
    let tokens = tokens::tokens(&clean::clean(reply));
    let all = lists::joined(&tokens, &candidates::candidates(&tokens), steps);
    let last = all.into_iter().reduce(|earlier, later| {
        let replaces = strength(&later, steps) >= needed_to_replace(&earlier, steps);
        if replaces { later } else { earlier }
    });
    let line = |[x, y, g]: &tokens::Triple| format!("{x} {y} {g}\n");
    match last?.content {
        Content::Moves(moves) => Some(moves.iter().map(line).collect()),
        Content::Impossible => Some("-1\n".to_owned()),
        Content::Unreadable => None,
    }
}

/// How surely a candidate is meant as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// Too few moves, within a sentence.
    Mention,
    /// Too few moves, or within a sentence.
    Doubtful,
    /// Whole, and on lines of its own.
    Clear,
    /// In tags, or whole and announced.
    Marked,
}

fn strength(candidate: &Candidate, steps: usize) -> Strength {
    let is_whole = !(1..steps).contains(&candidate.moves().len());
    match (is_whole, candidate.is_marked, candidate.is_alone) {
        _ if candidate.tags.is_some() => Strength::Marked,
        (true, true, _) => Strength::Marked,
        (true, false, true) => Strength::Clear,
        (false, false, false) => Strength::Mention,
        _ => Strength::Doubtful,
    }
}

fn needed_to_replace(candidate: &Candidate, steps: usize) -> Strength {
    match strength(candidate, steps) {
        Strength::Mention => Strength::Mention,
        Strength::Marked if candidate.content != Content::Unreadable => Strength::Clear,
        _ => Strength::Doubtful,
    }
}
