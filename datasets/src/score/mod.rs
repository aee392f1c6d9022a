//! Replaying attempts at puzzles.

mod attempts;
mod keys;
mod tally;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use attempts::Attempts;
use attempts::{Attempt, Content};
use mayan_engine::{Answer, Puzzle, fingerprint};
use mayan_solver::{Figures, Pool, Results, Tier, Verdict, check};
pub use tally::Tally;

use crate::{
    input::{Entry, Input, InputError},
    set::SetError,
};

/// The puzzles of an [`Input`], each with the verdicts on its attempts.
///
/// Every puzzle is solved afresh, so no stored answer has to be trusted. Of puzzles that share an
/// id, only the first is scored.
///
/// ```
/// use mayan_datasets::{input::Input, score::{Attempts, Scorer, Tally}};
/// use mayan_solver::Pool;
///
/// let puzzles = r#"{"id": "a", "steps": 1, "columns": [[1, 1], [], [1], [1], []]}"#;
/// let attempts = r#"{"id": "a", "answer": "0 1 1"}
///                   {"id": "a", "answer": "-1"}"#;
/// let puzzles = Input::from_reader("puzzles", puzzles.as_bytes());
/// let attempts = Attempts::from_reader("attempts", attempts.as_bytes())?;
///
/// let mut tally = Tally::new();
/// for scored in Scorer::new(puzzles, None, attempts, &Pool::new()) {
///     tally.add(&scored?);
/// }
/// assert_eq!((tally.solved_rate(), tally.pass_at(2)), (0.5, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Scorer {
    solved: Results<Result<Solved, SetError>>,
    attempts: Attempts,
    /// The split to score, until a puzzle of it has come.
    awaited: Option<String>,
    other_splits: BTreeSet<String>,
    seen: HashSet<u64>,
    repeats: u64,
    /// Whether some puzzle has had an attempt with an answer.
    matched: bool,
    /// Attempts whose id is, so far, only that of a puzzle in another split.
    out_of_split: HashMap<String, Vec<Attempt>>,
}

/// A puzzle, with its answer and figures unless it is in another split.
type Solved = (Entry, Option<(Answer, Figures)>);

impl Scorer {
    /// Scores `attempts` against `puzzles`, or only against those of one `split`.
    pub fn new(puzzles: Input, split: Option<&str>, attempts: Attempts, pool: &Pool) -> Self {
        let awaited = split.map(str::to_owned);
        let split = awaited.clone();
        let solved = pool.map(puzzles, move |solver, entry| {
            let entry = entry?;
            if split.is_some() && entry.split() != split.as_deref() {
                return Ok((entry, None));
            }
            let figures = solver.figures(entry.puzzle())?;
            let answer = solver.answer(entry.puzzle())?;
            Ok((entry, Some((answer, figures))))
        });
        Self {
            solved,
            attempts,
            awaited,
            other_splits: BTreeSet::new(),
            seen: HashSet::new(),
            repeats: 0,
            matched: false,
            out_of_split: HashMap::new(),
        }
    }

    /// The line and id of each attempt whose puzzle has not come so far, in order.
    pub fn unmatched(&self) -> Vec<(u64, &str)> {
        let by_id = self.attempts.by_id.iter();
        let lines = by_id.flat_map(|(id, all)| all.iter().map(|one| (one.line, id.as_str())));
        let mut unmatched: Vec<_> = lines.collect();
        unmatched.sort_unstable();
        unmatched
    }

    /// How many attempts so far were at puzzles of other splits, and so not scored.
    pub fn out_of_split(&self) -> u64 {
        self.out_of_split.values().map(Vec::len).sum::<usize>() as u64
    }

    /// How many puzzles so far were passed over because an earlier one has their id.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// Whether some puzzle so far has had an attempt with an `answer`.
    pub fn has_matched(&self) -> bool {
        self.matched
    }

    /// Fails unless [`has_matched`](Self::has_matched). Call it after the last puzzle: a score of 0
    /// would then say nothing of the attempts.
    ///
    /// # Errors
    ///
    /// It says why nothing matched, and names the keys that the rows have.
    pub fn check_matched(&self) -> Result<(), InputError> {
        if self.matched {
            return Ok(());
        }
        Err(self.attempts.useless(&match self.unmatched().first() {
            _ if self.out_of_split() > 0 => "the known ids are in other splits".to_owned(),
            Some((line, id)) => format!("no puzzle has the id {id:.80}, on line {line}"),
            None => "none has an `answer`".to_owned(),
        }))
    }

    fn score(&mut self, (entry, solved): Solved) -> Option<Scored> {
        let computed = entry.id().to_string();
        let id = entry.stored_id().map_or(computed.clone(), attempts::key);
        let found = [&id, &computed]
            .map(|id| (self.attempts.by_id.remove(id)).or_else(|| self.out_of_split.remove(id)));
        let attempts: Vec<_> = found.into_iter().flatten().flatten().collect();

        let Some((answer, figures)) = solved else {
            if !attempts.is_empty() {
                self.out_of_split.insert(id, attempts);
            }
            if self.other_splits.len() < 64 {
                self.other_splits.extend(entry.split().map(str::to_owned));
            }
            return None;
        };
        self.awaited = None;
        if !self.seen.insert(fingerprint(&id)) && attempts.is_empty() {
            self.repeats += 1;
            return None;
        }
        self.matched |= attempts.iter().any(Attempt::is_answered);
        let puzzle = *entry.puzzle();
        let judge = |attempt| Sample::judge(&puzzle, &answer, attempt);
        let mut samples: Vec<_> = attempts.into_iter().map(judge).collect();
        if samples.is_empty() {
            samples.push(Sample {
                line: None,
                verdict: Verdict::Missing,
                reason: "no attempt has this id".to_owned(),
            });
        }
        Some(Scored {
            id,
            puzzle,
            figures,
            samples,
        })
    }
}

impl Iterator for Scorer {
    type Item = Result<Scored, SetError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(solved) = self.solved.next() {
            if let Some(item) = solved.map(|solved| self.score(solved)).transpose() {
                return Some(item);
            }
        }
        let split = self.awaited.take()?;
        let others = Vec::from_iter(std::mem::take(&mut self.other_splits));
        Some(Err(SetError::Request(if others.is_empty() {
            format!("there is no split {split:?}: these puzzles have no splits")
        } else {
            format!("there is no split {split:?}, only {}", others.join(", "))
        })))
    }
}

/// A puzzle with the verdicts on its attempts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    id: String,
    puzzle: Puzzle,
    figures: Figures,
    samples: Vec<Sample>,
}

impl Scored {
    /// The `id` of the puzzle's row, or else its [`PuzzleId`](crate::input::PuzzleId).
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's tier.
    pub fn tier(&self) -> Tier {
        self.figures.tier()
    }

    /// The puzzle's difficulty figures.
    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// One for each attempt, or a single missing one if there was none.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }
}

/// The verdict on one attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    line: Option<u64>,
    verdict: Verdict,
    reason: String,
}

impl Sample {
    fn judge(puzzle: &Puzzle, expected: &Answer, attempt: Attempt) -> Self {
        let (verdict, reason) = match attempt.content {
            Content::Text(answer) => {
                let judgement = check(puzzle, expected, answer.map_err(|error| *error));
                (judgement.verdict(), judgement.to_string())
            }
            Content::Absent => (Verdict::Missing, "the row has no `answer`".to_owned()),
            Content::Broken(reason) => (Verdict::Malformed, reason),
        };
        Self {
            line: Some(attempt.line),
            verdict,
            reason,
        }
    }

    /// The attempt's line in its file, unless there was no attempt.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The reason for the verdict.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}
